"""Keeping a sheet in order: corrections, pending changes, the portrait and paper."""

from characters.rules.sheet import Skill
from characters.rules.specs import SkillSpec
from characters.rules.stats import Stat
from tests.browser.screens import expect, faults_of
from tests.characters.heroes import hero, photo


def test_the_gm_renames_and_removes_a_skill_and_changes_the_specialty(table, browse):
    known = {"Swiming": 4, "Fihsing": 1, "Sword": 5}
    mira = hero(table, profession="warrior", specialty="Sword", level=2, skills=known)
    page = browse(table.gm, "sheet", mira.key)
    skills, dialog = page.locator("#skills"), page.locator("dialog[open]")

    skills.get_by_text("Swiming").click()
    dialog.get_by_text("Rename or remove").click()
    assert not faults_of(page)
    dialog.get_by_label("Name", exact=True).fill("Swimming")
    dialog.get_by_role("button", name="Rename").click()
    expect(skills.get_by_role("button", name="Swimming 4")).to_be_visible()

    skills.get_by_text("Fihsing").click()
    dialog.get_by_text("Rename or remove").click()
    dialog.get_by_role("button", name="Remove the skill").click()
    expect(skills).not_to_contain_text("Fihsing")

    skills.get_by_text("Sword").click()
    dialog.get_by_text("Change the specialty").click()
    assert not faults_of(page)
    dialog.get_by_role("combobox", name="Specialty").select_option("Axe")
    dialog.get_by_role("button", name="Save").last.click()
    expect(skills.get_by_role("button", name="Axe Specialty 5")).to_be_visible()
    expect(skills.get_by_role("button", name="Sword 3")).to_be_visible()


def test_a_change_that_waits_for_the_gm_is_shown_on_top_of_the_sheet(table, browse):
    table.house_rules(sheet_trust="strict")
    page = browse(table.owner, "sheet", hero(table).key)

    page.locator("#vital-hp").click()
    page.get_by_label("How much").fill("3")
    page.get_by_role("button", name="Subtract").click()

    expect(page.locator(".sheet").get_by_role("link", name="HP −3")).to_be_visible()
    assert not faults_of(page)


def test_choosing_a_portrait_keeps_the_name_that_was_typed(table, browse):
    page = browse(table.owner, "sheet", hero(table).key)
    page.get_by_label("More about this character").click()
    dialog = page.locator("dialog[open]")
    dialog.get_by_label("Name", exact=True).fill("Miroslava")

    picture = {"name": "me.jpg", "mimeType": "image/jpeg", "buffer": photo().read()}
    dialog.get_by_label("Portrait", exact=True).set_input_files(picture)

    expect(dialog.get_by_label("Remove the portrait")).to_be_visible()
    dialog.get_by_role("button", name="Rename").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Miroslava")


def test_paper_has_the_numbers_of_the_screen(table, browse):
    tied = Skill(SkillSpec("Pickpocket", stat=Stat.DEX), 8)
    mira = hero(table, stats={"dexterity": 17}, skills=[tied], worn=["sword"])
    page = browse(table.owner, "sheet", mira.key)
    on_screen = page.locator("#skills li b").all_inner_texts()

    page.goto(table.url("print_sheet", mira.key))

    printed = page.locator("section", has=page.get_by_role("heading", name="Skills"))
    assert printed.locator("li b").all_inner_texts() == on_screen == ["8", "1"]
    expect(printed).to_contain_text("10 with DEX")
