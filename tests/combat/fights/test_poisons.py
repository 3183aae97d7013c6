"""The bestiary's poisons are poisons to an immunity and to a cure."""

import pytest

from campaigns.library.kinds import starter_set
from characters.rules.powers.results import ImmuneTo
from characters.rules.specs import TraitSpec
from combat.kinds import CREATURE
from combat.rules.deeds import Doing
from tests.combat.fights.arena import Arena, fighter, foe

BITERS = pytest.mark.parametrize("creature", ["giant-spider", "adder"])


def bitten(table, creature, **more):
    fighter(table, hp=50, **more)
    arena = Arena(table, foe(attack=starter_set(CREATURE, "en")[creature].attacks[0]))
    arena.next()
    arena.attacks("Wolf", "Mira", dice=[19, 1])
    return arena


@BITERS
def test_an_immunity_keeps_it_off(table, creature):
    arena = bitten(table, creature, traits=[TraitSpec("Stone", mechanics=(ImmuneTo("яд"),))])

    assert arena["Mira"].hp < 50
    assert arena["Mira"].effects == ()


@BITERS
def test_an_antidote_ends_it(table, creature):
    arena = bitten(table, creature, things=["antidote"])
    assert len(arena["Mira"].effects) == 1

    arena.does("Mira", Doing.THING, next(t.key for t in arena["Mira"].things if t.spec.consumable))

    assert [one.name for one in arena["Mira"].effects] == ["Antidote"]
