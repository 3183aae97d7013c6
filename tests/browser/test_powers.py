"""Inventing a power and playing by it, on a phone."""

from characters.powers.actions import set_circumstance
from tests.browser.screens import expect, faults_of
from tests.characters.heroes import fresh, hero
from tests.characters.powers.gifts import BACKSTAB, traits
from tests.combat.fights.arena import Arena, fighter, foe


def button(page, name):
    return page.get_by_role("button", name=name)


def test_a_player_invents_a_vampiric_blade_with_a_limit_and_heals_by_it(table, browse):
    mira = hero(table, hp=5, max_hp=10)
    page = browse(table.owner, "invent", "thing")
    page.get_by_label("Name", exact=True).fill("Leech")
    page.get_by_text("Weapon", exact=True).click()
    page.get_by_label("Damage", exact=True).fill("1d8")
    page.get_by_text("Add a mechanic").click()
    button(page, "Start from a recipe").click()
    page.get_by_label("What should it do?").fill("heals me")
    button(page, "Heals me as I wound").click()
    power = page.locator(".power-row")
    power.locator("summary", has_text="Limit").first.click()
    power.get_by_text("Add a limit or a cost").click()
    button(power, "So many times").click()
    power.get_by_label("How often").select_option("fight")
    sentence = "When I hit, I regain HP equal to half this blow's damage. Once a fight."
    expect(power.locator(".sentence")).to_have_text(sentence)
    button(power, "Try it on a dummy").click()
    expect(power).to_contain_text("Nothing was stored")
    assert not faults_of(page)
    button(page, "Send to the GM").click()

    inbox = browse(table.gm, "proposals")
    expect(inbox.get_by_text(sentence).first).to_be_visible()
    button(inbox, "Approve").click()
    page.goto(table.url("sheet", mira.key) + "#things")
    button(page, "Wield").click()
    expect(button(page, "Wield")).to_have_count(0)
    arena = Arena(table, foe(hp=30))
    page.goto(table.url("fight"))
    table.dice(15, 7)
    page.get_by_role("button", name="Attack", exact=True).click()

    expect(page.locator(".fight")).to_contain_text("Mira uses “Leech” (0 left).")
    assert fresh(mira).hp == 8
    arena.next()
    arena.attacks("Mira", "Wolf", dice=[15, 7])
    assert fresh(mira).hp == 8


def test_the_targets_of_a_breath_outlive_a_circumstance(table, browse):
    breath = "{when: use, whom: chosen, then: [{kind: harm, dice: 2}]}"
    fighter(table, traits=traits(Breath=breath, Backstab=BACKSTAB))
    arena = Arena(table, foe(count=3))
    page = browse(table.owner, "fight")
    button(page, "Breath").click()
    dialog = page.get_by_role("dialog")
    for name in ("Wolf 1", "Wolf 2"):
        dialog.get_by_text(name).click()

    with page.expect_response("**/powers/choose/**"):
        table.gm.does(set_circumstance, "unseen", holds=True)
    button(dialog, "Use").click()

    expect(page.locator(".fight")).to_contain_text("Mira uses “Breath”")
    assert [arena[f"Wolf {n}"].hp for n in (1, 2, 3)] == [10, 10, 12]
