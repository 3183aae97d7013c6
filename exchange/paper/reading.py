"""A paper sheet read against the library: what is known, what is new, and what cannot be used."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from django.conf import settings
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from pydantic import ValidationError

from campaigns.core.viewer import Viewer
from campaigns.library.kinds import Kind, Listed, S, starter_set
from campaigns.library.models import LibraryEntry
from campaigns.library.queries.shelves import rows_of
from campaigns.rules.facts import Who
from campaigns.rules.house_rules import AcDisplay
from campaigns.rules.names import MAX_NAME, fold, new_key, tidy
from campaigns.rules.refusals import Refusal
from characters.kinds import PROFESSION, RACE, SKILL, THING, TRAIT
from characters.rules.creation import best_in_use
from characters.rules.derive import derive
from characters.rules.mechanics import MAX_SKILL
from characters.rules.powers.uses import with_charges
from characters.rules.sheet import (
    MAX_QUANTITY,
    Build,
    Origin,
    Profession,
    Race,
    SheetValue,
    Skill,
    Thing,
    Trait,
)
from characters.rules.skills import near_matches
from characters.rules.specs import (
    ProfessionSpec,
    RaceSpec,
    SkillKind,
    SkillSpec,
    ThingKind,
    ThingSpec,
)
from characters.rules.things import MAX_THINGS, keeps_count
from characters.rules.typed_lists import (
    TITLE,
    Item,
    item_of,
    lines_of,
    masculines_of,
    nouns_of,
    spell_on,
    stem,
)
from characters.sheets.scenes import origin_of
from combat.companions.actions import MAX_COMPANIONS
from combat.kinds import CREATURE
from combat.rules.creatures import CreatureSpec
from exchange.character_files.spells import ExportedTopic
from exchange.lists.stat_lines import stat_lines_in
from exchange.paper import inventing
from exchange.paper.fitting import fitted, misfits, oddities
from exchange.paper.sheet import Paper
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


class _Unusable(Exception):
    """Says why one line cannot be used."""


def _untitled(item: Item) -> Item:
    """Returns what follows a bare title, as in “«Orcbane»: axe +1”."""
    return item_of(TITLE.sub("", item.about) or "?")


def read_paper(viewer: Viewer, paper: Paper) -> Copy:
    """Reads it against what this viewer sees of the library. It never refuses."""
    return _Reading(viewer, paper).finish()


class _Reading:
    def __init__(self, viewer: Viewer, paper: Paper) -> None:
        self.viewer, self.paper, self.rules = viewer, paper, viewer.house_rules
        who, build = Who(new_key(), paper.name), Build(paper.stats, level=paper.level)
        self.copy = Copy(SheetValue(who, build, paper.hp, paper.mana, paper.xp, coins=paper.coins))
        self.typed_skills: dict[str, int] = {}
        self._indexes: dict[str, dict[str, LibraryEntry]] = {}

    def finish(self) -> Copy:
        paper, copy, rules = self.paper, self.copy, self.rules
        race, profession = self._race(), self._profession()
        inborn = {fold(trait.name) for trait in race.spec.traits} if race else set()
        traits = [
            one for one in self._each("traits", self._trait) if fold(one.spec.name) not in inborn
        ]
        things = [thing for stack in self._each("things", self._things) for thing in stack]
        if len(things) > MAX_THINGS:
            too_many = _("A sheet holds at most %(most)s kinds of things.") % {"most": MAX_THINGS}
            copy.faults.append(("things", too_many))
            things = []
        worn = {thing.key for thing in best_in_use(things)}
        skills = self._each("skills", self._skill)
        special = self._find(SKILL, paper.specialty)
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
            except (_Unusable, Refusal, ValidationError) as error:
                cause = (
                    str(error) if isinstance(error, _Unusable) else _("A number is out of range.")
                )
                said = _("“%(line)s”: %(cause)s") % {"line": line[:MAX_NAME], "cause": cause}
                self.copy.faults.append((list_name, said))
        return found

    def _item(self, line: str) -> Item:
        item = item_of(line)
        if not any(letter.isalpha() for letter in item.name):
            raise _Unusable(_("A name is needed."))
        if len(item.whole) > MAX_NAME:
            raise _Unusable(_("The name is too long. Put a colon between it and the description."))
        return item

    def _find(self, kind: Kind[S], name: str) -> Listed[S] | None:
        if kind.name not in self._indexes:
            rows = [row for row in rows_of(self.viewer, kind.name) if not row.archived]
            # A starter entry answers to its name in either language.
            starters = [starter_set(kind, language) for language, _name in settings.LANGUAGES]
            by_stem = {
                stem(one[row.key].name): row for one in starters for row in rows if row.key in one
            }
            by_stem |= {stem(row.folded): row for row in rows}
            self._indexes[kind.name] = by_stem | {row.folded: row for row in rows}
        index = self._indexes[kind.name]
        row = index.get(fold(name)) or index.get(stem(name))
        return kind.read(row) if row else None

    def _take(self, kind: Kind[S], name: str, invent: Callable[[], S]) -> tuple[S, Origin | None]:
        """Returns the library's spec of this name, or else an invention."""
        if entry := self._find(kind, name):
            self.copy.known.append(entry)
            return entry.spec, origin_of(entry)
        spec = invent()
        kind.codec.dump_checked(spec)
        self.copy.invented.append((kind, spec))
        names = dict.fromkeys(row.name for row in self._indexes[kind.name].values())
        works = (
            getattr(spec, "mechanics", True)
            or getattr(spec, "damage", None)
            or getattr(spec, "ac", 0)
        )
        figures = re.search(r"\+ ?\d|\d[dкд]\d", f"{name} {getattr(spec, 'description', '')}")
        if not works and (figures or isinstance(spec, SpellSpec) or spell_on(name)):
            words = _(
                "“%(name)s” is kept as words, and changes no number. The GM can give it a power."
            )
            self.copy.remarks.append(words % {"name": spec.name})
        is_gear = isinstance(spec, ThingSpec) and spec.kind is not ThingKind.OTHER
        is_meant = is_gear or inventing.plus_in(name)[1]
        for near in () if is_meant else near_matches(name, list(names), most=1):
            alike = _("“%(name)s” is taken as new, though the library has “%(near)s”.")
            self.copy.remarks.append(alike % {"name": spec.name, "near": near})
        return spec, None

    def _in_either_gender(self, kind: Kind[Any], name: str) -> str:
        return next((one for one in (name, *masculines_of(name)) if self._find(kind, one)), name)

    def _race(self) -> Race | None:
        name = self._in_either_gender(RACE, self.paper.race)
        return Race(*self._take(RACE, name, lambda: RaceSpec(capfirst(name)))) if name else None

    def _profession(self) -> Profession | None:
        name = self._in_either_gender(PROFESSION, self.paper.profession)
        casts = bool(self.paper.spells or self.paper.research)
        if not name:
            return None
        return Profession(
            *self._take(PROFESSION, name, lambda: ProfessionSpec(capfirst(name), casts=casts))
        )

    def _trait(self, line: str) -> Trait:
        item = self._item(line)
        return Trait(*self._take(TRAIT, item.whole, lambda: inventing.trait(item)))

    def _skill(self, line: str) -> Skill:
        item = self._item(line)
        if item.number is None or item.number > MAX_SKILL:
            sentence = _("A skill needs a value from 0 to %(most)s, as in “sword 7”.")
            raise _Unusable(sentence % {"most": MAX_SKILL})
        name = item.name
        sort = None if self._find(SKILL, name) else self._sort_of(SKILL, name)
        if sort and sort.spec.kind is SkillKind.WEAPON and sort.row.folded not in self.typed_skills:
            name = sort.spec.name  # or the weapon, which builds on that sort, would not use it
            self._note_sort(item, name)
        spec, origin = self._take(SKILL, name, lambda: SkillSpec(item.name, item.about))
        if fold(spec.name) in self.typed_skills:
            raise _Unusable(_("This skill is listed twice."))
        self.typed_skills[fold(spec.name)] = item.number
        return Skill(spec, item.number, origin)

    def _with_granted_skills(self, sheet: SheetValue) -> SheetValue:
        """Adds those that a profession or a trait grants, since their perks change numbers too."""
        granted = (
            Skill(entry.spec, self.rules.new_skill, origin_of(entry))
            for name, skill in derive(sheet, self.rules).skills.items()
            if name not in self.typed_skills and skill.kind is not SkillKind.WEAPON
            if (entry := self._find(SKILL, name)) and entry.row.folded == name
            if not entry.row.hidden
        )
        return sheet.rebuilt(skills=(*sheet.build.skills, *granted))

    def _things(self, line: str) -> list[Thing]:
        item = self._item(line)
        if fold(item.whole) != fold(item.name) and self._find(THING, item.whole):
            item = replace(item, name=item.whole, number=None)
        count = 1 if item.number is None else item.number
        spec, origin = self._take(THING, item.name, lambda: self._new_thing(item))
        most = MAX_THINGS if keeps_count(spec) else MAX_QUANTITY
        if not 1 <= count <= most:
            raise _Unusable(_("A stack holds from 1 to %(most)s things.") % {"most": most})
        if not origin and spec.kind is ThingKind.WEAPON and not spec.skill:
            alone = _(
                "No weapon skill helps with “%(name)s”. Name its sort, as in “axe”, if one should."
            )
            self.copy.remarks.append(alone % {"name": spec.name})
        thing = Thing(new_key(), spec, count, origin=origin)
        if origin and (left := inventing.charges_in(item)) is not None:
            if not (charged := with_charges(thing, left)):
                raise _Unusable(_("The library’s thing of this name cannot hold so many charges."))
            thing = charged
        elif origin and item.about:
            self._note_unread(item)
        if keeps_count(spec):
            return [replace(thing, key=new_key(), quantity=1) for _each in range(count)]
        return [thing]

    def _new_thing(self, item: Item) -> ThingSpec:
        """A weapon or armour builds on the library's of that name, or of that sort."""
        if spell := spell_on(item.name):
            return self._scroll(item, self._find(SPELL, spell))
        if title := TITLE.search(item.name):
            sort = tidy(item.name.replace(title[0], ""))
            gear = self._new_thing(replace(item, name=sort) if sort else _untitled(item))
            if gear.skill or gear.ac:
                return replace(gear, name=f"{gear.name} {title[0]}")
        name, plus = inventing.plus_in(item.name)
        spec, same = inventing.thing(replace(item, name=name)), self._find(THING, name)
        typed, ordinary = spec.damage, same or self._sort_of(THING, name)
        if ordinary and ordinary.spec.kind is not ThingKind.OTHER and not ordinary.row.hidden:
            spec = inventing.built_on(ordinary.spec, spec)
            if same:
                spec = replace(spec, name=same.spec.name)
            else:
                self._note_sort(item, ordinary.spec.name)
        elif spec.kind is not ThingKind.WEAPON:
            return inventing.protecting(replace(spec, name=item.name), plus)
        return inventing.enchanted(spec, plus, typed) if plus else spec

    def _scroll(self, item: Item, spell: Listed[SpellSpec] | None) -> ThingSpec:
        own = inventing.scroll(item)
        if own.mechanics or not spell or spell.row.hidden or not spell.spec.mechanics:
            return own
        like = _("“%(name)s” does what the spell “%(spell)s” does, once and to one target.")
        self.copy.remarks.append(like % {"name": item.name, "spell": spell.spec.name})
        return replace(own, mechanics=inventing.as_cast(spell.spec), duration=spell.spec.duration)

    def _sort_of(self, kind: Kind[S], name: str) -> Listed[S] | None:
        """Follows a `_find` that failed. Endings count here, since «ножны меча» is no sword."""
        index = self._indexes[kind.name]
        return next((kind.read(index[noun]) for noun in nouns_of(name) if noun in index), None)

    def _note_sort(self, item: Item, sort: str) -> None:
        like = _("“%(name)s” is taken as a sort of “%(sort)s”.")
        self.copy.remarks.append(like % {"name": item.name, "sort": sort})

    def _note_unread(self, item: Item) -> None:
        sentence = _("“%(name)s” is taken from the library, so “%(about)s” is left out.")
        self.copy.remarks.append(sentence % {"name": item.name, "about": item.about})

    def _spell(self, line: str) -> SpellSpec:
        item = self._item(line)
        name = item.whole if self._find(SPELL, item.whole) else item.name
        spec, origin = self._take(SPELL, name, lambda: inventing.spell(item, self.paper.name))
        if origin and item.about:
            self._note_unread(item)
        if spec.level > self.paper.level:
            above = _("“%(name)s” is a spell of level %(level)s.")
            self.copy.remarks.append(above % {"name": spec.name, "level": spec.level})
        return spec

    def _topic(self, line: str) -> ExportedTopic:
        item = self._item(re.sub(r"(?<=\d) ?(?:/|of|из) ?\d+\b", "", line, count=1))  # “4 of 10”
        points = FIRST_POINTS if item.number is None else item.number
        if not FIRST_POINTS <= points <= MAX_POINTS:
            raise _Unusable(_("A number is out of range."))
        return ExportedTopic(item.name, item.about or item.name, points)

    def _pet(self, line: str) -> Pet:
        item = self._item(line)
        name = item.whole[:1].upper() + item.whole[1:]
        if re.search(r"\d", item.about):
            figures = re.sub(r"^[^\d(]+\((.+)\)$", r"\1", item.about)  # after “war dog”
            labelled = re.sub(r"(\d+) (hp|хп|жо|хит\w*)\b(?! ?\d)", r"hp \1", figures, flags=re.I)
            classic = self.rules.ac_display is AcDisplay.CLASSIC
            for stats in stat_lines_in(f"Pet ({labelled})", classic_ac=classic):
                if stats.spec:
                    return Pet(name, replace(stats.spec, name=name))
            raise _Unusable(_("Its numbers cannot be read. Write them as in the example."))
        if entry := self._find(CREATURE, item.about) or self._find(CREATURE, item.whole):
            return Pet(name, entry.spec, origin_of(entry))
        spec = CreatureSpec(name, UNLISTED_HP, self.rules.bare_ac, item.about)
        return Pet(name, spec, has_numbers=False)
