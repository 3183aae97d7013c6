"""However a fighter is changed, the turn moves on and the tally is kept."""

import pytest

from characters.kinds import THING
from characters.party.actions import giving
from characters.rules.durations import Duration, Span
from characters.rules.edits import Figure, SetFigure, ShiftFigure
from characters.rules.mechanics import ChangeStat, Harm
from characters.rules.specs import Attack, ConditionSpec, ThingSpec
from characters.rules.stats import Stat
from characters.sheets.actions import deeds, edits
from combat.fights.actions.fighters import wound_fighter
from combat.fights.actions.fights import end_fight
from combat.fights.queries.records import last_outcome
from combat.rules.deeds import Doing
from tests.combat.fights.arena import Arena, d, fighter, foe
from tests.magic.casters import in_library

TEN = (Harm(d("10")),)
BURNING = ConditionSpec("Fire", "", (Harm(d("10"), each_round=True),), Duration(Span.ROUNDS, 3))


def drinks_poison(table, key):
    table.gm.does(giving.give_named_things, [key], "Bane")
    bane = next(t for t in Arena.running(table)["Mira"].things if t.spec.name == "Bane")
    table.owner.does(deeds.use_up, key, bane.key)


TEN_DAMAGE = {
    "fighter's dialog": lambda table, key: table.gm.does(wound_fighter, key, d("10")),
    "damage tool": lambda table, key: table.gm.does(giving.give_damage, [key], d("10")),
    "added effect": lambda table, key: table.gm.does(giving.give_effect, [key], BURNING),
    "own sheet": lambda table, key: table.owner.does(
        edits.edit_number, key, ShiftFigure(Figure.HP, -10)
    ),
    "potion": drinks_poison,
}


@pytest.mark.parametrize("way", TEN_DAMAGE)
def test_felling_the_acting_character_moves_the_turn_on_and_is_tallied(table, way):
    in_library(table, THING, ThingSpec("Bane", mechanics=TEN, consumable=True))
    mira = fighter(table, hp=10)
    arena = Arena(table, foe())

    TEN_DAMAGE[way](table, mira.key)

    assert (arena["Mira"].hp, arena.turn) == (0, (1, "Wolf"))
    table.gm.does(end_fight)
    assert last_outcome(table.gm.viewer).shares[0].score.taken == 10


def test_a_fight_that_stands_still_goes_on_when_someone_is_revived(table):
    mira = fighter(table, hp=10)
    arena = Arena(table)
    table.gm.does(wound_fighter, mira.key, d("10"))
    assert arena.turn[1] is None

    table.gm.does(edits.edit_number, mira.key, SetFigure(Figure.HP, 5))

    assert arena.turn == (2, "Mira")


def test_the_rounds_of_a_fight_pass_once_for_someone_outside_it(table):
    mira, bran = fighter(table, hp=10), fighter(table, "Bran", hp=30)
    drunk = ConditionSpec("Drunk", duration=Duration(Span.MINUTES, 9))
    table.gm.does(giving.give_effect, [bran.key], drunk)
    arena = Arena(table, foe(), sheets=[mira.key])
    arena.next()

    table.gm.does(giving.give_damage, [bran.key, arena["Wolf"].key], d("12"))
    assert arena.turn == (2, "Mira")
    table.gm.does(end_fight)

    assert arena["Bran"].effects[0].left == 7


def drakes_around_mira(table, **drake):
    """Drake 1, Mira, Drake 2. A bite slows for a round."""
    slow = ConditionSpec("Slow", "", (ChangeStat(Stat.DEX, -3),), Duration(Span.ROUNDS, 1))
    fighter(table, hp=40)
    drakes = foe("Drake", count=2, attack=Attack("bite", d("1"), inflicts=slow), **drake)
    arena = Arena(table, drakes, dice=[10, 15, 5])
    assert arena.order == ["Drake 1", "Mira", "Drake 2"]
    return arena


def test_a_group_attack_ends_no_effect_ahead_of_its_time(table):
    arena = drakes_around_mira(table)
    arena.next(2)
    arena.attacks("Drake 2", "Mira", dice=[20])

    arena.attacks("Drake 1", "Mira", doing=Doing.GROUP_ATTACK, dice=[1, 1])
    assert (arena.turn, len(arena["Mira"].effects)) == ((2, "Mira"), 1)
    assert arena.now.next_up.name == "Drake 1"

    arena.next()
    assert (arena.turn, arena["Mira"].effects) == ((3, "Drake 1"), ())


def test_one_whose_prey_fell_keeps_its_other_attacks_for_its_own_turn(table):
    arena = drakes_around_mira(table, attacks_per_round=2)
    arena.bring(foe("Rat", hp=1), dice=[1])

    arena.attacks("Drake 1", "Rat", doing=Doing.GROUP_ATTACK, dice=[1, 1, 20])
    assert arena.turn == (1, "Mira")
    arena.next()
    arena.attacks("Drake 2", "Mira", dice=[1])

    assert arena.turn == (2, "Drake 1")
