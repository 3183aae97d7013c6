"""Attacks, damage, death, and XP for damage."""

import pytest

from campaigns.rules.facts import Secrecy
from campaigns.rules.house_rules import HouseRules, Tie, XpFor
from campaigns.rules.refusals import Refusal
from characters.rules.applying import apply_mechanics
from characters.rules.health import heal, hurt, set_hp
from characters.rules.hitting import attack, hit_odds
from characters.rules.mechanics import DamageType, Degree, Harm, Resistance
from characters.rules.sheet import Life
from characters.rules.specs import Attack, SkillKind, ThingKind
from characters.rules.stats import Stat
from characters.rules.timing import leave_fight
from tests.characters.rules.figures import (
    beast,
    condition,
    d,
    numbers,
    person,
    scene_of,
    skill,
    trait,
    weapon,
    worn,
)

FIRE = DamageType.FIRE


def swing(scene, attacker, *targets, **options):
    return attack(scene, attacker, targets, numbers(scene, attacker).attacks[0], **options)


def wound(scene, damage, by="mira"):
    return hurt(scene, "wolf", damage, source=scene[by].who)


@pytest.mark.parametrize(("damage", "life"), [(3, "standing"), (4, "fainted"), (5, "dead")])
def test_e05_zero_is_a_faint_and_below_is_death(damage, life):
    scene = scene_of(person(hp=4))
    hurt(scene, "mira", damage)
    assert scene["mira"].life is Life(life)


@pytest.mark.parametrize(("damage", "life"), [(9, "fainted"), (10, "dead")])
def test_death_below(damage, life):
    scene = scene_of(person(hp=4), death_below=-5)
    hurt(scene, "mira", damage)
    assert scene["mira"].life is Life(life)


@pytest.mark.parametrize(("luck", "hp"), [(12, 0), (13, -5)])
def test_last_chance(luck, hp):
    scene = scene_of(person(hp=4), dice=[luck], last_chance=True)
    hurt(scene, "mira", 9)
    assert (scene["mira"].hp, scene["mira"].dead) == (hp, hp < 0)


def test_last_chance_is_not_for_the_fainted_or_for_creatures():
    scene = scene_of(person(hp=0, max_hp=4), beast(), last_chance=True)
    hurt(scene, "mira", 1)
    hurt(scene, "wolf", 13)
    assert scene["mira"].dead
    assert scene["wolf"].dead


def test_healing_wakes_stops_at_the_maximum_and_passes_the_dead_by():
    scene = scene_of(person(hp=0, max_hp=10))
    assert heal(scene, "mira", 50) == 10
    hurt(scene, "mira", 11)
    assert heal(scene, "mira", 50) == 0
    set_hp(scene, "mira", 1)
    assert scene["mira"].standing


def test_e26_a_dwarf_takes_half_of_fire():
    scene = scene_of(person(traits=(trait("dwarf", Resistance(FIRE)),)))
    hurt(scene, "mira", 7, FIRE)
    assert scene["mira"].hp == 7


@pytest.mark.parametrize(
    ("degrees", "lost"),
    [
        (["vulnerable"], 8),
        (["resists", "resists"], 2),
        (["resists", "vulnerable"], 4),
        (["vulnerable", "immune"], 0),
    ],
)
def test_resistances_stack_by_the_ruling(degrees, lost):
    mechanics = [Resistance(FIRE, Degree(degree)) for degree in degrees]
    scene = scene_of(person(traits=(trait("hide", *mechanics),)))
    hurt(scene, "mira", 4, FIRE)
    assert scene["mira"].hp == 10 - lost


def test_e27_a_roll_must_be_above_ac():
    mira = person(things=(worn("mail", ThingKind.ARMOUR, ac=14),))
    scene = scene_of(mira, beast(), dice=[15, 2, 14])
    assert [swing(scene, "wolf", "mira") for _ in "12"] == [["mira"], []]
    assert scene["mira"].hp == 8


def test_a_skill_bonus_counts_once_and_both_sides_count_a_use():
    archer = person(things=(weapon("bow"),), skills=(skill("bow", 12),))
    dodger = person(
        "bran",
        things=(worn("mail", ThingKind.ARMOUR, ac=15),),
        skills=(skill("dodge", 3, kind=SkillKind.DEFENCE),),
    )
    scene = scene_of(archer, dodger, dice=[12, 13, 1])
    assert [swing(scene, "mira", "bran") for _ in "12"] == [[], ["bran"]]
    assert (scene["mira"].uses_of("bow"), scene["bran"].uses_of("dodge")) == (2, 2)


