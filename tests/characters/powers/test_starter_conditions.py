"""The starter conditions bite, and the starter potions end them, in both languages."""

import pytest

from campaigns.rules.dice import ScriptedRoller
from campaigns.rules.refusals import Refusal
from characters.rules.checks import check_stat
from characters.rules.hitting import Attacked
from characters.rules.mechanics import DamageType
from characters.rules.stats import Stat
from combat.rules.deeds import Doing
from combat.rules.order import TurnLost
from magic.rules.specs import SpellSpec
from tests.characters.powers.bouts import Bout, written
from tests.characters.powers.starters import Starter, wound
from tests.characters.rules.figures import beast, person


@pytest.fixture(params=["en", "ru"])
def starter(request):
    return Starter(request.param)


def test_a_sleeper_is_easy_to_hit_and_wakes_at_the_wound(starter):
    bout = Bout(person(), beast())
    starter.afflict(bout, "wolf", "asleep")
    bout.passes()
    assert bout.turn == (2, "mira")

    bout.attacks("mira", "wolf", dice=[7, 1])

    assert (bout["wolf"].hp, bout.effects("wolf"), bout.turn) == (11, [], (2, "wolf"))


@pytest.mark.parametrize(("condition", "lost"), [("paralysed", 3), ("stunned", 1)])
def test_turns_pass_by_themselves_whatever_the_wounds(starter, condition, lost):
    bout = Bout(beast(), person())
    starter.afflict(bout, "mira", condition)
    wound(bout, "mira", 1)

    bout.passes(lost + 1)

    assert (len(bout.told(TurnLost)), bout.turn) == (lost, (lost + 1, "mira"))


def test_the_blind_miss_more_and_are_hit_more(starter):
    bout = Bout(person(), beast())
    starter.afflict(bout, "mira", "blinded")

    bout.attacks("mira", "wolf", dice=[19, 2])
    bout.attacks("wolf", "mira", dice=[2, 19, 1])

    assert [one.hit for one in bout.told(Attacked)] == [False, True]


def test_the_frightened_cannot_attack_until_they_master_themselves(starter):
    bout = Bout(person(), beast())
    starter.afflict(bout, "mira", "frightened")

    for check in (13, 12):
        with pytest.raises(Refusal, match="cannot do that now"):
            bout.attacks("mira", "wolf")
        bout.passes(2, dice=[check])

    assert bout.effects("mira") == []


def test_fear_passes_in_three_rounds_even_if_never_mastered(starter):
    bout = Bout(beast(), person())
    starter.afflict(bout, "mira", "frightened")

    bout.passes(4, dice=[20, 20])
    assert bout.effects("mira")
    bout.passes(2)

    assert not bout.effects("mira")


def test_a_statue_takes_half_of_a_blow_and_no_poison_and_stays_a_statue(starter):
    bout = Bout(beast(), person())
    starter.afflict(bout, "mira", "turned-to-stone")

    wound(bout, "mira", 6)
    wound(bout, "mira", 6, DamageType.POISON)
    bout.passes(20)

    assert (bout["mira"].hp, len(bout.told(TurnLost))) == (7, 20)


def test_the_entangled_break_free_by_strength(starter):
    bout = Bout(person(), beast())
    starter.afflict(bout, "mira", "entangled")

    bout.passes(2, dice=[13])
    assert bout.numbers("mira").ac.total == 7
    bout.passes(dice=[12])

    assert bout.numbers("mira").ac.total == 10


def test_the_dumb_cannot_cast(starter):
    bout = Bout(person(), beast())
    starter.afflict(bout, "mira", "struck-dumb")

    with pytest.raises(Refusal, match="cannot do that now"):
        bout.casts("mira", SpellSpec("Bolt", mechanics=written("[{kind: harm, dice: 1}]")), "wolf")


def test_the_evil_eye_keeps_the_worse_of_two_checks(starter):
    bout = Bout(person(), beast())
    starter.afflict(bout, "mira", "evil-eye")
    bout.scene.roller = ScriptedRoller([1, 20])

    assert not check_stat(bout.scene, "mira", Stat.STR).passed


@pytest.mark.parametrize(
    ("potion", "condition", "dice"),
    [
        ("antidote", "poisoned", []),
        ("draught-of-courage", "frightened", []),
        ("dead-water", "turned-to-stone", [1]),
        ("dead-water", "paralysed", [1]),
        ("dead-water", "evil-eye", [1]),
    ],
)
def test_a_potion_ends_its_own_condition_and_no_other(starter, potion, condition, dice):
    bout = Bout(starter.with_thing(potion), beast(), person("bran"))
    for each in (condition, "drunk"):
        starter.afflict(bout, "bran", each)
    cured, drunk = bout.effects("bran")

    bout.does("mira", Doing.THING, potion, "bran", dice=dice)

    assert {cured, drunk} & {*bout.effects("bran")} == {drunk}
