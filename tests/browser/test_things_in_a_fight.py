"""What a thing is used on follows from what it does."""

from dataclasses import replace

from characters.party.actions.giving import give_named_things
from characters.rules.mechanics import Harm
from characters.rules.powers.moments import When, Whom
from characters.rules.powers.power import Power
from characters.rules.powers.terms import FewTargets
from characters.rules.specs import ThingSpec
from characters.sheets.actions.deeds import change_gear
from tests.browser.screens import expect, faults_of
from tests.characters.heroes import fresh
from tests.combat.fights.arena import Arena, d, fighter, foe
from tests.magic.casters import mage

BOMB = ThingSpec("Bomb", mechanics=(Harm(d("4")),), consumable=True)


def test_a_harmful_thing_waits_for_a_target_and_a_potion_starts_on_its_owner(table, browse):
    fighter(table, hp=5, max_hp=10, things=["healing-potion", BOMB])
    arena = Arena(table, foe(hp=12), foe("Bat"))
    page = browse(table.owner, "fight")
    page.get_by_role("button", name="Use a thing").click()
    dialog = page.get_by_role("dialog")
    expect(dialog.get_by_role("radio", name="Mira")).to_be_checked()

    dialog.get_by_text("Bomb").click()
    arena.bring(foe("Rat"))
    expect(dialog.get_by_role("radio", name="Rat")).to_have_count(1)
    expect(dialog.get_by_role("radio", name="Mira")).not_to_be_checked()
    assert not faults_of(page)
    dialog.get_by_role("button", name="Use it").click()
    expect(dialog).to_contain_text("Choose a target first.")
    dialog.get_by_role("radio", name="Wolf").check()
    dialog.get_by_role("button", name="Use it").click()

    expect(page.locator(".fight-log")).to_contain_text("Wolf takes 4 damage")
    assert arena["Mira"].hp == 5


def test_the_foe_who_is_aimed_at_stays_chosen_for_a_bomb_a_power_or_a_spell(table, browse):
    ilya = mage(table)
    table.gm.does(give_named_things, [ilya.key], "bomb (1d4)")
    table.gm.does(give_named_things, [ilya.key], "Ring of stings: 1d4, once a day")
    ring = next(one for one in fresh(ilya).things if one.spec.name == "Ring of stings")
    table.owner.does(change_gear, ilya.key, ring.key, worn=True)
    Arena(table, foe(), foe("Bat"))
    page = browse(table.owner, "fight")
    dialog = page.get_by_role("dialog")
    page.get_by_role("radio", name="Bat").check()

    page.get_by_role("button", name="Use a thing").click()
    expect(dialog.get_by_role("radio", name="Bat")).to_be_checked()
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Ring of stings").click()
    expect(dialog.get_by_role("heading", name="Ring of stings")).to_be_visible()
    expect(dialog.get_by_role("radio", name="Bat")).to_be_checked()
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Spell").click()
    dialog.get_by_role("button", name="Spark 1d8").click()
    dialog.get_by_role("button", name="Other spells").click()
    dialog.get_by_role("button", name="Spark 1d8").click()

    expect(dialog.get_by_role("radio", name="Bat")).to_be_checked()


def test_a_storm_for_three_strikes_the_one_aimed_at_and_spares_the_hidden(table, browse):
    burst = Power(When.AT_ONCE, (Harm(d("1")),), whom=Whom.FOES)
    gale = ThingSpec("Gale", mechanics=(burst,), consumable=True)
    storm = replace(gale, name="Storm", mechanics=(replace(burst, limits=(FewTargets(3),)),))
    fighter(table, things=[gale, storm])
    arena = Arena(table, foe("Ghoul", hidden=True), foe(count=4))
    page = browse(table.owner, "fight")
    page.get_by_role("radio", name="Wolf 4").check()
    page.get_by_role("button", name="Use a thing").click()
    dialog = page.get_by_role("dialog")
    expect(dialog.get_by_role("radio", name="Gale")).to_be_checked()
    expect(dialog.get_by_text("On whom")).to_be_hidden()

    dialog.get_by_text("Storm").click()
    dialog.get_by_role("button", name="Use it").click()

    expect(page.locator(".fight-log")).to_contain_text("Wolf 4 takes 1 damage")
    names = ("Ghoul", "Wolf 1", "Wolf 2", "Wolf 3", "Wolf 4")
    assert [arena[name].hp for name in names] == [12, 11, 11, 12, 11]
