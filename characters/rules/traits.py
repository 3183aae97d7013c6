"""A character's race, traits and profession, and the stat points that they cost."""

from dataclasses import dataclass

from campaigns.rules.facts import Fact, Who
from campaigns.rules.names import Key, fold
from campaigns.rules.refusals import Refusal, gettext_noop
from characters.rules.derive import derive, trimmed
from characters.rules.scene import Scene
from characters.rules.sheet import Profession, Race, SheetValue, Trait
from characters.rules.specs import SkillKind
from characters.rules.stats import LOWEST_SCORE

MAX_TRAITS = 50


@dataclass(frozen=True, slots=True)
class TraitChanged(Fact):
    who: Who
    trait: str
    gained: bool


def set_race(scene: Scene, key: Key, race: Race | None) -> None:
    _become(scene, scene[key].rebuilt(race=race))


def gain_trait(scene: Scene, key: Key, trait: Trait) -> None:
    """Adds a trait, in place of any of the same name or any earlier revision of itself."""
    sheet = scene[key]

    def same(other: Trait) -> bool:
        if trait.origin and other.origin and trait.origin.key == other.origin.key:
            return True
        return fold(other.spec.name) == fold(trait.spec.name)

    others = tuple(other for other in sheet.build.traits if not same(other))
    if len(others) >= MAX_TRAITS:
        raise Refusal(gettext_noop("A sheet holds at most %(most)s traits."), most=MAX_TRAITS)
    inborn = sheet.build.race.spec.traits if sheet.build.race else ()
    if len(others) == len(sheet.build.traits) and any(same(Trait(spec)) for spec in inborn):
        raise Refusal(
            gettext_noop("“%(trait)s” already comes with the race."), trait=trait.spec.name
        )
    _become(scene, sheet.rebuilt(traits=(*others, trait)))
    scene.tell(TraitChanged(sheet.who, trait.spec.name, gained=True))


def lose_trait(scene: Scene, key: Key, name: str) -> None:
    sheet = scene[key]
    others = tuple(trait for trait in sheet.build.traits if fold(trait.spec.name) != fold(name))
    if len(others) == len(sheet.build.traits):
        raise Refusal(gettext_noop("The trait “%(trait)s” is not on the sheet."), trait=name)
    _become(scene, sheet.rebuilt(traits=others))
    scene.tell(TraitChanged(sheet.who, name, gained=False))


def set_profession(scene: Scene, key: Key, profession: Profession | None) -> None:
    """Changes the profession. The specialty stays if the new profession has that skill."""
    sheet = scene[key].rebuilt(profession=profession)
    if not _may_specialise(scene, sheet, sheet.build.specialty):
        sheet = sheet.rebuilt(specialty="")
    _become(scene, sheet)


def swap_version(scene: Scene, key: Key, new: Race | Trait | Profession) -> None:
    """Replaces a race, trait or profession with another version of the same library entry."""
    if isinstance(new, Race):
        set_race(scene, key, new)
    elif isinstance(new, Profession):
        set_profession(scene, key, new)
    else:
        entry = new.origin and new.origin.key
        held = scene[key].build.traits
        traits = tuple(new if old.origin and old.origin.key == entry else old for old in held)
        _become(scene, scene[key].rebuilt(traits=traits))


def set_specialty(scene: Scene, key: Key, skill: str) -> None:
    """Makes a skill of the profession the specialty. A weapon skill must be learnt first."""
    if not _may_specialise(scene, scene[key], skill):
        raise Refusal(
            gettext_noop("The specialty must be one of the profession's skills."), field="specialty"
        )
    name = derive(scene[key], scene.rules).skills[fold(skill)].spec.name
    scene.put(scene[key].rebuilt(specialty=name))


def _may_specialise(scene: Scene, sheet: SheetValue, name: str) -> bool:
    if not sheet.build.profession:
        return False
    spec = sheet.build.profession.spec
    skill = derive(sheet, scene.rules).skills.get(fold(name))
    if spec.all_weapons and skill and skill.kind is SkillKind.WEAPON:
        return True
    return any(fold(starting.name) == fold(name) for starting in spec.skills)


def _become(scene: Scene, sheet: SheetValue) -> None:
    before = derive(scene[sheet.key], scene.rules).lasting_scores
    for stat, score in derive(sheet, scene.rules).lasting_scores.items():
        if score < min(LOWEST_SCORE, before[stat]):
            raise Refusal(
                gettext_noop("That would take a stat to %(score)s, and none may go below 1."),
                score=score,
            )
    scene.put(trimmed(sheet, scene.rules))
