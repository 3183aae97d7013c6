"""Skills joining a sheet, counting their uses, and being set by the GM."""

from dataclasses import dataclass, replace
from difflib import SequenceMatcher

from campaigns.rules.facts import Fact, Who
from campaigns.rules.house_rules import HouseRules
from campaigns.rules.names import Key, fold, tidy
from campaigns.rules.refusals import Refusal, gettext_noop
from characters.rules.derive import derive, trimmed
from characters.rules.mechanics import MAX_SKILL
from characters.rules.scene import Scene
from characters.rules.sheet import Origin, SheetValue, Skill, added
from characters.rules.specs import SkillSpec

MAX_SKILLS = 300
NEAR = 0.7


@dataclass(frozen=True, slots=True)
class SkillJoined(Fact):
    who: Who
    skill: str
    value: int


@dataclass(frozen=True, slots=True)
class SkillSet(Fact):
    who: Who
    skill: str
    before: int
    after: int


@dataclass(frozen=True, slots=True)
class UseStruck(Fact):
    who: Who
    skill: str


def learn(scene: Scene, key: Key, spec: SkillSpec, origin: Origin | None = None) -> None:
    """Adds the skill to the sheet, unless one of that name is there."""
    sheet = scene[key]
    if sheet.build.skill(spec.name):
        return
    if len(sheet.build.skills) >= MAX_SKILLS:
        raise Refusal(gettext_noop("A sheet holds at most %(most)s skills."), most=MAX_SKILLS)
    skill = Skill(spec, scene.rules.new_skill, origin)
    sheet = scene.put(trimmed(sheet.rebuilt(skills=(*sheet.build.skills, skill)), scene.rules))
    value = derive(sheet, scene.rules).skills[fold(spec.name)].value.total
    scene.tell(SkillJoined(sheet.who, spec.name, value))


def as_if_tried(sheet: SheetValue, spec: SkillSpec, rules: HouseRules) -> SheetValue:
    """Returns the sheet as a first try of the library's skill would find it, for the odds."""
    if sheet.build.skill(spec.name):
        return sheet
    return sheet.rebuilt(skills=(*sheet.build.skills, Skill(spec, rules.new_skill)))


def ensure_skill(scene: Scene, key: Key, name: str) -> None:
    """Puts a skill on the sheet by its name alone, spelt as a trait or weapon spells it."""
    known = derive(scene[key], scene.rules).skills.get(fold(name))
    learn(scene, key, replace(known.spec, kind=known.kind) if known else SkillSpec(tidy(name)))


def count_use(scene: Scene, key: Key, name: str) -> None:
    sheet = scene[key]
    if sheet.build.listing:
        return
    folded = fold(name)
    # A skill that has uses is on the sheet already, which spares the search for it.
    if not any(used == folded for used, _ in sheet.uses):
        ensure_skill(scene, key, name)
        sheet = scene[key]
    scene.put(sheet.but(uses=added(sheet.uses, folded, 1)))


def strike_use(scene: Scene, key: Key, name: str) -> None:
    sheet = scene[key]
    skill = sheet.build.skill(name)
    if not skill or not sheet.uses_of(name):
        raise Refusal(gettext_noop("“%(skill)s” has no use to strike."), skill=name)
    scene.put(sheet.but(uses=added(sheet.uses, fold(name), -1)))
    scene.tell(UseStruck(sheet.who, skill.spec.name))


def with_skill_value(sheet: SheetValue, name: str, value: int) -> SheetValue:
    target = sheet.build.skill(name)
    value = min(MAX_SKILL, max(0, value))
    return sheet.rebuilt(
        skills=tuple(replace(s, value=value) if s is target else s for s in sheet.build.skills)
    )


def set_skill(scene: Scene, key: Key, name: str, value: int) -> None:
    """Sets a skill's lasting value for the GM. It refuses a value below a granted floor."""
    ensure_skill(scene, key, name)
    before = derive(scene[key], scene.rules).skills[fold(name)]
    sheet = scene.put(trimmed(with_skill_value(scene[key], name, value), scene.rules))
    after = derive(sheet, scene.rules).skills[fold(name)]
    if after.lasting > value:
        raise Refusal(
            gettext_noop("A trait or profession keeps “%(skill)s” at %(floor)s or more."),
            field="value",
            skill=after.spec.name,
            floor=after.lasting,
        )
    scene.tell(SkillSet(sheet.who, after.spec.name, before.lasting, after.lasting))


def raise_skill(scene: Scene, key: Key, name: str, by: int = 1) -> None:
    ensure_skill(scene, key, name)
    lasting = derive(scene[key], scene.rules).skills[fold(name)].lasting
    set_skill(scene, key, name, min(MAX_SKILL, lasting + by))


def near_matches(typed: str, names: list[str], most: int = 5) -> list[str]:
    """Returns the names that contain what was typed or are a typo from it, likeliest first."""
    wanted = fold(typed)

    def likeness(name: str) -> float:
        folded = fold(name)
        ratio = SequenceMatcher(None, wanted, folded).ratio()
        inside = wanted in folded or (len(folded) > 3 and folded in wanted)
        return 1 + ratio if inside else ratio

    scored = {name: likeness(name) for name in names} if wanted else {}
    near = (name for name in scored if scored[name] >= NEAR)
    return sorted(near, key=lambda name: -scored[name])[:most]
