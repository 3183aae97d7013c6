"""The sheet on a phone, with the GM's laptop beside it."""

import re

from django.conf import settings

from campaigns.core.prose import fingerprint
from characters.party.actions import giving
from characters.rules.edits import Figure, ShiftFigure
from characters.sheets.actions import edits, ownership
from tests.browser.screens import LAPTOP, expect, faults_of
from tests.cast import PASSWORD
from tests.characters.heroes import fresh, hero


def wound(table, row, damage):
    table.gm.does(edits.edit_number, row.key, ShiftFigure(Figure.HP, -damage))


def turn_to(page, part):
    page.get_by_label("Parts of the sheet").get_by_role("link", name=part).click()


def test_a_phone_shows_one_sound_part_at_a_time_and_keeps_it(table, browse):
    ilya = hero(table, "Ilya", race="elf", profession="mage", things=["healing-potion"])
    page = browse(table.owner, "sheet", ilya.key)
    shown = page.locator(".pane:visible")
    expect(shown).to_have_id("rolls")

    for part, pane in (("Things", "things"), ("Magic", "magic"), ("About", "traits")):
        turn_to(page, part)
        expect(shown).to_have_id(pane)
        assert not faults_of(page)
        for opener in shown.locator("[hx-target='#dialog']").all()[:3]:
            opener.click()
            page.locator("dialog[open]").wait_for()
            assert not faults_of(page)
            page.keyboard.press("Escape")

    turn_to(page, "History")
    wound(table, ilya, 4)
    expect(page.locator("#vital-hp")).to_contain_text("6 / 10")
    assert not faults_of(page)
    page.reload()
    expect(shown).to_have_id("history")
    page.set_viewport_size(LAPTOP)
    expect(shown).to_have_count(5)


def test_only_a_caster_has_a_part_for_magic(table, browse):
    page = browse(table.owner, "sheet", hero(table).key)

    links = page.get_by_label("Parts of the sheet").get_by_role("link")

    expect(links).to_have_text(["Rolls", "Things", "About", "History"])


def test_a_player_rolls_wears_and_bleeds_while_the_gm_watches(table, browse):
    mira = hero(table, skills={"Yodelling": 8}, things=["shield"])
    phone = browse(table.owner, "sheet", mira.key)
    laptop = browse(table.gm, "sheet", mira.key, size=LAPTOP)
    table.dice(8)

    phone.get_by_role("button", name="Roll Yodelling: 40%").click()
    expect(phone.locator("#toasts")).to_contain_text("8 against 8, a success")
    expect(laptop.locator("#skills")).to_contain_text("uses: 1 of 3")

    turn_to(phone, "Things")
    phone.get_by_role("button", name="Wield Shield").click()
    expect(laptop.locator("#vital-ac")).to_contain_text("11")

    phone.locator("#vital-hp").click()
    phone.get_by_label("How much").fill("3")
    assert not faults_of(phone)
    phone.get_by_role("button", name="Subtract").click()
    expect(laptop.locator("#vital-hp")).to_contain_text("7 / 10")
    expect(phone.locator("#dialog")).to_be_hidden()


def test_near_matches_come_as_one_types_and_outlast_a_push(table, browse):
    mira = hero(table, skills={"Yodelling": 8})
    page = browse(table.owner, "sheet", mira.key)
    matches = page.locator("#skill-matches")

    page.get_by_label("Try anything").fill("yodeling")
    expect(matches).to_contain_text("Yodelling")
    table.gm.does(edits.add_skill, mira.key, "Whittling")
    expect(page.locator("#skills")).to_contain_text("Whittling")
    matches.get_by_role("button", name="Roll Yodelling").click()

    expect(page.locator("#skills")).to_contain_text("uses: 1 of 3")
    expect(page.get_by_label("Try anything")).to_have_value("")
    expect(matches).to_be_hidden()


