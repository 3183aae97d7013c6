"""Casting by the pure rules: mana, the ways of working, targets, mix-ups, XP and merits."""

import pytest

from campaigns.rules.house_rules import Merits
from campaigns.rules.refusals import Refusal
from characters.rules.durations import Duration, Span
from characters.rules.experience import Merited
from characters.rules.mechanics import Chance, ChangeStat, DamageType, Harm, Heal, MixUp, Resistance
from characters.rules.stats import Stat
from magic.rules.casting import MixUpRolled, SpellCast, cast, odds
from magic.rules.specs import Aim, SpellSpec, Working
from tests.characters.rules.figures import beast, d, numbers, person, scene_of, skill, told, trait

BOLT = SpellSpec(
    "Bolt", school="elements", cost=2, working=Working.ATTACK, mechanics=(Harm(d("d6")),)
)
DART = SpellSpec("Dart", cost=3, mechanics=(Harm(d("d4")),))
CURE = SpellSpec("Cure", cost=1, mechanics=(Heal(d("d8")),))
SLOW = SpellSpec(
    "Slow",
    school="elements",
    cost=3,
    working=Working.CHECK,
    mechanics=(ChangeStat(Stat.DEX, -6),),
    duration=Duration(Span.ROUNDS, 3),
)
BALL = SpellSpec(
    "Ball",
    cost=6,
    aim=Aim.SEVERAL,
    most_targets=3,
    save=Stat.DEX,
    mechanics=(Harm(d("2d6"), DamageType.FIRE),),
)
WARD = SpellSpec("Ward", aim=Aim.SELF, mechanics=(ChangeStat(Stat.DEX, 3),))
HEX = SpellSpec("Hex", group="control", mechanics=(ChangeStat(Stat.DEX, -6),))
MUDDLED = (trait("Muddled", MixUp(Chance(1, 6))),)
SCHOOLS = {"elements": "Elements"}


@pytest.mark.parametrize(("dice", "hp"), [([8], 12), ([9, 4], 8)])
def test_an_attack_spell_adds_int_and_is_paid_for_either_way(dice, hp):
    caster = person(stats={"intelligence": 17, "strength": 18})
    scene = scene_of(caster, beast(ac=10), dice=dice)

    cast(scene, "mira", BOLT, ["wolf"])

    assert (scene["wolf"].hp, scene["mira"].mana) == (hp, 8)


@pytest.mark.parametrize(("face", "ac"), [(12, 8), (13, 10)])
def test_a_checked_spell_leaves_its_effect_only_on_a_passed_check(face, ac):
    scene = scene_of(person(), beast(ac=10), dice=[face])

    cast(scene, "mira", SLOW, ["wolf"])

    assert (numbers(scene, "wolf").ac.total, scene["mira"].mana) == (ac, 7)


def test_an_area_spell_is_paid_and_rolled_once_and_resisted_one_by_one():
    salamander = beast("newt", mechanics=(Resistance(DamageType.FIRE),))
    scene = scene_of(person(), beast(), beast("fox"), salamander, dice=[20, 1, 20, 4, 5])

    cast(scene, "mira", BALL, ["wolf", "fox", "newt"])

    assert [scene[key].hp for key in ("wolf", "fox", "newt")] == [3, 8, 8]
    assert (scene["mira"].mana, scene["mira"].xp) == (4, 75 + 33 + 33)


@pytest.mark.parametrize(
    ("caster", "spell", "targets", "sentence"),
    [
        (person(mana=1), BOLT, ["wolf"], "takes 2 mana, and there is only 1"),
        (person(hp=0, max_hp=10), BOLT, ["wolf"], "deep faint"),
        (person(), BOLT, [], "Choose one target"),
        (person(), BOLT, ["wolf", "mira"], "Choose one target"),
        (person(), WARD, ["wolf"], "the caster alone"),
        (person(), BALL, [], "from 1 to 3 targets"),
        (person(), SpellSpec("Light", aim=Aim.NOBODY), ["wolf"], "takes no target"),
    ],
)
def test_a_refused_cast_changes_nothing(caster, spell, targets, sentence):
    scene = scene_of(caster, beast())

    with pytest.raises(Refusal, match=sentence):
        cast(scene, "mira", spell, targets)

    assert scene["mira"] == caster
    assert not scene.facts


