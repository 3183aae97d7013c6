"""Levels and rest."""

import pytest

from campaigns.rules.house_rules import HouseRules
from campaigns.rules.refusals import Refusal
from characters.rules.levels import LevelTaken, begin, levels_due, take_levels, threshold
from characters.rules.mechanics import ChangeStat, GrantSkill
from characters.rules.rest import Rested, recover
from characters.rules.sheet import Profession
from characters.rules.skills import learn
from characters.rules.specs import ProfessionSpec, SkillKind, SkillSpec, StartingSkill, ThingKind
from characters.rules.stats import Stat
from characters.rules.traits import set_specialty
from tests.characters.rules.figures import d, numbers, person, scene_of, skill, told, trait, worn

WARRIOR = Profession(ProfessionSpec("warrior", all_weapons=3))
CIRCUS = Profession(
    ProfessionSpec("circus", skills=tuple(map(StartingSkill, ("rope", "jumping", "riding"))))
)


def values(scene, *names):
    return [numbers(scene).skills[name].value.total for name in names]


def test_e11_a_warrior_knows_every_weapon():
    scene = scene_of(person(profession=WARRIOR, xp=1001), dice=[1] * 4)
    for name in ("sword", "axe"):
        learn(scene, "mira", SkillSpec(name, kind=SkillKind.WEAPON))
    set_specialty(scene, "mira", "Sword")
    take_levels(scene, "mira")
    learn(scene, "mira", SkillSpec("halberd", kind=SkillKind.WEAPON))
    assert values(scene, "sword", "axe", "halberd") == [5, 3, 3]


def test_e12_the_specialty_grows_without_use():
    scene = scene_of(person(profession=CIRCUS, xp=501), dice=[1, 1])
    set_specialty(scene, "mira", "rope")
    assert values(scene, "rope", "jumping", "riding") == [3, 3, 3]
    take_levels(scene, "mira")
    assert values(scene, "rope", "jumping", "riding") == [4, 3, 3]


def test_the_specialty_is_a_skill_of_the_profession():
    with pytest.raises(Refusal, match="profession"):
        set_specialty(scene_of(person(profession=CIRCUS)), "mira", "sword")


@pytest.mark.parametrize(("needed", "grown", "kept"), [(3, [5, 2, 3], 2), (2, [5, 2, 4], 0)])
def test_e17_skills_grow_by_use(needed, grown, kept):
    skills = (skill("sword", 3), skill("swimming", 1), skill("riding", 3))
    mira = person(skills=skills, specialty="sword", xp=501)
    mira = mira.but(uses=(("sword", 5), ("swimming", 3), ("riding", 2)))
    scene = scene_of(mira, dice=[1, 1], uses_to_grow=needed)
    take_levels(scene, "mira")
    assert values(scene, "sword", "swimming", "riding") == grown
    assert (scene["mira"].uses_of("sword"), scene["mira"].uses_of("riding")) == (0, kept)


def test_a_floor_from_a_ring_is_not_learnt():
    ring = worn("ring", ThingKind.OTHER, GrantSkill("swimming", 15))
    scene = scene_of(person(things=(ring,), specialty="swimming", xp=501), dice=[1, 1])
    take_levels(scene, "mira")
    assert scene["mira"].build.skill("swimming").value == 2


def test_e18_xp_must_be_above_the_threshold():
    assert [levels_due(person(xp=xp), HouseRules()) for xp in (500, 501)] == [0, 1]
    with pytest.raises(Refusal, match="more than 500"):
        take_levels(scene_of(person(xp=500)), "mira")


def test_e20_several_levels_at_once():
    mira = person(hp=4, max_hp=10, xp=2100, profession=CIRCUS, specialty="rope")
    scene = scene_of(mira, dice=[2, 1, 4, 1, 6, 1])
    take_levels(scene, "mira")
    assert [level.hp.amount for level in told(scene, LevelTaken)] == [2, 4, 6]
    assert (scene["mira"].build.level, scene["mira"].hp, scene["mira"].mana) == (3, 16, 13)
    assert (numbers(scene).max_hp.total, values(scene, "rope")) == (22, [6])


def test_e21_steps_lengthen_past_the_table():
    assert [threshold(level, HouseRules()) for level in (8, 9, 10)] == [14000, 19000, 25000]
    assert threshold(2, HouseRules(level_table=(100,))) == 1200


def test_hp_and_mana_use_the_lasting_score():
    belt = worn("belt", ThingKind.OTHER, ChangeStat(Stat.CON, 9))
    hardy = trait("hardy", ChangeStat(Stat.CON, 3))
    mira = person(stats={"intelligence": 3}, things=(belt,), traits=(hardy,), xp=501)
    mira = begin(mira, HouseRules(start_hp=20, start_mana=5))
    assert (mira.hp, mira.mana) == (21, 2)

    scene = scene_of(mira, dice=[8, 1], hp_per_level=d("d8"), mana_per_level=d("d2"))
    take_levels(scene, "mira")
    assert (scene["mira"].hp, scene["mira"].mana) == (30, 3)


def test_a_rest_reports_what_was_regained():
    scene = scene_of(person(hp=9, max_hp=10, mana=2), dice=[5])
    recover(scene, "mira")
    assert [(rest.hp, rest.mana) for rest in told(scene, Rested)] == [(1, 8)]


def test_rest_by_house_rule():
    scene = scene_of(person(hp=0, max_hp=10, mana=2), dice=[3], rest_hp=None, rest_mana=d("d4"))
    recover(scene, "mira")
    assert (scene["mira"].hp, scene["mira"].mana) == (10, 5)


def test_a_rest_heals_at_least_one_but_not_the_dead():
    frail = person(hp=1, max_hp=9, mana=2, stats={"constitution": 3})
    scene = scene_of(frail, person("bran").but(hp=-1, dead=True), dice=[1])
    recover(scene, "mira", mana=False)
    recover(scene, "bran")
    assert (scene["mira"].hp, scene["mira"].mana, scene["bran"].hp) == (2, 2, -1)
