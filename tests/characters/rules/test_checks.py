"""Checks, abilities, gates and the merits that they earn."""

import pytest

from campaigns.rules.house_rules import THREE_D6, HouseRules, Merits, XpFor
from campaigns.rules.refusals import Refusal
from characters.rules.checks import check_odds, check_skill, check_stat, gate_opens, try_ability
from characters.rules.experience import Merited
from characters.rules.mechanics import Ability, Chance, ChangeStat
from characters.rules.rest import recover
from characters.rules.skills import near_matches, raise_skill, strike_use
from characters.rules.specs import ThingKind
from characters.rules.stats import Stat
from tests.characters.rules.figures import (
    numbers,
    person,
    scene_of,
    skill,
    told,
    trait,
    weapon,
    worn,
)


@pytest.mark.parametrize(("second", "lifts"), [(14, False), (15, True)])
def test_e03_a_gate_sums_those_who_join(second, lifts):
    pair = [person(stats={"strength": 16}), person("bran", stats={"strength": second})]
    assert gate_opens(pair, Stat.STR, 30, HouseRules()) is lifts


@pytest.mark.parametrize(("score", "opens"), [(17, False), (18, True)])
def test_e04_a_gate_needs_strictly_more(score, opens):
    assert gate_opens([person(stats={"intelligence": score})], Stat.INT, 17, HouseRules()) is opens


def test_e14_every_use_counts():
    scene = scene_of(person(skills=(skill("pickpocket", 8),)), dice=[8, 9])
    assert [check_skill(scene, "mira", "pickpocket").passed for _ in "12"] == [True, False]
    assert scene["mira"].uses_of("pickpocket") == 2


def test_e15_a_tied_stat_adds_its_modifier():
    amulet = worn("amulet", ThingKind.OTHER, ChangeStat(Stat.DEX, 3))
    thief = person(skills=(skill("pickpocket", 8, stat=Stat.DEX),), things=(amulet,))
    scene = scene_of(thief, dice=[9, 10])
    assert [check_skill(scene, "mira", "pickpocket").passed for _ in "12"] == [True, False]


@pytest.mark.parametrize("new_skill", [1, 3])
def test_e16_a_skill_joins_when_first_tried(new_skill):
    scene = scene_of(person(), dice=[20], new_skill=new_skill)
    check_skill(scene, "mira", "fishing")
    assert scene["mira"].build.skill("fishing").value == new_skill
    assert scene["mira"].uses_of("fishing") == 1


def test_names_match_whatever_their_case_spacing_or_yo():
    scene = scene_of(person(), dice=[20, 20])
    check_skill(scene, "mira", "Плетение сетёй")
    check_skill(scene, "mira", " плетение  СЕТЕЙ")
    assert len(scene["mira"].build.skills) == 1
    assert scene["mira"].uses_of("плетение сетей") == 2


def test_a_stat_check_can_stand_in_for_a_skill():
    scene = scene_of(person(), dice=[14])
    assert check_stat(scene, "mira", Stat.DEX, bonus=2, skill="climbing").passed
    assert scene["mira"].uses_of("climbing") == 1


def test_check_die():
    assert check_odds(10, HouseRules()) == 0.5
    assert check_odds(4, HouseRules(check_die=THREE_D6)) == 4 / 216
    scene = scene_of(person(), dice=[4, 4, 5], check_die=THREE_D6)
    assert not check_stat(scene, "mira", Stat.WIS).passed


def test_a_weapon_skill_is_not_checked():
    with pytest.raises(Refusal, match="not checked"):
        check_skill(scene_of(person(things=(weapon("bow"),))), "mira", "bow")


def test_the_fainted_try_nothing():
    with pytest.raises(Refusal, match="faint"):
        check_stat(scene_of(person(hp=0, max_hp=10)), "mira", Stat.STR)


def test_an_ability_comes_up_at_or_under_its_chance():
    scene = scene_of(person(traits=(trait("small", Ability("hide", Chance(3, 6))),)), dice=[3, 4])
    assert [try_ability(scene, "mira", "Hide").passed for _ in "12"] == [True, False]


def test_a_skill_suggests_one_merit_between_rests():
    scene = scene_of(person(), dice=[1, 1, 1], merit_xp=25)
    check_skill(scene, "mira", "fishing")
    check_skill(scene, "mira", "fishing")
    assert [(merit.amount, merit.granted) for merit in told(scene, Merited)] == [(25, False)]
    recover(scene, "mira")
    check_skill(scene, "mira", "fishing")
    assert (len(told(scene, Merited)), scene["mira"].xp) == (2, 0)


@pytest.mark.parametrize(
    ("rules", "merits", "xp"),
    [
        ({"merits": Merits.AUTOMATIC}, 1, 10),
        ({"merits": Merits.OFF}, 0, 0),
        ({"merits": Merits.AUTOMATIC, "xp_for": XpFor.DEFEATED}, 0, 0),
    ],
)
def test_merits_by_house_rule(rules, merits, xp):
    scene = scene_of(person(), dice=[1], **rules)
    check_stat(scene, "mira", Stat.WIS)
    assert (len(told(scene, Merited)), scene["mira"].xp) == (merits, xp)


def test_the_gm_raises_a_skill_and_strikes_a_use():
    scene = scene_of(person(), dice=[20])
    check_skill(scene, "mira", "fishing")
    raise_skill(scene, "mira", "fishing", 2)
    strike_use(scene, "mira", "fishing")
    assert numbers(scene).skills["fishing"].value.total == 3
    assert scene["mira"].uses == ()


def test_near_matches():
    names = ["Swimming", "Rope climbing", "Riding"]
    assert near_matches("swiming", names) == ["Swimming"]
    assert near_matches("climb", names) == ["Rope climbing"]
    assert near_matches("alchemy", names) == []
