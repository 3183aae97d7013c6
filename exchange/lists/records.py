"""What a reader makes of a file: records, doubts about them, and rows that it cannot use."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, TypeAlias

from pydantic import TypeAdapter, ValidationError

from campaigns.rules.arguments import limit_passed_in
from campaigns.rules.names import MAX_TEXT
from campaigns.rules.refusals import Refusal, gettext_noop
from characters.rules.armour_class import classic
from characters.rules.specs import ThingSpec
from combat.rules.creatures import CreatureSpec
from magic.rules.specs import SpellSpec

MOST_AC = 999

Spec: TypeAlias = CreatureSpec | ThingSpec | SpellSpec
Fields: TypeAlias = dict[str, Any]


class Sort(StrEnum):
    """Each value is the name of a kind of library entry."""

    THING = "thing"
    SPELL = "spell"
    CREATURE = "creature"


ADAPTERS: Mapping[Sort, TypeAdapter[Any]] = {
    Sort.THING: TypeAdapter(ThingSpec),
    Sort.SPELL: TypeAdapter(SpellSpec),
    Sort.CREATURE: TypeAdapter(CreatureSpec),
}


@dataclass(frozen=True, slots=True)
class ImportNote:
    """Holds a sentence that is translated, then filled in, when it is shown."""

    sentence: str
    details: Mapping[str, object] = field(default_factory=dict)
    column: str = ""  # as the file names it


def remark(sentence: str, /, **details: object) -> ImportNote:
    return ImportNote(sentence, details)


NO_WORTH = remark(gettext_noop("No XP is given, so it is worth nothing."))


def cause_of(refusal: Refusal) -> ImportNote:
    return ImportNote(refusal.sentence, refusal.details, refusal.field)


@dataclass(frozen=True, slots=True)
class FilePlace:
    """Names a row of a table, a line of text, or a position in a JSON list."""

    number: int
    sheet: str = ""


@dataclass(frozen=True, slots=True)
class Found:
    """Holds a record as understood. It names other entries, whose keys a file cannot know."""

    place: FilePlace
    sort: Sort
    spec: Spec
    warnings: tuple[ImportNote, ...] = ()
    school: str = ""
    spells: tuple[str, ...] = ()  # those that a creature knows, or a spell's analogues
    ac_is_certain: bool = False  # the file itself says which way AC runs
    ac_may_be_classic: bool = False  # an old-school block has a low one, and nothing else tells
    worth_is_final: bool = False  # it is in this game's XP, and is not to be scaled
    mark: str = ""  # names it in a preview
    unread: tuple[str, ...] = ()  # the specials that are only in its notes


def as_classic(found: Found, sign: str) -> Found:
    """Converts a creature's AC, which `sign` shows to be classic, unless it is above 10."""
    spec = found.spec
    if found.ac_is_certain or not isinstance(spec, CreatureSpec) or spec.ac > 10:
        return found
    sentence = gettext_noop("“%(sign)s” shows that AC is classic, so %(old)s became %(new)s.")
    ac = min(MOST_AC, classic(spec.ac))
    warnings = (*found.warnings, remark(sentence, sign=sign, old=spec.ac, new=ac))
    return replace(found, spec=replace(spec, ac=ac), warnings=warnings, ac_is_certain=True)


@dataclass(frozen=True, slots=True)
class Fault:
    place: FilePlace
    name: str
    causes: tuple[ImportNote, ...]


@dataclass(slots=True)
class Reading:
    records: list[Found] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    warnings: list[ImportNote] = field(default_factory=list)
    encoding: str = ""  # a workbook has none

    def add(self, outcome: Found | Fault) -> None:
        if isinstance(outcome, Found):
            self.records.append(outcome)
        else:
            self.faults.append(outcome)


def build(sort: Sort, fields: Fields) -> Spec:
    """Returns a spec that the library can store, or refuses, whatever a reader let through."""
    try:
        spec: Spec = ADAPTERS[sort].validate_python(fields)
        stored = ADAPTERS[sort].dump_json(spec)
    except ValidationError as error:
        where = error.errors()[0]["loc"]
        raise limit_passed_in(error) or _unusable(" ".join(map(str, where))) from error
    except ValueError as error:  # half of a surrogate pair, which JSON can spell
        raise _unusable("") from error
    if b"\\u0000" in stored.replace(b"\\\\", b""):
        raise _unusable("")
    return spec


def _unusable(where: str) -> Refusal:
    return Refusal(gettext_noop("This value is out of range or of the wrong kind."), field=where)


def joined_notes(parts: list[str], warnings: list[ImportNote], between: str = "\n") -> str:
    notes = between.join(part for part in parts if part)
    if len(notes) > MAX_TEXT:
        warnings.append(
            remark(gettext_noop("The notes were cut to %(most)s characters."), most=MAX_TEXT)
        )
    return notes[:MAX_TEXT]


def excerpt(text: str) -> str:
    """Returns enough of a value to find it by, in a form that is safe to print."""
    shown = "".join(char if char.isprintable() else " " for char in text[:60])
    return shown + "…" * (len(text) > 60)
