"""Things and coins."""

import pytest

from campaigns.rules.refusals import Refusal
from characters.rules.durations import Duration, Span
from characters.rules.mechanics import ChangeStat, Heal
from characters.rules.specs import ThingKind, ThingSpec
from characters.rules.stats import Stat
from characters.rules.things import change_coins, gain_thing, lose_thing, use_thing, wear
from tests.characters.rules.figures import d, numbers, person, scene_of, worn

POTION = ThingSpec(
    "potion",
    mechanics=(Heal(d("1d6")), ChangeStat(Stat.STR, 3)),
    consumable=True,
    duration=Duration(Span.HOURS),
)


def test_new_armour_takes_the_place_of_the_old():
    scene = scene_of(person(things=(worn("mail", ThingKind.ARMOUR, ac=14),)))
    plate = gain_thing(scene, "mira", ThingSpec("plate", kind=ThingKind.ARMOUR, ac=17))
    wear(scene, "mira", plate.key)
    assert [thing.worn for thing in scene["mira"].build.things] == [False, True]
    assert numbers(scene).ac.total == 17


def test_a_potion_starts_its_mechanics_when_used_up():
    scene = scene_of(person(), person("bran", hp=0, max_hp=10), dice=[4])
    gain_thing(scene, "mira", POTION)
    potions = gain_thing(scene, "mira", POTION)
    with pytest.raises(Refusal, match="not worn"):
        wear(scene, "mira", potions.key)

    use_thing(scene, "mira", potions.key, "bran")

    assert [thing.quantity for thing in scene["mira"].build.things] == [1]
    assert (scene["bran"].hp, numbers(scene, "bran").score(Stat.STR)) == (4, 15)
    assert scene["bran"].build.effect("potion").left == 60


def test_nobody_gives_more_than_they_have():
    scene = scene_of(person().but(coins=41))
    rope = gain_thing(scene, "mira", ThingSpec("rope"), 2)
    with pytest.raises(Refusal, match="only 2"):
        lose_thing(scene, "mira", rope.key, 3)
    with pytest.raises(Refusal, match="holds 41"):
        change_coins(scene, "mira", -42)
    lose_thing(scene, "mira", rope.key, 2)
    assert scene["mira"].build.things == ()
