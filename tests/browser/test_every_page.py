"""Every page and dialog that links lead to, as each role, on a phone."""

import re

import pytest
from django.urls import resolve

from campaigns.core.prose import fingerprint
from campaigns.journal.actions.talk import talk
from campaigns.library.models import LibraryEntry
from campaigns.members.models.members import Member
from characters.sheets.models import Sheet
from combat.fights.actions.fights import end_fight
from tests.browser.screens import Screens, faults_of
from tests.browser.sight import unseen_on
from tests.campaigns.world.lore import page
from tests.characters.creation.drafts import complete
from tests.leaks import crawl
from tests.sample import sample_table

LONG = "Достопримечательнейшая-Распрекраснейшая Василиса"
MARKUP = '<img src=x onerror=alert(1)><b hx-get="/x/" hx-trigger="load" id="planted">'


def one_of_each(table, seat):
    """The addresses of whole pages: one for each route, and each kind or step within it."""
    pages = {}
    for url, response in crawl(seat.client, table.url("home")).items():
        if "<html" in response.content[:200].decode(errors="ignore"):
            match = resolve(url.partition("?")[0])
            within = match.kwargs.get("kind") or match.kwargs.get("step")
            pages.setdefault((match.url_name, within), url)
    parts = (f"{pages['sheet', None]}#{part}" for part in ("things", "magic", "traits", "history"))
    return [*pages.values(), *parts]


@pytest.mark.parametrize(
    ("role", "language", "fighting"),
    [("gm", "ru", True), ("mage", "ru", False), ("own", "en", True)],
)
def test_all_of_every_page_can_be_seen_and_used(chromium, live, role, language, fighting):
    table = live.run(sample_table, language)
    table.run = live.run
    seat = {"gm": table.gm, "own": table.players[0], "mage": table.players[2]}[role]
    Sheet.objects.filter(player=table.players[0].member).update(name=LONG)
    Member.objects.filter(pk=table.players[0].member.pk).update(name=LONG)
    if not fighting:
        complete(seat, specialty="Меч")
        table.gm.does(end_fight)
    browse = Screens(chromium, live, table)
    phone, faults, opened = browse(seat, language=language, dark=not fighting), {}, set()

    for url in [*one_of_each(table, seat), "/", "/account/", "/sign-in/", "/no-such-page/"]:
        phone.goto(url)
        faults[url] = faults_of(phone)
        for opener in phone.locator("main [hx-get][hx-target='#dialog']:not(:disabled)").all():
            dialog = opener.get_attribute("hx-get")
            if (shape := re.sub(r"[0-9a-f]{12}|\?.*", "", dialog)) not in opened:
                opened.add(shape)
                opener.dispatch_event("click")
                phone.locator("dialog[open]").wait_for()
                faults[dialog] = faults_of(phone) + unseen_on(phone)
                phone.keyboard.press("Escape")
        faults[url] += unseen_on(phone)

    browse.close()
    assert len(faults) > 40
    found = [f"{url}: {fault}" for url, on_it in faults.items() for fault in on_it]
    assert not found, "\n".join(found)


def test_markup_typed_into_any_field_stays_text(chromium, live):
    table = live.run(sample_table)
    table.run = live.run
    for row in Sheet.objects.all():
        table.gm.post("write_story", row.key, text=MARKUP, seen=fingerprint(row.story))
    Sheet.objects.update(name=MARKUP, notes=MARKUP)
    Member.objects.update(name=MARKUP)
    for number, entry in enumerate(LibraryEntry.objects.all()):
        name = f"{MARKUP}{number}"
        entry.stored["value"] |= {"name": name, "description": MARKUP}
        LibraryEntry.objects.filter(pk=entry.pk).update(name=name, stored=entry.stored)
    table.gm.post("rename_campaign", name=MARKUP)
    table.gm.post("add_merchant", name=MARKUP, description=MARKUP)
    table.owner.does(talk, MARKUP)
    page(table, MARKUP, text=MARKUP, secret=MARKUP)

    pages = crawl(table.gm.client, table.url("home"))

    shown = {url: one.text for url, one in pages.items() if "html" in one["Content-Type"]}
    assert [url for url, html in shown.items() if "<img src=x" in html] == []
    assert sum("&lt;img src=x" in html for html in shown.values()) > 50
    browse = Screens(chromium, live, table)
    assert browse(table.owner, "fight").locator("#planted").count() == 0
    browse.close()
