"""Traps, and called rolls that carry the same."""

import pytest
from django.http import QueryDict

from adventures.kinds import TRAP
from adventures.rules.traps import Caught, TrapSpec
from adventures.traps.actions import spring_trap
from adventures.traps.forms import TrapForm
from adventures.traps.views import TRAPS
from campaigns.library.actions.shelves import create_entry
from campaigns.rules.dice import Dice
from characters.prompts.actions.calls import answer_call, call_for_roll, roll_for_the_rest
from characters.rules.mechanics import ChangeStat, Harm, Heal
from characters.rules.prompts import Trial
from characters.rules.stakes import Stakes
from characters.rules.stats import Stat
from characters.sheets.models import Sheet
from tests.characters.heroes import hero

GAS = Stakes((Harm(Dice.parse("1d6")), ChangeStat(Stat.INT, -2)), halves=True)


@pytest.fixture
def pair(table):
    return [hero(table, name=name) for name in ("Mira", "Tor")]


def fates(pair):
    """Returns each one's lost HP and effects."""
    now = [Sheet.objects.get(key=one.key) for one in pair]
    return [
        (was.hp - one.hp, [e.name for e in one.effects]) for was, one in zip(pair, now, strict=True)
    ]


def trap(table, **spec):
    return table.gm.does(create_entry, TRAPS, TrapSpec("Gas", "Behind the arras.", **spec)).result


def test_a_trap_checks_wounds_and_is_undone_in_one_step(table, pair):
    key = trap(table, catches=Caught.EVERYONE, check=Trial(Stat.CON), stakes=GAS)

    table.gm.does(spring_trap, key, tuple(one.key for one in pair), dice=[20, 1, 4])

    assert fates(pair) == [(4, ["Gas"]), (2, [])]
    assert "A trap: “Gas”. Caught: Mira, Tor." in table.owner.reads()
    assert "arras" not in table.owner.get("search", q="gas").text
    table.gm.undoes()
    assert fates(pair) == [(0, []), (0, [])]


def test_a_trap_with_no_check_takes_some_at_random(table, pair):
    key = trap(table, catches=Caught.RANDOM, stakes=Stakes((Harm(Dice.parse("3")),)))

    table.gm.post("spring_trap", key, sheets=[one.key for one in pair])

    assert sorted(fates(pair)) == [(0, []), (3, [])]


def test_a_called_roll_carries_the_same_and_only_the_gm_knows_it_beforehand(table, pair):
    keys = tuple(one.key for one in pair)
    call = table.gm.does(call_for_roll, keys, Trial(Stat.CON), title="Fumes", stakes=GAS).result
    assert "half the damage" in table.gm.region("prompts")
    assert "damage" not in table.owner.region("prompts")

    table.owner.does(answer_call, call, keys[0], dice=[20, 3])
    table.gm.does(roll_for_the_rest, call, dice=[1, 4])

    assert fates(pair) == [(3, ["Fumes"]), (2, [])]


def test_those_who_pass_may_get_something_else(table, pair):
    stakes = Stakes((Heal(Dice.parse("1")),), passing=(ChangeStat(Stat.STR, 1),))
    key = trap(table, check=Trial(skill="Climbing"), stakes=stakes)

    table.gm.does(spring_trap, key, (pair[0].key,), 5, dice=[1])

    assert fates(pair) == [(0, ["Gas"]), (0, [])]


def test_the_editor_builds_a_trap_and_names_what_is_amiss(table):
    typed = "name=Pit&catches=one&what=luck&bonus=-2&failing=harm.a&failing-a-dice=1d6"
    typed += "&failing-a-damage_type=physical&halves=on"

    spec = TrapForm(table.gm.viewer, QueryDict(typed)).result()

    assert spec.check == Trial(Stat.WIS, bonus=-2, is_luck=True)
    assert TRAP.codec.load(TRAP.codec.dump(spec)).stakes == Stakes(GAS.failing[:1], halves=True)
    unchecked = TrapForm(table.gm.viewer, QueryDict(typed.replace("luck", "")))
    assert "With no check nobody passes" in unchecked.errors["what"][0]
