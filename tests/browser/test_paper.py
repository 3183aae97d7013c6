"""A group moves in: a sheet from paper, a companion, and a creature from an old book."""

from tests.browser.screens import LAPTOP, expect, faults_of
from tests.characters.heroes import hero
from tests.exchange.paper.sheets import ILYA


def seen(page):
    assert not faults_of(page)


def test_a_level_5_mage_is_copied_in_with_one_approval(table, browse):
    gm, phone = browse(table.gm, size=LAPTOP), browse(table.owner)
    phone.get_by_role("link", name="Make a character").click()
    phone.get_by_role("link", name="Copy from paper").click()
    seen(phone)
    for name, typed in ILYA.items():
        phone.locator(f"#editor [name={name}]").fill(str(typed))
    expect(phone.get_by_label("Preview")).to_contain_text("Grey (companion)")
    phone.get_by_role("button", name="Send it for approval").click()
    expect(phone.get_by_role("heading", name="The bargaining")).to_be_visible()
    seen(phone)

    gm.get_by_role("link", name="1 proposal to decide").click()
    expect(gm.get_by_text("Ice needle (new").first).to_be_visible()
    seen(gm)
    gm.get_by_role("button", name="Approve").click()

    phone.get_by_role("link", name="Open the sheet").click()
    vitals = phone.locator("[data-region^='sheet:']")
    for shown in ("level 5", "19 / 26", "30 / 41", "6000", "Grey"):
        expect(vitals).to_contain_text(shown)
    stats = phone.locator("[data-region^='sheet_stats:'] b.number")
    expect(stats).to_have_text(["9", "15", "12", "11", "17"])
    for skill, value in (("Staff", "4"), ("Magic lore", "9"), ("Лазание", "4")):
        expect(phone.locator("#skills li", has_text=skill)).to_contain_text(value)
    seen(phone)
    for tab, names in (
        ("Things", ("Wand of wasps", "Staff +1", "137")),
        ("About", ("Deep well", "Scaly skin")),
        ("Magic", ("Ice needle",)),
    ):
        phone.locator(".sheet-tabs").get_by_role("link", name=tab).click()
        for name in names:
            expect(phone.get_by_text(name).locator("visible=true").first).to_be_visible()
    vitals.get_by_role("link", name="Grey").click()
    expect(phone.get_by_role("heading", name="Grey")).to_be_visible()
    seen(phone)


def test_the_gm_gives_a_mount_which_then_stands_under_its_owner(table, browse):
    hero(table)
    gm, phone = browse(table.gm, size=LAPTOP), browse(table.owner)
    phone.get_by_role("link", name="Mira").first.click()
    gm.locator(".party-cards").get_by_role("link", name="Mira").click()
    gm.get_by_role("button", name="More about this character").click()
    gm.get_by_role("button", name="Give a companion").click()
    gm.get_by_role("searchbox", name="Creature").fill("boar")
    expect(gm.get_by_role("radio", name="Wild boar")).to_be_checked()
    gm.get_by_label("Its own name").fill("Truffle")
    seen(gm)
    gm.get_by_role("button", name="Give a companion").click()

    expect(phone.get_by_role("link", name="Truffle")).to_be_visible()
    gm.get_by_role("link", name="Table", exact=True).click()
    expect(gm.locator(".party-cards").get_by_role("checkbox", name="Truffle")).to_be_visible()
    seen(gm)
