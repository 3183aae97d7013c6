"""The house rules and the guide, as a GM meets them on a phone."""

from characters.guide.options import GROUPS, choice_token
from tests.browser.screens import expect
from tests.characters.guide.test_house_rules_page import TYPED


def is_a_command(response):
    return response.request.method == "POST"


def test_every_house_rule_is_set_by_clicking_it(browse, table):
    page = browse(table.gm, "house_rules")

    def sets(name, value, button):
        before = table.campaign.house_rules
        with page.expect_response(is_a_command):
            button.click()
        assert table.campaign.house_rules == before.with_option(name, value) != before, name

    for group in GROUPS:
        page.locator(f"#{group.key} > summary").click()
        for option in group.options:
            setting = page.locator(f"#rule-{option.name}")
            usual = getattr(table.campaign.house_rules, option.name)
            # The usual value comes last, so that every click is a change.
            for value in sorted(option.choices, key=lambda value: value == usual):
                button = setting.locator(f"button[value='{choice_token(value)}']")
                sets(option.name, value, button)
                expect(button).to_have_attribute("aria-pressed", "true")
            if not option.choices:
                typed, value = TYPED[option.name]
                texts = iter([typed] if isinstance(typed, str) else typed)
                for field in setting.get_by_role("textbox").all():
                    field.fill(next(texts, ""))
                sets(option.name, value, setting.get_by_role("button", name="Save"))


def test_the_guide_shows_a_chapter_for_each_group_of_house_rules(browse, table):
    page = browse(table.owner, "guide")

    for group in GROUPS:
        expect(page.locator(f"#{group.key}")).to_be_visible()
