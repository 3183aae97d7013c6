"""Sheets and scenes for the tests of the pure rules."""

from campaigns.rules.dice import Dice, ScriptedRoller
from campaigns.rules.facts import Secrecy, Who
from campaigns.rules.house_rules import HouseRules
from characters.rules.derive import derive
from characters.rules.durations import UNTIL_REMOVED
from characters.rules.scene import Scene
from characters.rules.sheet import Build, Listing, SheetValue, Skill, Thing, Trait, creature
from characters.rules.specs import (
    Attack,
    ConditionSpec,
    SkillSpec,
    ThingKind,
    ThingSpec,
    TraitSpec,
)
from characters.rules.stats import Stats

d = Dice.parse


def person(key="mira", *, hp=10, max_hp=None, mana=10, xp=0, stats=None, **build):
    build = Build(stats=Stats(**(stats or {})), base_hp=max_hp or hp, base_mana=10, **build)
    return SheetValue(Who(key, key.title()), build, hp=hp, mana=mana, xp=xp)


def beast(key="wolf", *, hp=12, ac=10, worth=100, attack=None, secrecy=Secrecy.OPEN, **listing):
    listing = Listing(ac, worth, (attack or Attack("teeth", d("1-3")),), **listing)
    return creature(Who(key, key.title(), secrecy), listing, hp=hp)


def scene_of(*sheets, dice=(), round=0, **rules):
    return Scene(HouseRules(**rules), ScriptedRoller(dice), sheets, round=round)


def numbers(scene, key="mira"):
    return derive(scene[key], scene.rules)


def told(scene, kind):
    return [fact for fact in scene.facts if isinstance(fact, kind)]


def worn(name, kind=ThingKind.OTHER, *mechanics, **spec):
    return Thing(name, ThingSpec(name, kind=kind, mechanics=mechanics, **spec), worn=True)


def weapon(name, damage="1-6", *mechanics, **spec):
    return worn(name, ThingKind.WEAPON, *mechanics, damage=d(damage), **{"skill": name, **spec})


def skill(name, value, **spec):
    return Skill(SkillSpec(name, **spec), value)


def trait(name, *mechanics, price=()):
    return Trait(TraitSpec(name, mechanics=mechanics, price=price))


def condition(name, *mechanics, duration=UNTIL_REMOVED):
    return ConditionSpec(name, mechanics=mechanics, duration=duration)
