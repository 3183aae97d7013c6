"""What a thing is used on follows from what it does."""

from characters.rules.mechanics import Harm
from characters.rules.specs import ThingSpec
from tests.browser.screens import expect, faults_of
from tests.combat.fights.arena import Arena, d, fighter, foe

BOMB = ThingSpec("Bomb", mechanics=(Harm(d("4")),), consumable=True)


def test_a_harmful_thing_waits_for_a_target_and_a_potion_starts_on_its_owner(table, browse):
    fighter(table, hp=5, max_hp=10, things=["healing-potion", BOMB])
    arena = Arena(table, foe(hp=12))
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
