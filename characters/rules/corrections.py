"""Putting right a mistyped skill or a mistaken specialty."""

from dataclasses import dataclass, replace

from campaigns.rules.facts import Fact, Who
from campaigns.rules.house_rules import HouseRules
from campaigns.rules.names import Key, fold
from campaigns.rules.refusals import Refusal, Stale, gettext_noop
from characters.rules.derive import derive, trimmed
from characters.rules.scene import Scene
from characters.rules.sheet import SheetValue, Skill, added
from characters.rules.skills import raise_skill, set_skill, with_skill_value
from characters.rules.traits import set_specialty


@dataclass(frozen=True, slots=True)
class SkillRemoved(Fact):
    who: Who
    skill: str


@dataclass(frozen=True, slots=True)
class SkillRenamed(Fact):
    who: Who
    before: str
    after: str


@dataclass(frozen=True, slots=True)
class SpecialtyChanged(Fact):
    who: Who
    skill: str


def is_removable(sheet: SheetValue, name: str, rules: HouseRules) -> bool:
    """Tells whether a skill can go. The specialty, or one that a mechanic names, would return."""
    special = fold(name) == fold(sheet.build.specialty)
    return not special and fold(name) not in derive(_without(sheet, name), rules).skills


def require_removable(scene: Scene, key: Key, name: str) -> Skill:
    if not is_removable(scene[key], name, scene.rules):
        raise Refusal(
            gettext_noop(
                "“%(skill)s” is the specialty, or comes with a profession, trait or thing. "
                "Change that first."
            ),
            skill=name,
        )
    if skill := scene[key].build.skill(name):
        return skill
    raise Stale(gettext_noop("“%(skill)s” is no longer on the sheet."), skill=name)


def remove_skill(scene: Scene, key: Key, name: str) -> None:
    skill = require_removable(scene, key, name)
    sheet = scene.put(trimmed(_without(scene[key], name), scene.rules))
    scene.tell(SkillRemoved(sheet.who, skill.spec.name))


def rename_skill(scene: Scene, key: Key, name: str, new_name: str) -> None:
    """Renames a skill. If that name is taken, the two merge: uses add up, the higher value wins."""
    old, uses = require_removable(scene, key, name), scene[key].uses_of(name)
    if new_name == old.spec.name:
        raise Refusal(gettext_noop("The sheet already says so."), field="new_name")
    sheet = _without(scene[key], name)
    if twin := sheet.build.skill(new_name):
        new_name = twin.spec.name
        sheet = with_skill_value(sheet, new_name, max(twin.value, old.value))
    else:
        renamed = Skill(replace(old.spec, name=new_name), old.value)
        sheet = sheet.rebuilt(skills=(*sheet.build.skills, renamed))
    scene.put(trimmed(sheet.but(uses=added(sheet.uses, fold(new_name), uses)), scene.rules))
    scene.tell(SkillRenamed(sheet.who, old.spec.name, new_name))


def specialty_points(sheet: SheetValue, rules: HouseRules) -> int:
    """Returns what levels can have added to the specialty: one each, above where it started."""
    name = fold(sheet.build.specialty)
    if not sheet.build.skill(name):
        return 0
    now = derive(sheet, rules).skills[name].lasting
    start = derive(with_skill_value(sheet, name, rules.new_skill), rules).skills[name].lasting
    return max(0, min(sheet.build.level, now - start))


def change_specialty(scene: Scene, key: Key, name: str, *, move_points: bool) -> None:
    before = scene[key]
    old = before.build.specialty
    if fold(name) == fold(old):
        raise Refusal(gettext_noop("The sheet already says so."), field="specialty")
    set_specialty(scene, key, name)
    scene.tell(SpecialtyChanged(before.who, scene[key].build.specialty))
    if move_points and (points := specialty_points(before, scene.rules)):
        set_skill(scene, key, old, derive(before, scene.rules).skills[fold(old)].lasting - points)
        raise_skill(scene, key, name, points)


def _without(sheet: SheetValue, name: str) -> SheetValue:
    others = tuple(skill for skill in sheet.build.skills if fold(skill.spec.name) != fold(name))
    return sheet.rebuilt(skills=others).but(
        uses=added(sheet.uses, fold(name), -sheet.uses_of(name))
    )
