"""A paper sheet read against the library: what is known, what is new, and what cannot be used."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, TypeVar

from django.utils.text import capfirst
from django.utils.translation import gettext as _
from pydantic import ValidationError

from campaigns.core.viewer import Viewer
from campaigns.library.kinds import Kind, Listed
from campaigns.rules.facts import Who
from campaigns.rules.house_rules import AcDisplay
from campaigns.rules.names import MAX_NAME, fold, new_key
from campaigns.rules.refusals import Refusal
from characters.kinds import PROFESSION, RACE, SKILL, TRAIT
from characters.rules.creation import best_in_use
from characters.rules.derive import derive
from characters.rules.mechanics import MAX_SKILL
from characters.rules.sheet import (
    Build,
    Origin,
    Profession,
    Race,
    SheetValue,
    Skill,
    Trait,
)
from characters.rules.specs import (
    ProfessionSpec,
    RaceSpec,
    SkillKind,
    SkillSpec,
    TraitSpec,
)
from characters.rules.things import MAX_THINGS
from characters.rules.typed_lists import (
    callings_of,
    lines_of,
)
from characters.sheets.scenes import origin_of
from combat.companions.actions import MAX_COMPANIONS
from combat.kinds import CREATURE
from combat.rules.creatures import CreatureSpec
from exchange.character_files.spells import ExportedTopic
from exchange.lists.stat_lines import stat_lines_in
from exchange.paper import inventing
from exchange.paper.fitting import fitted, misfits, oddities
from exchange.paper.matching import Matching, Unusable, named_item
from exchange.paper.sheet import Paper
from exchange.paper.things import things_in
from magic.kinds import SPELL
from magic.rules.research import FIRST_POINTS, MAX_POINTS
from magic.rules.specs import SpellSpec

T = TypeVar("T")
MAX_LINES = 100
UNLISTED_HP = 4  # of a companion whose numbers nobody gives


@dataclass(frozen=True, slots=True)
class Pet:
    name: str
    spec: CreatureSpec
    origin: Origin | None = None
    has_numbers: bool = True


@dataclass(slots=True)
class Copy:
    """All that approval would make. With any of `faults`, each by its field, it is refused."""

    sheet: SheetValue
    spells: list[SpellSpec] = field(default_factory=list)
    topics: list[ExportedTopic] = field(default_factory=list)
    pets: list[Pet] = field(default_factory=list)
    known: list[Listed[Any]] = field(default_factory=list)
    invented: list[tuple[Kind[Any], Any]] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    faults: list[tuple[str, str]] = field(default_factory=list)


def read_paper(viewer: Viewer, paper: Paper) -> Copy:
    """Reads it against what this viewer sees of the library. It never refuses."""
    return _Reading(viewer, paper).finish()


class _Reading:
    def __init__(self, viewer: Viewer, paper: Paper) -> None:
        self.viewer, self.paper, self.rules = viewer, paper, viewer.house_rules
        who, build = Who(new_key(), paper.name), Build(paper.stats, level=paper.level)
        sheet = SheetValue(who, build, paper.hp, paper.mana, paper.xp, coins=paper.coins)
        self.library = library = Matching(viewer)
        self.copy = Copy(
            sheet, known=library.known, invented=library.invented, remarks=library.remarks
        )
        self.typed_skills: dict[str, int] = {}

    def finish(self) -> Copy:
        paper, copy, rules = self.paper, self.copy, self.rules
        race, profession = self._race(), self._profession()
        inborn = {fold(trait.name) for trait in race.spec.traits} if race else set()
        traits = [
            one for one in self._each("traits", self._trait) if fold(one.spec.name) not in inborn
        ]
        things = [
            thing
            for stack in self._each("things", partial(things_in, self.library))
            for thing in stack
        ]
        if len(things) > MAX_THINGS:
            too_many = _("A sheet holds at most %(most)s kinds of things.") % {"most": MAX_THINGS}
            copy.faults.append(("things", too_many))
            things = []
        worn = {thing.key for thing in best_in_use(things)}
        skills = self._each("skills", self._skill)
        special = self.library.find(SKILL, paper.specialty)
        sheet = copy.sheet.rebuilt(
            race=race,
            profession=profession,
            specialty=special.spec.name if special else paper.specialty,
            traits=tuple({fold(one.spec.name): one for one in traits}.values()),
            things=tuple(replace(thing, worn=thing.key in worn) for thing in things),
            skills=tuple(skills),
        )
        copy.sheet = fitted(self._with_granted_skills(sheet), paper, self.typed_skills, rules)
        copy.spells = list(dict.fromkeys(self._each("spells", self._spell)))
        copy.topics = self._each("research", self._topic)
        copy.pets = self._each("companions", self._pet, MAX_COMPANIONS)
        if (copy.spells or copy.topics) and not (profession and profession.spec.casts):
            barred = _("This profession casts no spells. Name one that does, or invent your own.")
            copy.faults.append(("profession", barred))
        if profession and profession.spec.has_skills and not sheet.build.specialty:
            copy.remarks.append(_("No specialty is named. The next level will wait for one."))
        elif sheet.build.specialty and not (special or fold(paper.specialty) in self.typed_skills):
            unknown = _("The specialty “%(name)s” is no skill here. Name a skill, such as “sword”.")
            copy.remarks.append(unknown % {"name": paper.specialty})
        copy.remarks[:0] = [
            *misfits(copy.sheet, paper, self.typed_skills, rules),
            *oddities(copy.sheet, rules),
        ]
        return copy

    def _each(self, list_name: str, read: Callable[[str], T], most: int = MAX_LINES) -> list[T]:
        typed, found = getattr(self.paper, list_name), []
        lines = lines_of(typed, by_commas=list_name != "companions")
        if len(lines) > most:
            too_many = _("This list holds at most %(most)s. Remove the rest.") % {"most": most}
            self.copy.faults.append((list_name, too_many))
            return []
        for line in lines:
            try:
                found.append(read(line))
            except (Unusable, Refusal, ValidationError) as error:
                cause = (
                    str(error) if isinstance(error, Unusable) else _("A number is out of range.")
                )
                said = _("“%(line)s”: %(cause)s") % {"line": line[:MAX_NAME], "cause": cause}
                self.copy.faults.append((list_name, said))
        return found

    def _as_listed(self, kind: Kind[Any], name: str) -> str:
        return next((one for one in callings_of(name) if self.library.find(kind, one)), name)

    def _race(self) -> Race | None:
        name = self._as_listed(RACE, self.paper.race)
        return (
            Race(*self.library.take(RACE, name, lambda: RaceSpec(capfirst(name)))) if name else None
        )

    def _profession(self) -> Profession | None:
        name = self._as_listed(PROFESSION, self.paper.profession)
        casts = bool(self.paper.spells or self.paper.research)
        if not name:
            return None
        return Profession(
            *self.library.take(
                PROFESSION, name, lambda: ProfessionSpec(capfirst(name), casts=casts)
            )
        )

    def _trait(self, line: str) -> Trait:
        item = named_item(line)

        def invent() -> TraitSpec:
            return self.library.noting(*inventing.trait(item, self.library.description(item)))

        return Trait(*self.library.take(TRAIT, item.whole, invent))

    def _skill(self, line: str) -> Skill:
        item = named_item(re.sub(r" ?\+ ?(?=\d+$)", " ", line))  # “herbalism +3”
        if item.number is None or item.number > MAX_SKILL:
            sentence = _("A skill needs a value from 0 to %(most)s, as in “sword 7”.")
            raise Unusable(sentence % {"most": MAX_SKILL})
        name = item.name
        sort = None if self.library.find(SKILL, name) else self.library.sort_of(SKILL, name)
        if sort and sort.spec.kind is SkillKind.WEAPON and sort.row.folded not in self.typed_skills:
            name = sort.spec.name  # or the weapon, which builds on that sort, would not use it
            self.library.note_sort(item, name)
        spec, origin = self.library.take(SKILL, name, lambda: SkillSpec(item.name, item.about))
        if fold(spec.name) in self.typed_skills:
            raise Unusable(_("This skill is listed twice."))
        self.typed_skills[fold(spec.name)] = item.number
        return Skill(spec, item.number, origin)

    def _with_granted_skills(self, sheet: SheetValue) -> SheetValue:
        """Adds those that a profession or a trait grants, since their perks change numbers too."""
        granted = (
            Skill(entry.spec, self.rules.new_skill, origin_of(entry))
            for name, skill in derive(sheet, self.rules).skills.items()
            if name not in self.typed_skills and skill.kind is not SkillKind.WEAPON
            if (entry := self.library.find(SKILL, name)) and entry.row.folded == name
            if not entry.row.hidden
        )
        return sheet.rebuilt(skills=(*sheet.build.skills, *granted))

    def _spell(self, line: str) -> SpellSpec:
        item = named_item(line)
        name = item.whole if self.library.find(SPELL, item.whole) else item.name

        def invent() -> SpellSpec:
            said = self.library.description(item)
            return self.library.noting(inventing.spell(item, said, self.paper.name), said.left)

        spec, origin = self.library.take(SPELL, name, invent)
        if origin and item.about:
            self.library.note_unread(item)
        if spec.level > self.paper.level:
            above = _("“%(name)s” is a spell of level %(level)s.")
            self.copy.remarks.append(above % {"name": spec.name, "level": spec.level})
        return spec

    def _topic(self, line: str) -> ExportedTopic:
        item = named_item(re.sub(r"(?<=\d) ?(?:/|of|из) ?\d+\b", "", line, count=1))  # “4 of 10”
        points = FIRST_POINTS if item.number is None else item.number
        if not FIRST_POINTS <= points <= MAX_POINTS:
            raise Unusable(_("A number is out of range."))
        return ExportedTopic(item.name, item.about or item.name, points)

    def _pet(self, line: str) -> Pet:
        item = named_item(line)
        name = item.whole[:1].upper() + item.whole[1:]
        if re.search(r"\d", item.about):
            figures = re.sub(r"^[^\d(]+\((.+)\)$", r"\1", item.about)  # after “war dog”
            labelled = re.sub(r"(\d+) (hp|хп|жо|хит\w*)\b(?! ?\d)", r"hp \1", figures, flags=re.I)
            classic = self.rules.ac_display is AcDisplay.CLASSIC
            for stats in stat_lines_in(f"Pet ({labelled})", classic_ac=classic):
                if stats.spec:
                    return Pet(name, replace(stats.spec, name=name))
            raise Unusable(
                _("Its numbers cannot be read. Give AC and HP, as in “Rex (AC 12, HP 9)”.")
            )
        if entry := self.library.find(CREATURE, item.about) or self.library.find(
            CREATURE, item.whole
        ):
            return Pet(name, entry.spec, origin_of(entry))
        spec = CreatureSpec(name, UNLISTED_HP, self.rules.bare_ac, item.about)
        return Pet(name, spec, has_numbers=False)
