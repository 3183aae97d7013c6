"""Someone at a screen, who goes by the words on it in their own language."""

from django.utils import translation

from campaigns.library.kinds import KINDS, starter_set
from tests.browser.screens import expect


class Reader:
    """Labels are given in English, as `"context|words"` where they have a context."""

    def __init__(self, language):
        self.language = language

    def says(self, words, **details):
        context, _, words = words.rpartition("|")
        with translation.override(self.language):
            said = translation.pgettext(context, words) if context else translation.gettext(words)
        return said % details if details else said


class Visitor(Reader):
    def __init__(self, page, language="en"):
        super().__init__(language)
        self.page = page

    def starter(self, kind, key):
        return starter_set(KINDS[kind], self.language)[key].name

    @property
    def view(self):
        """The open dialog, or else the page."""
        return self.page.locator("body:not(:has(dialog[open])), dialog[open]").last

    def card(self, text):
        cards = self.page.locator("main").locator("li, article, section")
        return cards.filter(has_text=text).filter(has=self.page.get_by_role("button"))

    def control(self, words, within=None, *, exact=True, **details):
        name, scope = self.says(words, **details), within or self.view
        button, link = (scope.get_by_role(r, name=name, exact=exact) for r in ("button", "link"))
        return button.or_(link).first

    def taps(self, words, within=None, **options):
        self.control(words, within, **options).click()

    def sends(self, words, within=None, **options):
        """Taps what closes a dialog or leaves the page, and waits until it has."""
        control = self.control(words, within, **options).element_handle()
        address = self.page.url
        in_dialog = control.evaluate("(one) => !!one.closest('dialog')")
        control.click()
        if in_dialog:
            expect(self.page.locator("dialog[open]")).to_have_count(0)
        else:
            self.page.wait_for_url(lambda url: url != address)

    def types(self, label, text, within=None):
        (within or self.view).get_by_label(self.says(label), exact=True).last.fill(str(text))

    def ticks(self, words, within=None):
        name, scope = self.says(words), within or self.view
        radio, box = (scope.get_by_role(role, name=name) for role in ("radio", "checkbox"))
        radio.or_(box).first.check()

    def throws(self, *faces):
        """Types each real die as it is asked for."""
        for face in faces:
            field = self.page.locator("#prompt[open] input[name=face][type=number]")
            asked = field.element_handle()
            field.fill(str(face))
            field.press("Enter")
            asked.wait_for_element_state("hidden")

    def goes(self, section):
        """Takes one tap, or two: the section's place, and then the section."""
        rail = self.page.locator(".rail")
        name = self.page.get_by_text(self.says(section), exact=True)
        link = rail.locator(name).first
        if not link.count():
            self.taps("Settings", rail)
            link = self.control(section, self.page.locator("#menu"))
        elif not link.is_visible():
            place = rail.locator("> *", has=name).locator(".place")
            if link.get_attribute("href") == place.get_attribute("href"):
                link = place
            else:
                self.opens(place)
                link = self.control(section, self.page.locator(".nearby"))
        self.opens(link)

    def opens(self, link):
        with self.page.expect_navigation():
            link.click()

    def sees(self, words, **details):
        text = self.says(words, **details)
        found = self.page.locator("main").get_by_text(text).filter(visible=True)
        expect(found.first).to_be_visible()