def test_a_thing_is_added_from_the_library_or_in_plain_words(table, browse):
    mira = hero(table)
    page = browse(table.owner, "sheet", mira.key)
    turn_to(page, "Things")

    page.get_by_role("button", name="Add a thing").click()
    page.get_by_label("Find it, or name it").fill("grappl")
    page.locator("#on-offer button:visible").click()
    expect(page.locator("#things")).to_contain_text("Grappling hook")
    page.get_by_role("button", name="Add a thing").click()
    page.get_by_label("How many").fill("3")
    page.get_by_label("Find it, or name it").fill("Acorn")
    page.keyboard.press("Enter")

    expect(page.locator("#things")).to_contain_text("Acorn ×3")


def test_typing_survives_a_wound_and_saves_nothing_stale(table, browse):
    mira = hero(table)
    page = browse(table.owner, "sheet", mira.key)
    turn_to(page, "About")
    story = page.get_by_label("Story", exact=True)
    story.fill("Born at sea.")
    story.evaluate("field => field.setSelectionRange(4, 4)")

    wound(table, mira, 4)
    expect(page.locator("#vital-hp")).to_contain_text("6 / 10")
    page.keyboard.type(" late")
    page.locator("#story-form").get_by_role("button", name="Save").click()

    expect(page.locator("#toasts")).to_contain_text("Saved.")
    assert (fresh(mira).story, fresh(mira).hp) == ("Born late at sea.", 6)


def test_a_clash_shows_both_texts(table, browse):
    mira = hero(table)
    page = browse(table.owner, "sheet", mira.key)
    turn_to(page, "About")
    form = page.locator("#notes-form")
    form.get_by_role("textbox").fill("I trust nobody.")
    table.gm.does(ownership.write_private_notes, mira.key, "The ring is cursed.", fingerprint(""))
    wound(table, mira, 1)
    expect(page.locator("#vital-hp")).to_contain_text("9 / 10")

    form.get_by_role("button", name="Save").click()

    expect(form.locator("field-error")).to_contain_text("The ring is cursed.")
    expect(form.get_by_role("textbox")).to_have_value("I trust nobody.")
    form.get_by_role("textbox").fill("The ring is cursed. I trust nobody.")
    form.get_by_role("button", name="Save").click()
    expect(page.locator("#toasts")).to_contain_text("Saved.")
    assert fresh(mira).notes == "The ring is cursed. I trust nobody."


def test_a_note_survives_an_expired_sign_in(table, browse):
    mira = hero(table)
    page = browse(table.owner, "sheet", mira.key)
    turn_to(page, "About")
    page.get_by_label("Private notes").fill("The key is under the mat.")
    page.context.clear_cookies(name=settings.SESSION_COOKIE_NAME)

    page.locator("#notes-form").get_by_role("button", name="Save").click()
    page.locator("#prompt input:not([type=password], [type=hidden])").fill("Oleg")
    page.locator("#prompt input[type=password]").fill(PASSWORD)
    page.keyboard.press("Enter")

    expect(page.locator("#toasts")).to_contain_text("Saved.")
    assert fresh(mira).notes == "The key is under the mat."


def test_a_seasoned_character_prints_on_one_a4_page(table, browse):
    mira = hero(
        table,
        race="dwarf",
        profession="thief",
        traits=["night-eyes", "magpie", "hot-temper"],
        skills={f"Skill {n}": n for n in range(10)},
        things=["rope", "torch", "lockpicks", "healing-potion", "bedroll", "lantern", "bow"],
        worn=["sword", "leather-armour", "amulet-of-dexterity"],
    )
    table.gm.does(giving.give_condition, [mira.key], "drunk")
    page = browse(table.owner, "print_sheet", mira.key, dark=True)

    pdf = page.pdf(prefer_css_page_size=True)

    boxes = re.findall(rb"/MediaBox \[0 0 (\d+)\S* (\d+)", pdf)
    assert [(int(width), int(height)) for width, height in boxes] == [(594, 841)]
