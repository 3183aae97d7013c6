"""Effects strike and end at the stated moment."""

import pytest

from characters.rules.applying import apply_mechanics
from characters.rules.durations import Duration, Span
from characters.rules.hitting import attack
from characters.rules.mechanics import ChangeStat, DamageType, Harm, Heal
from characters.rules.rest import REST_MINUTES, recover
from characters.rules.stats import Stat
from characters.rules.timing import (
    Lingered,
    pass_time,
    round_ends,
    run_out,
    turn_ends,
    turn_starts,
)
from tests.characters.rules.figures import (
    beast,
    condition,
    d,
    numbers,
    person,
    scene_of,
    told,
    trait,
    weapon,
)

SLOW = ChangeStat(Stat.DEX, -3)
BURN = Harm(d("1"), DamageType.FIRE, each_round=True)


def rounds(count):
    return Duration(Span.ROUNDS, count)


def turns(scene, order, last_round):
    """Yields (round, key) in the middle of each turn."""
    for scene.round in range(1, last_round + 1):
        for key in order:
            turn_starts(scene, key)
            yield scene.round, key
            turn_ends(scene, key)
        round_ends(scene)


def test_e24_a_day_outlasts_a_rest():
    scene = scene_of(person())
    apply_mechanics(scene, condition("stings", SLOW, duration=Duration(Span.DAYS)), ["mira"])
    pass_time(scene, REST_MINUTES)
    recover(scene, "mira")
    pass_time(scene, 16 * 60 - 1)
    assert numbers(scene).score(Stat.DEX) == 9
    pass_time(scene, 1)
    assert numbers(scene).score(Stat.DEX) == 12


def test_only_a_rest_ends_an_effect_until_a_rest():
    scene = scene_of(person())
    apply_mechanics(scene, condition("tired", SLOW, duration=Duration(Span.UNTIL_REST)), ["mira"])
    pass_time(scene, 10_000)
    assert scene["mira"].build.effect("tired")
    recover(scene, "mira")
    assert not scene["mira"].build.effects


def test_the_same_effect_again_restarts_its_time():
    scene = scene_of(person())
    drunk = condition("drunk", SLOW, duration=Duration(Span.HOURS))
    apply_mechanics(scene, drunk, ["mira"])
    pass_time(scene, 50)
    apply_mechanics(scene, drunk, ["mira"])
    assert [effect.left for effect in scene["mira"].build.effects] == [60]


@pytest.mark.parametrize("in_turn_of", ["mira", "wolf"])
def test_e31_a_lasting_attack_strikes_once_in_each_of_its_rounds(in_turn_of):
    torch = weapon("torch", "1d4", damage_type=DamageType.FIRE, rounds=3)
    scene = scene_of(person(things=(torch,)), beast(), dice=[20, 1, 2, 3])
    hp = {}
    for round, key in turns(scene, ["wolf", "mira"], 5):
        if (round, key) == (2, in_turn_of):
            attack(scene, "mira", ["wolf"], numbers(scene).attack("torch"))
        hp[round] = scene["wolf"].hp
    assert hp == {1: 12, 2: 11, 3: 9, 4: 6, 5: 6}
    assert (scene["mira"].xp, scene["wolf"].build.effects) == (50, ())


@pytest.mark.parametrize("source", [None, "b"])
@pytest.mark.parametrize("target", "abc")
def test_one_round_is_exactly_one_of_the_targets_turns(target, source):
    scene = scene_of(*map(person, "abc"))
    slowed = 0
    for round, key in turns(scene, "abc", 4):
        slowed += key == target and bool(scene[key].build.effects)
        if (round, key) == (1, "b"):
            slow = condition("slow", SLOW, duration=rounds(1))
            apply_mechanics(scene, slow, [target], source=source)
    assert slowed == 1


@pytest.mark.parametrize("during", "abc")
@pytest.mark.parametrize("span", [Span.ROUNDS, Span.MINUTES])
def test_the_gms_fire_of_three_rounds_strikes_three_times(during, span):
    scene = scene_of(*map(person, "abc"))
    for moment in turns(scene, "abc", 6):
        if moment == (1, during):
            apply_mechanics(scene, condition("fire", BURN, duration=Duration(span, 3)), ["b"])
    assert (scene["b"].hp, scene["b"].build.effects) == (7, ())


@pytest.mark.parametrize(("minutes", "hp", "burning"), [(1, 8, 1), (2, 7, 1), (3, 7, 0), (9, 7, 0)])
def test_lasting_harm_ticks_by_the_minute_outside_a_fight(minutes, hp, burning):
    scene = scene_of(person())
    apply_mechanics(scene, condition("fire", BURN, duration=rounds(3)), ["mira"])
    pass_time(scene, minutes)
    assert (scene["mira"].hp, len(scene["mira"].build.effects)) == (hp, burning)


def test_lasting_harm_can_be_run_out():
    scene = scene_of(person())
    apply_mechanics(scene, condition("fire", BURN, duration=rounds(4)), ["mira"])
    run_out(scene, "mira", scene["mira"].build.effects[0])
    assert (scene["mira"].hp, scene["mira"].build.effects) == (6, ())


def test_a_long_stretch_is_told_in_one_line():
    troll = trait("troll blood", Heal(d("1"), each_round=True))
    scene = scene_of(person(hp=1, max_hp=30, traits=(troll,)), dice=[1])
    pass_time(scene, REST_MINUTES)
    assert scene.facts == told(scene, Lingered) == [Lingered(scene["mira"].who, 29, 30)]


def test_a_trait_can_heal_each_turn():
    scene = scene_of(beast(mechanics=(Heal(d("2"), each_round=True),)).but(hp=5))
    assert [scene["wolf"].hp for _ in turns(scene, ["wolf"], 4)] == [7, 9, 11, 12]
