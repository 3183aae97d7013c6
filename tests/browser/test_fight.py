"""One fight on a phone, the GM's laptop and a TV."""

from campaigns.proposals.actions.proposals import approve
from campaigns.proposals.models import Proposal
from characters.creation.actions.sign_off import finish_character
from characters.rules.specs import Attack
from tests.browser.screens import LAPTOP, TV, expect, faults_of
from tests.campaigns.proposals.bargains import proposed, version
from tests.characters.creation.drafts import complete
from tests.combat.fights.arena import Arena, d, fighter, foe, slowed_dwarf


def test_the_dragon_of_e28_on_all_three_views(table, browse):
    slowed_dwarf(table)
    phone, gm = browse(table.owner, "fight"), browse(table.gm, "fight", size=LAPTOP)
    gm.get_by_role("button", name="TV").click()
    tv = browse(None, gm.get_by_label("Link", exact=True).input_value(), size=TV)
    gm.keyboard.press("Escape")

    Arena(table, foe("Dragon", hp=40, ac=15, attack=Attack("claws", d("1-6"))))
    expect(phone).to_have_title("● Your turn: Torvin · Fight · Hearthside")
    expect(phone.locator(".targets").first).to_contain_text("25%")
    table.dice(16, 5)
    phone.get_by_role("button", name="Attack").click()
    expect(gm.locator(".targets").first).to_contain_text("10%")
    table.dice(19, 4)
    gm.get_by_role("button", name="Attack").click()

    for view in (phone, gm, tv):
        expect(view.locator("main")).to_contain_text("19 against AC 18, a hit.")
        expect(view.locator(".fighter, .standee", has_text="Torvin")).to_contain_text("16/20")
        expect(view.get_by_role("heading", name="Round 2")).to_be_visible()
        assert not faults_of(view)


def test_three_browsers_follow_a_trait_a_hidden_foe_an_attack_and_its_undoing(table, browse):
    mira = fighter(table)
    fighter(table, "Bran", player=table.other)
    sheet, gm = browse(table.owner, "sheet", mira.key), browse(table.gm, "fight", size=LAPTOP)
    other = browse(table.other, "fight")
    for page in (sheet, gm, other):
        page.evaluate("window.neverReloaded = true")

    sheet.get_by_role("link", name="About").click()
    key = proposed(table, mira)
    table.gm.does(approve, key, version(key))
    expect(sheet.locator("#traits").get_by_text("Shuns the dark").first).to_be_visible()
    arena = Arena(table, foe(count=2, worth=120), foe("Wyvern", hidden=True))
    arena.next()
    other.get_by_role("radio", name="Wolf 2").check()
    table.dice(15, 3)
    other.get_by_role("button", name="Attack").dblclick()

    wolf = gm.locator(".fighter", has_text="Wolf 2")
    expect(wolf).to_contain_text("9/12")
    expect(other.locator("main")).to_contain_text("Bran: +30 XP")
    expect(other.get_by_text("Wyvern")).to_have_count(0)
    gm.get_by_role("button", name="Undo").click()
    expect(wolf).to_contain_text("12/12")
    expect(other.get_by_role("heading", name="Your turn: Bran")).to_be_visible()
    gm.get_by_role("button", name="Hidden: reveal").click()
    expect(other.locator(".fighter", has_text="Wyvern")).to_be_visible()
    assert all(page.evaluate("window.neverReloaded") for page in (sheet, gm, other))


def test_a_phone_has_the_order_of_turns_between_the_newest_entry_and_the_rest(table, browse):
    fighter(table)
    Arena(table, foe()).attacks("Mira", "Wolf", dice=[15, 3])

    phone = browse(table.other, "fight")

    newest, earlier = phone.locator(".fight-log .entries > li").all()[:2]
    tops = [part.bounding_box()["y"] for part in (newest, phone.locator(".roll-call"), earlier)]
    assert tops == sorted(tops)


def test_a_fight_is_played_by_keyboard_alone(table, browse):
    table.house_rules(turn_order="arranged")
    fighter(table)
    gm, player = (browse(seat, "fight", size=LAPTOP) for seat in (table.gm, table.owner))

    gm.keyboard.press("c")
    expect(gm.get_by_label("Name", exact=True)).to_be_focused()
    gm.keyboard.type("Ogre")
    for value in ("5", "10", "1-6"):
        gm.keyboard.press("Tab")
        gm.keyboard.type(value)
    gm.keyboard.press("Enter")
    expect(player.get_by_role("heading", name="Your turn")).to_be_visible()
    player.keyboard.press("n")
    expect(gm.get_by_role("radio", name="Mira")).to_be_visible()
    table.dice(20, 2, 20, 6)
    for key in "1a":
        gm.keyboard.press(key)
    expect(player.locator("#announcer")).to_contain_text("Mira takes 2 damage, 8 HP left.")
    player.keyboard.press("a")

    expect(gm.locator("main")).to_contain_text("Ogre dies.")
    gm.get_by_role("button", name="End the fight").press("Enter")
    gm.get_by_role("dialog").get_by_role("button", name="End the fight").press("Enter")
    expect(player.get_by_role("row", name="Mira")).to_contain_text("+25")


def test_behind_a_proxy_that_drops_sockets_the_page_polls_and_the_gm_is_told_why(table, browse):
    fighter(table)
    gm = browse(table.gm, "fight")
    gm.route_web_socket("**/live/**", lambda socket: socket.close())
    gm.reload()

    Arena(table, foe())

    expect(gm.get_by_role("heading", name="Round 1")).to_be_visible()
    expect(gm.get_by_text("drops WebSockets")).to_be_visible()


def test_every_tab_of_the_line_up_counts_and_one_with_a_mistake_comes_forward(table, browse):
    fighter(table)
    gm = browse(table.gm, "fight")
    gm.get_by_role("button", name="Start a fight").click()
    gm.locator("#count-wolf").fill("3")
    gm.get_by_role("radio", name="On the spot").check()
    for label, value in (("Name", "Imp"), ("HP", "4"), ("AC", "11")):
        gm.get_by_label(label, exact=True).fill(value)
    gm.get_by_role("radio", name="Bestiary").check()

    gm.get_by_role("button", name="Start the fight").click()
    expect(gm.get_by_text("A creature needs a name, HP, AC and damage.").first).to_be_visible()
    gm.get_by_role("textbox", name="Damage").fill("1-4")
    gm.get_by_role("button", name="Start the fight").click()

    expect(gm.locator(".fighter")).to_have_count(5)
    assert sorted(Arena.running(table).order) == ["Imp", "Mira", "Wolf 1", "Wolf 2", "Wolf 3"]


def test_a_character_who_arrives_while_a_fight_is_mustered_is_ticked_for_it(table, browse):
    fighter(table)
    table.other.does(finish_character, complete(table.other, "Bran"))
    page = browse(table.gm, "fight")
    page.get_by_role("button", name="Start a fight").first.click()
    dialog = page.get_by_role("dialog")
    dialog.get_by_role("checkbox", name="Mira").uncheck()

    asked = Proposal.objects.get()
    table.gm.does(approve, asked.key, asked.version)

    expect(dialog.get_by_role("checkbox", name="Bran")).to_be_checked()
    expect(dialog.get_by_role("checkbox", name="Mira")).not_to_be_checked()
