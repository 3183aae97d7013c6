"""Scores, AC and bonuses follow from base values."""

import pytest

from campaigns.rules.house_rules import WeaponBonus
from campaigns.rules.refusals import Refusal
from characters.rules.applying import apply_mechanics, end_effect
from characters.rules.health import hurt
from characters.rules.mechanics import (
    Chance,
    ChangeNumber,
    ChangeSkill,
    ChangeStat,
    Emotion,
    ExtraAttacks,
    GrantSkill,
    MindControl,
    MixUp,
    Number,
)
from characters.rules.sheet import Race
from characters.rules.specs import Perk, RaceSpec, SkillKind, ThingKind
from characters.rules.stats import Stat, Stats, modifier
from characters.rules.things import gain_thing, take_off, wear
from characters.rules.traits import gain_trait, set_race
from tests.characters.rules.figures import (
    beast,
    condition,
    numbers,
    person,
    scene_of,
    skill,
    trait,
    weapon,
    worn,
)

PLATE = worn("plate", ThingKind.ARMOUR, ac=17)
SHIELD = worn("shield", ThingKind.SHIELD, ac=1)
AMULET = worn("amulet", ThingKind.OTHER, ChangeStat(Stat.DEX, 3))
SLOWED = condition("slowed", ChangeStat(Stat.DEX, -6))


def test_e02_three_points_are_worth_one():
    scores = (3, 7, 8, 10, 11, 13, 14, 16, 17, 20)
    assert [modifier(score) for score in scores] == [-3, -2, -1, -1, 0, 0, 1, 1, 2, 3]


def test_e06_ac_is_worked_out_from_the_score_in_force():
    scene = scene_of(person(stats={"dexterity": 16}, things=(PLATE, SHIELD, AMULET)))
    apply_mechanics(scene, SLOWED, ["mira"])
    assert (numbers(scene).score(Stat.DEX), numbers(scene).ac.total) == (13, 18)
    assert [term.amount for term in numbers(scene).ac.terms] == [17, 1, 0]

    end_effect(scene, "mira", "Slowed")
    assert (numbers(scene).score(Stat.DEX), numbers(scene).ac.total) == (19, 20)


@pytest.mark.parametrize(("bare_ac", "ac"), [(10, 11), (8, 9)])
def test_a_shield_needs_no_armour(bare_ac, ac):
    assert numbers(scene_of(person(things=(SHIELD,)), bare_ac=bare_ac)).ac.total == ac


def test_e08_a_trait_brings_its_price():
    scene = scene_of(person())
    gain_trait(scene, "mira", trait("fears the dark", price=(ChangeStat(Stat.STR, 3),)))
    assert numbers(scene).score(Stat.STR) == 15
    assert numbers(scene).attack("hands").damage.total == 1


def test_e09_the_knife_thrower():
    scene = scene_of(person(stats={"strength": 14}, things=(weapon("knife throwing"),)))
    thrower = trait("thrower", GrantSkill("Knife  Throwing", 12), price=(ChangeStat(Stat.STR, -5),))
    gain_trait(scene, "mira", thrower)
    knives = numbers(scene).attack("knife throwing")
    assert (numbers(scene).score(Stat.STR), knives.to_hit.total, knives.damage.total) == (9, 4, -1)


def test_a_price_may_not_take_a_stat_below_one():
    scene = scene_of(person(stats={"strength": 5}))
    with pytest.raises(Refusal, match="below 1"):
        gain_trait(scene, "mira", trait("frail", price=(ChangeStat(Stat.STR, -5),)))


def test_a_race_is_priced_as_a_whole():
    inborn = trait("shy", ChangeStat(Stat.DEX, 1), price=(ChangeStat(Stat.STR, 3),))
    scene = scene_of(person())
    set_race(scene, "mira", Race(RaceSpec("Toad", "", (inborn.spec,), (ChangeStat(Stat.STR, 1),))))
    assert (numbers(scene).score(Stat.STR), numbers(scene).score(Stat.DEX)) == (13, 13)
    with pytest.raises(Refusal, match="comes with the race"):
        gain_trait(scene, "mira", inborn)


def test_an_effect_never_takes_a_score_below_one():
    scene = scene_of(person(stats={"dexterity": 3}))
    apply_mechanics(scene, SLOWED, ["mira"])
    assert numbers(scene).score(Stat.DEX) == 1


@pytest.mark.parametrize(("value", "bonus"), [(12, 4), (11, 3), (2, 0)])
def test_e13_a_weapon_skill_gives_a_third(value, bonus):
    scene = scene_of(person(things=(weapon("bow"),), skills=(skill("bow", value),)))
    assert numbers(scene).attack("bow").to_hit.total == bonus


