"""The starter creatures' tricks, played in both languages."""

import pytest

from campaigns.library.kinds import starter_set
from campaigns.rules.facts import Who
from campaigns.rules.refusals import Refusal
from characters.rules.mechanics import DamageType
from characters.rules.powers.flaws import flaw_as_held, flaw_of
from characters.rules.powers.power import Power, first, parts_in
from characters.rules.powers.results import Tag
from characters.rules.powers.tags import USUAL_TAGS, tag_keys
from combat.kinds import CREATURE
from combat.rules.creatures import stamp
from tests.characters.powers.bouts import Bout, written
from tests.characters.rules.figures import person, weapon

SWORD = weapon("sword")
SILVER = weapon("silver", "1-6", *written("[{kind: tag, tag: silver}]"))


@pytest.fixture(params=["en", "ru"])
def creatures(request):
    return starter_set(CREATURE, request.param)


@pytest.fixture
def starter(creatures):
    return lambda key: stamp(creatures[key], Who(key, creatures[key].name))


def test_each_has_a_usual_tag_and_most_have_a_trick_that_the_editor_would_accept(creatures):
    for spec in creatures.values():
        assert tag_keys([first(spec.mechanics, Tag).tag]) <= USUAL_TAGS.keys()
        assert not any(map(flaw_as_held, spec.mechanics))
        assert not any(flaw_of(one) for one in parts_in(spec.mechanics) if isinstance(one, Power))
    assert sum(bool(first(spec.mechanics, Power)) for spec in creatures.values()) >= 25


@pytest.mark.parametrize(("check", "turn"), [(12, (1, "mira")), (13, (2, "ghoul"))])
def test_a_ghoul_paralyses_whoever_fails_the_check(starter, check, turn):
    bout = Bout(starter("ghoul"), person())

    bout.attacks("ghoul", "mira", dice=[18, 2, check])

    assert bout.turn == turn


@pytest.mark.parametrize(
    ("key", "using", "damage"),
    [
        ("wight", "sword", 0),
        ("wight", "silver", 6),
        ("volkolak", "sword", 3),
        ("volkolak", "silver", 6),
        ("stone-idol", "sword", 4),
    ],
)
def test_some_hides_turn_plain_steel(starter, key, using, damage):
    foe = starter(key)
    bout = Bout(person(things=(SWORD, SILVER)), foe)

    bout.attacks("mira", key, using=using, dice=[19, 6])

    assert foe.hp - bout[key].hp == damage


def test_a_wights_drain_adds_up(starter):
    bout = Bout(starter("wight"), person(hp=20))

    for _ in range(2):
        bout.attacks("wight", "mira", dice=[18, 1, 20])
        bout.passes()

    assert bout.numbers("mira").max_hp.total == 14


@pytest.mark.parametrize(("damage_type", "hp"), [(DamageType.PHYSICAL, 11), (DamageType.FIRE, 6)])
def test_a_troll_heals_unless_it_is_scorched(starter, damage_type, hp):
    mira = person(things=(weapon("brand", damage_type=damage_type),))
    bout = Bout(mira, starter("troll").but(hp=10))

    bout.attacks("mira", "troll", dice=[19, 2])

    assert bout["troll"].hp == hp


def test_a_bear_hugs_when_both_paws_land(starter):
    bout = Bout(starter("bear"), person(hp=30))

    bout.attacks("bear", "mira", dice=[15, 1])
    bout.attacks("bear", "mira", dice=[15, 1, 5, 5])

    assert bout["mira"].hp == 18


def test_a_dragon_must_wait_for_its_breath(starter):
    bout = Bout(starter("young-dragon"), person(hp=30), person("bran", hp=30))

    bout.uses("young-dragon", "mira", "bran", dice=[20, 1, 4, 4, 4])
    bout.passes(2, dice=[3])

    assert (bout["mira"].hp, bout["bran"].hp) == (18, 24)
    with pytest.raises(Refusal, match="has not come back"):
        bout.uses("young-dragon", "mira")


def test_an_upyr_heals_by_half_of_its_bite(starter):
    bout = Bout(starter("upyr").but(hp=5), person())

    bout.attacks("upyr", "mira", dice=[15, 5])

    assert bout["upyr"].hp == 8


@pytest.mark.parametrize(("broken", "hp"), [(False, 29), (True, 0)])
def test_koschei_rises_unless_the_needle_is_broken(creatures, starter, broken, hp):
    needle = first(creatures["koschei"].mechanics, Power).ifs[0].circumstance
    mira = person(things=(SWORD,))
    bout = Bout(mira, starter("koschei").but(hp=1), person("bran"), circumstances=[needle] * broken)

    bout.attacks("mira", "koschei", dice=[19, 1])

    assert bout["koschei"].hp == hp  # It heals 4 more as its turn starts.


@pytest.mark.parametrize(("attack", "dice"), [(0, [19, 1]), (1, [19, 1, 20])])
def test_only_a_wyverns_sting_asks_for_a_check(starter, attack, dice):
    bout = Bout(starter("wyvern"), person())
    using = bout.numbers("wyvern").attacks[attack].key

    bout.attacks("wyvern", "mira", using=using, dice=dice)

    assert bool(bout.numbers("mira").bans) == bool(attack)