def test_odds_follow_ties_and_naturals():
    assert hit_odds(0, 14, HouseRules()) == 0.3
    assert hit_odds(0, 14, HouseRules(tie=Tie.HITS)) == 0.35
    assert hit_odds(0, 25, HouseRules()) == 0
    assert hit_odds(0, 25, HouseRules(naturals=True)) == 0.05
    assert hit_odds(30, 10, HouseRules(naturals=True)) == 0.95


def test_a_feeble_blow_still_deals_one():
    weakling = person(stats={"strength": 3}, things=(weapon("stick", "1-3"),))
    scene = scene_of(weakling, beast(), dice=[20, 1])
    swing(scene, "mira", "wolf")
    assert scene["wolf"].hp == 11


def test_a_weapon_may_ignore_strength_and_add_its_own_harm():
    bow = weapon("crossbow", "1-6", Harm(d("1d4"), FIRE), ignores_strength=True)
    scene = scene_of(person(stats={"strength": 18}, things=(bow,)), beast(), dice=[20, 3, 2])
    swing(scene, "mira", "wolf")
    assert scene["wolf"].hp == 7


def test_a_breath_rolls_damage_once_and_allows_half():
    breath = Attack("breath", d("2d6"), damage_type=FIRE, area=True, save=Stat.DEX)
    party = [person(), person("bran"), person("ivo")]
    scene = scene_of(*party, beast(attack=breath), dice=[15, 15, 2, 12, 13, 3, 4])
    swing(scene, "wolf", "mira", "bran", "ivo")
    assert [scene[each.key].hp for each in party] == [7, 3, 10]


def test_a_bite_takes_one_living_target():
    scene = scene_of(person(), person("bran"), beast())
    with pytest.raises(Refusal, match="one target"):
        swing(scene, "wolf", "mira", "bran")
    hurt(scene, "mira", 99)
    with pytest.raises(Refusal, match="already dead"):
        swing(scene, "wolf", "mira")


@pytest.mark.parametrize(("rule", "xp"), [(True, 240), (False, 0)])
def test_e29_creatures_may_gain_xp(rule, xp):
    scene = scene_of(person(hp=20, xp=1200), beast("dragon"), creatures_gain_xp=rule)
    hurt(scene, "mira", 4, source=scene["dragon"].who)
    assert scene["dragon"].xp == xp


@pytest.mark.parametrize(("overkill", "last"), [(False, 17), (True, 50)])
def test_e30_shares_add_up_to_the_worth(overkill, last):
    scene = scene_of(person(), beast(), overkill_xp=overkill)
    assert [wound(scene, damage) for damage in (5, 5, 6)] == [41, 42, last]
    assert scene["mira"].xp == 83 + last
    assert scene["wolf"].dead


def test_healing_a_creature_does_not_renew_its_worth():
    scene = scene_of(person(), beast())
    for _ in range(3):
        wound(scene, 11)
        heal(scene, "wolf", 11)
    assert scene["mira"].xp == 100


def test_no_xp_for_ones_own_side_or_for_the_fallen():
    scene = scene_of(person(hp=0, max_hp=5), beast(), beast("cub"), creatures_gain_xp=True)
    assert (wound(scene, 3, by="cub"), wound(scene, 3)) == (0, 0)


def test_for_defeated_enemies_shares_are_paid_at_the_fall():
    scene = scene_of(person(), person("bran"), beast(), xp_for=XpFor.DEFEATED)
    wound(scene, 5)
    assert scene["mira"].xp == 0
    wound(scene, 7, by="bran")
    assert (scene["mira"].xp, scene["bran"].xp) == (41, 59)


def test_an_enemy_that_escapes_pays_nothing():
    scene = scene_of(person(), beast(), xp_for=XpFor.DEFEATED)
    wound(scene, 5)
    leave_fight(scene, "wolf")
    hurt(scene, "wolf", 20)
    assert scene["mira"].xp == 0


def test_xp_from_hidden_numbers_waits_for_the_end_of_the_fight():
    scene = scene_of(person(), beast(secrecy=Secrecy.WORDS), round=1)
    wound(scene, 6)
    assert scene["mira"].xp == 0
    leave_fight(scene, "mira")
    assert (scene["mira"].xp, scene["mira"].held_xp) == (50, 0)


def test_a_fireball_is_rolled_once_and_earns_target_by_target():
    salamander = beast("newt", mechanics=(Resistance(FIRE),))
    scene = scene_of(person(), beast(), salamander, dice=[6])
    fireball = condition("fireball", Harm(d("1d6"), FIRE))
    assert apply_mechanics(scene, fireball, ["wolf", "newt"], source="mira") == 50 + 25
    assert scene["wolf"].build.effects == ()