@pytest.mark.parametrize(
    ("rule", "for_damage", "bonuses"),
    [
        (WeaponBonus.TO_HIT, True, (4, 0)),
        (WeaponBonus.TO_DAMAGE, False, (0, 4)),
        (WeaponBonus.BOTH, False, (4, 4)),
        (WeaponBonus.CHOICE, False, (4, 0)),
        (WeaponBonus.CHOICE, True, (0, 4)),
    ],
)
def test_weapon_bonus(rule, for_damage, bonuses):
    scene = scene_of(person(things=(weapon("bow"),), skills=(skill("bow", 12),)), weapon_bonus=rule)
    bow = numbers(scene).attack("bow", for_damage=for_damage)
    assert (bow.to_hit.total, bow.damage.total) == bonuses


def test_a_keen_weapon_helps_only_its_own_attacks():
    keen = weapon("sword", "1-8", ChangeNumber(Number.TO_HIT, 2))
    blessed = trait("blessed", ChangeNumber(Number.TO_HIT, 1), ChangeNumber(Number.DAMAGE, 3))
    derived = numbers(scene_of(person(things=(keen, weapon("bow")), traits=(blessed,))))
    assert [(a.to_hit.total, a.damage.total) for a in derived.attacks] == [(3, 3), (1, 3), (1, 3)]


def test_only_the_best_defence_skill_counts():
    skills = (skill("dodge", 7, kind=SkillKind.DEFENCE), skill("parry", 4, kind=SkillKind.DEFENCE))
    assert numbers(scene_of(person(skills=skills))).ac.total == 12


def test_a_granted_value_is_a_floor_and_a_bonus_adds():
    traits = (trait("a", GrantSkill("swim", 5)), trait("b", ChangeSkill("swim", 2)))
    for learnt, value in [(1, 7), (8, 10)]:
        scene = scene_of(person(traits=traits, skills=(skill("swim", learnt),)))
        assert numbers(scene).skills["swim"].value.total == value


@pytest.mark.parametrize(("value", "extra"), [(8, 0), (9, 1)])
def test_a_skill_gives_mechanics_from_a_value_up(value, extra):
    sword = skill("sword", value, perks=(Perk(9, (ExtraAttacks(),)),))
    assert numbers(scene_of(person(skills=(sword,)))).extra_attacks == extra


def test_e22_an_amulet_works_only_while_worn():
    scene = scene_of(person())
    key = gain_thing(scene, "mira", AMULET.spec).key
    assert numbers(scene).ac.total == 10
    wear(scene, "mira", key)
    assert numbers(scene).ac.total == 11
    take_off(scene, "mira", key)
    assert numbers(scene).ac.total == 10


def test_things_and_effects_of_one_name_count_once():
    scene = scene_of(
        person(things=(AMULET, worn("Amulet", ThingKind.OTHER, *AMULET.spec.mechanics)))
    )
    apply_mechanics(scene, SLOWED, ["mira"])
    apply_mechanics(scene, SLOWED, ["mira"])
    assert numbers(scene).score(Stat.DEX) == 9


def test_a_rise_of_the_maximum_leaves_the_value_and_a_fall_trims_it():
    scene = scene_of(person())
    apply_mechanics(scene, condition("up", ChangeNumber(Number.MAX_HP, 5)), ["mira"])
    assert (scene["mira"].hp, numbers(scene).max_hp.total) == (10, 15)
    down = condition("down", ChangeNumber(Number.MAX_HP, -50), ChangeNumber(Number.MAX_MANA, -4))
    apply_mechanics(scene, down, ["mira"])
    assert (scene["mira"].hp, scene["mira"].mana) == (1, 6)


def test_mechanics_of_the_mind():
    scene = scene_of(person())
    charm = condition("charm", Emotion("love"), MindControl(), MixUp(Chance(1, 6)))
    apply_mechanics(scene, charm, ["mira"])
    derived = numbers(scene)
    assert (derived.emotions, derived.mind_controlled) == (("love",), True)
    assert derived.mix_up == Chance(1, 6)


def test_listed_numbers_are_final_until_a_stat_changes():
    scene = scene_of(beast(ac=13, stats=Stats(strength=20, dexterity=17)))
    assert numbers(scene, "wolf").ac.total == 13
    assert numbers(scene, "wolf").attacks[0].damage.total == 0

    apply_mechanics(scene, condition("weak", *SLOWED.mechanics, ChangeStat(Stat.STR, -3)), ["wolf"])
    assert numbers(scene, "wolf").ac.total == 11
    assert numbers(scene, "wolf").attacks[0].damage.total == -1


def test_a_wound_derives_nothing_anew():
    scene = scene_of(person())
    before = numbers(scene)
    hurt(scene, "mira", 3)
    assert numbers(scene) is before