@pytest.mark.parametrize(("dice", "spell", "mana"), [([1, 4], "Dart", 7), ([2, 15, 4], "Bolt", 8)])
def test_e38_a_mix_up_sends_off_the_other_spell(dice, spell, mana):
    scene = scene_of(person(traits=MUDDLED), beast(), dice=dice)

    cast(scene, "mira", BOLT, ["wolf"], known=[BOLT, DART])

    assert [fact.spell for fact in told(scene, SpellCast)] == [spell]
    assert (scene["mira"].mana, scene["wolf"].hp) == (mana, 8)


def test_a_mix_up_picks_at_random_among_the_spells_that_fit():
    scene = scene_of(person(traits=MUDDLED), beast(), dice=[1, 2, 5])

    cast(scene, "mira", BOLT, ["wolf"], known=[BOLT, DART, WARD, CURE])

    assert told(scene, MixUpRolled)[0].instead == "Cure"


def test_a_mix_up_with_nothing_that_fits_or_is_affordable_fizzles_and_is_paid_for():
    scene = scene_of(person(mana=2, traits=MUDDLED), beast(), dice=[1])

    assert not cast(scene, "mira", BOLT, ["wolf"], known=[BOLT, DART, WARD])

    assert (scene["mira"].mana, scene["wolf"].hp) == (0, 12)


def test_a_spell_suggests_one_merit_between_rests_and_none_for_damage():
    scene = scene_of(person(), beast(), dice=[2])

    cast(scene, "mira", WARD)
    cast(scene, "mira", WARD)
    cast(scene, "mira", DART, ["wolf"])

    assert [fact.deed for fact in told(scene, Merited)] == ["Ward"]


def test_a_failed_spell_earns_no_merit():
    scene = scene_of(person(), beast(), dice=[20], merits=Merits.AUTOMATIC)

    cast(scene, "mira", SLOW, ["wolf"])

    assert scene["mira"].xp == 0


@pytest.mark.parametrize(("are_skills", "worked", "uses"), [(False, False, 0), (True, True, 2)])
def test_schools_as_skills_help_both_kinds_of_roll_and_count_uses(are_skills, worked, uses):
    caster = person(skills=(skill("Elements", 6),))
    scene = scene_of(
        caster, beast(ac=10), dice=[9, *[1] * worked, 14], schools_are_skills=are_skills
    )

    assert cast(scene, "mira", BOLT, ["wolf"], schools=SCHOOLS) is worked
    assert cast(scene, "mira", SLOW, ["wolf"], schools=SCHOOLS) is worked
    assert scene["mira"].uses_of("Elements") == uses


@pytest.mark.parametrize("spell", [BOLT, SLOW])
def test_the_odds_shown_are_the_share_of_faces_that_work(spell):
    caster = person(stats={"intelligence": 15}, skills=(skill("Elements", 3),))

    def works(face):
        scene = scene_of(caster, beast(ac=13), dice=[face, 1], schools_are_skills=True)
        return cast(scene, "mira", spell, ["wolf"], schools=SCHOOLS)

    rules = scene_of(schools_are_skills=True).rules
    share = sum(map(works, range(1, 21))) / 20
    assert odds(caster, spell, rules, ac=13, school="Elements") == pytest.approx(share)


@pytest.mark.parametrize(
    ("spell", "target", "dice", "merits"),
    [
        (DART, "borin", [2], 0),
        (DART, "mira", [2], 0),
        (HEX, "borin", [], 0),
        (HEX, "wolf", [], 1),
        (CURE, "borin", [2], 1),
    ],
)
def test_harming_a_friend_earns_no_merit(spell, target, dice, merits):
    scene = scene_of(person(), person("borin", hp=5, max_hp=10), beast(), dice=dice)

    assert cast(scene, "mira", spell, [target])

    assert len(told(scene, Merited)) == merits
