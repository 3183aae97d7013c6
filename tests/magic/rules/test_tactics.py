"""Which spell the forecast picks."""

from dataclasses import replace

from campaigns.rules.house_rules import D6, HouseRules
from characters.rules.gains.appraisal import Appraisal
from characters.rules.mechanics import DamageType, Degree, Harm, Resistance
from characters.rules.sheet import Skill
from characters.rules.specs import SkillSpec
from magic.rules.casting import cast
from magic.rules.specs import SpellSpec, Working
from magic.rules.tactics import Repertoire, for_battle
from tests.characters.rules.figures import beast, person, scene_of
from tests.magic.spells.books import standard_spells

BOOK = standard_spells("en")


def picked(*sheets, spells=("spark", "mending", "fireball"), to_beat=0, scene=None):
    scene = scene or scene_of(*sheets)
    foes = [key for key, sheet in scene.sheets.items() if sheet.is_creature]
    friends = [key for key in scene.sheets if key not in foes]
    known = [BOOK[key] for key in spells]
    best = Repertoire(known, scene.rules).best_cast(
        Appraisal(scene, "mira", foes, friends), to_beat
    )
    return best and (best.spell.name, *best.targets)


def test_only_spells_that_may_change_a_fight_are_for_battle():
    spells = [BOOK[key] for key in ("spark", "mending", "far-sight", "pocket-star")]

    assert [spell.name for spell in for_battle(spells)] == ["Spark", "Mending"]


def test_an_area_spell_is_for_a_pack_and_a_cheap_one_for_a_weakling():
    assert picked(person(), beast(), beast("fox")) == ("Fireball", "wolf", "fox")
    assert picked(person(), beast(hp=2)) == ("Spark", "wolf")


def test_a_fainted_friend_is_healed_and_a_scratched_one_is_not():
    assert picked(person(mana=3), person("bo", hp=0, max_hp=12), beast()) == ("Mending", "bo")
    assert picked(person(mana=3), person("bo", hp=9, max_hp=12), beast()) == ("Spark", "wolf")


def test_nothing_is_cast_without_mana_or_when_the_weapon_is_better():
    assert picked(person(mana=0), beast()) is None
    assert picked(person(), beast(), to_beat=20) is None


def test_fire_is_not_wasted_on_the_immune_or_on_one_who_already_burns():
    imp = beast("imp", mechanics=(Resistance(DamageType.FIRE, Degree.IMMUNE),))
    scene = scene_of(person(), imp, beast(), beast("fox"), dice=[20, 1])
    cast(scene, "mira", BOOK["clinging-flame"], ["wolf"])

    assert picked(spells=["clinging-flame"], scene=scene) == ("Clinging flame", "fox")


def test_the_skill_in_a_school_counts_in_the_choice_as_it_does_in_the_roll():
    dart = SpellSpec("Dart", school="air", working=Working.ATTACK, mechanics=(Harm(D6),))
    flame = replace(dart, name="Flame", school="fire")
    scene = scene_of(person().rebuilt(skills=(Skill(SkillSpec("Fire"), 9),)), beast())
    scene.rules = HouseRules(schools_are_skills=True)
    schools = {"air": "Air", "fire": "Fire"}

    best = Repertoire([dart, flame], scene.rules, schools).best_cast(
        Appraisal(scene, "mira", ["wolf"], [])
    )

    assert best.spell == flame
