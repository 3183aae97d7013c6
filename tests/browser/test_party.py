"""An evening's bookkeeping, on the GM's laptop and a player's phone."""

from tests.browser.screens import LAPTOP, PHONE, expect, faults_of
from tests.browser.visitors import Visitor
from tests.characters.heroes import fresh, hero
from tests.characters.party.merits import suggest_merit


def test_an_award_a_rest_and_a_level_on_a_phone(table, browse):
    mira = hero(table, hp=4, max_hp=10, xp=450, skills={"Sword": 3}, specialty="Sword")
    bran = hero(table, "Bran", table.other)
    gm, phone = browse(table.gm, size=LAPTOP), browse(table.owner, size=PHONE)

    gm.get_by_role("checkbox", name="Mira").check()
    gm.get_by_role("button", name="XP", exact=True).click()
    gm.get_by_label("How much").fill("100")
    gm.get_by_label("What for").fill("the riddle")
    gm.get_by_role("button", name="Award XP").click()
    expect(phone.locator(f"#party-{mira.key}")).to_contain_text("1 level due")

    gm.get_by_role("button", name="A rest").click()
    phone.get_by_role("button", name="Just rest").click()
    expect(gm.locator(f"#pausing-{mira.key}")).to_contain_text("Resting")
    phone.get_by_role("link", name="Level up").click()
    table.dice(5, 2, 3)
    phone.get_by_role("button", name="Take 1 level").click()
    expect(phone.locator("#level-1")).to_contain_text("+5")
    expect(phone.locator("#level-1")).to_contain_text("Sword specialty 3 → 4")
    assert not faults_of(phone)

    phone.get_by_role("link", name="Back to the others").click()
    gm.get_by_role("button", name="End the rest").click()
    expect(phone.locator(f"#party-{mira.key}")).to_contain_text("HP 12/15")
    expect(phone.get_by_text("Day 1, 16:00", exact=True)).to_be_visible()
    assert fresh(bran).xp == 0


def test_the_tools_come_with_the_first_character_and_the_clock_jumps_in_two_taps(table, browse):
    gm = browse(table.gm)
    tools = gm.get_by_role("group", name="For the ticked characters")
    expect(tools).to_be_hidden()

    hero(table)
    gm.get_by_role("button", name="Move the clock").click()
    gm.get_by_role("button", name="4 hours").click()

    expect(gm.get_by_role("button", name="Day 1, 12:00")).to_be_visible()
    expect(tools).to_be_visible()


def test_a_condition_in_two_taps_and_a_tray_of_merits(table, browse):
    mira = hero(table)
    suggest_merit(table, mira, "Climbing")
    gm = browse(table.gm, size=PHONE)
    card = gm.locator(f"#party-{mira.key}")

    gm.get_by_label("Mira Climbing").fill("30")
    suggest_merit(table, mira, "Riding")
    expect(gm.get_by_label("Mira Riding")).to_be_visible()
    gm.get_by_role("button", name="Grant all").click()
    expect(card).to_contain_text("XP 40")

    card.get_by_role("button", name="Effect").click()
    gm.get_by_role("button", name="Bee stings").click()
    card.get_by_role("button", name="Bee stings").click()
    expect(card).not_to_contain_text("Bee stings")


def test_house_rules_are_set_in_place_and_reach_an_open_guide(table, browse):
    gm, guide = browse(table.gm, "house_rules"), browse(table.owner, "guide")

    gm.get_by_text("Experience and levels").click()
    gm.get_by_label("Level 8").fill("9000")
    gm.get_by_label("Level 8").press("Enter")
    expect(gm.get_by_role("alert")).to_contain_text("Level 8 needs more than 10000 XP")
    gm.get_by_label("Level 8").fill("12000")
    gm.get_by_label("Level 8").press("Enter")
    expect(guide.locator("#levels")).to_contain_text("10000, 12000")
    expect(gm.get_by_label("Level 9")).to_be_empty()
    assert not faults_of(gm)

    gm.get_by_role("button", name="Classic Descending").click()
    expect(gm.get_by_role("button", name="Defeated enemies only", exact=True)).to_have_attribute(
        "aria-pressed", "true"
    )
    expect(guide.locator("#levels")).to_contain_text("comes from defeated enemies")


def test_a_gm_makes_the_first_character_for_someone_with_no_device(table, browse):
    table.gm.post("rename_campaign", name="The lands beyond the last of the long grey hills")
    gm = Visitor(browse(table.gm))

    gm.sends("New character")
    gm.types("The character's name", "Zoya")
    gm.sends("Begin")
    gm.taps("Roll the stats")
    gm.sends("Next")
    assert not faults_of(gm.page)
    for choice in ("Dwarf", "", "Warrior", "Axe"):
        if choice:
            gm.ticks(choice)
        gm.sends("Next")
    gm.sends("Done packing")
    gm.sends("Bring into play")
    gm.sees("Dwarf")
    gm.goes("Table")

    expect(gm.page.locator(".party-cards")).to_contain_text("Zoya")
