"""What an import would do to a library: the preview shows it, and the action carries it out."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import count

from campaigns.rules.names import Key, fold, new_key, numbered
from campaigns.rules.refusals import gettext_noop
from characters.rules.armour_class import classic
from characters.rules.sheet import MAX_XP
from characters.rules.specs import ThingKind, ThingSpec
from combat.rules.creatures import MAX_SPELLS, CreatureSpec
from exchange.lists.records import MOST_AC, NO_WORTH, Found, ImportNote, Sort, Spec, excerpt, remark
from magic.rules.specs import MAX_ANALOGUES, SpellSpec

SCHOOL = "school"


class Duplicates(StrEnum):
    SKIP = "skip"
    REPLACE = "replace"
    COPY = "copy"


class RecordFate(StrEnum):
    NEW = "new"
    SKIPPED = "skipped"
    REPLACES = "replaces"
    COPY = "copy"


@dataclass(frozen=True, slots=True)
class Choices:
    classic_ac: bool = False
    worth_percent: int = 100
    duplicates: Duplicates = Duplicates.SKIP
    make_schools: bool = True
    without_bad_rows: bool = False


@dataclass(frozen=True, slots=True)
class PlannedRecord:
    found: Found
    fate: RecordFate
    key: Key
    spec: Spec
    warnings: tuple[ImportNote, ...]


@dataclass(slots=True)
class Plan:
    steps: list[PlannedRecord] = field(default_factory=list)
    lacking_schools: dict[Key, str] = field(default_factory=dict)

    @property
    def taken(self) -> list[PlannedRecord]:
        """Returns the steps to carry out. Of two that replace one entry, the later stands."""
        kept = (step for step in self.steps if step.fate is not RecordFate.SKIPPED)
        return list({(step.found.sort, step.key): step for step in kept}.values())


def plan(records: list[Found], library: Mapping[tuple[str, str], Key], choices: Choices) -> Plan:
    """Plans an import. `library` gives each entry's key by its kind and folded name."""
    keys, planned = dict(library), Plan()
    numbers: dict[tuple[str, str], count[int]] = {}
    for found in records:
        spec, named = _adjusted(found, choices), (found.sort.value, fold(found.spec.name))
        fate = _FATES[choices.duplicates] if named in keys else RecordFate.NEW
        if fate is RecordFate.COPY:
            names = (numbered(spec.name, n) for n in numbers.setdefault(named, count(2)))
            spec = replace(spec, name=next(n for n in names if (named[0], fold(n)) not in keys))
        key = keys.setdefault((found.sort, fold(spec.name)), new_key())
        school = (SCHOOL, fold(found.school))
        if found.school and fate is not RecordFate.SKIPPED and school not in keys:
            keys[school] = new_key()
            planned.lacking_schools[keys[school]] = found.school
        planned.steps.append(PlannedRecord(found, fate, key, spec, _doubts(found, spec, choices)))
    if not choices.make_schools:
        keys = {named: key for named, key in keys.items() if key not in planned.lacking_schools}
    planned.steps = [_linked(step, keys) for step in planned.steps]
    return planned


_FATES = {
    Duplicates.SKIP: RecordFate.SKIPPED,
    Duplicates.REPLACE: RecordFate.REPLACES,
    Duplicates.COPY: RecordFate.COPY,
}


def _doubts(found: Found, spec: Spec, choices: Choices) -> tuple[ImportNote, ...]:
    doubts = [one for one in found.warnings if one != NO_WORTH or not getattr(spec, "worth", 0)]
    if found.ac_may_be_classic and not (found.ac_is_certain or choices.classic_ac):
        sentence = gettext_noop("So low an AC may be classic. If it is, say so before you import.")
        doubts.append(remark(sentence))
    return tuple(doubts)


def _adjusted(found: Found, choices: Choices) -> Spec:
    spec, turned = found.spec, choices.classic_ac and not found.ac_is_certain
    if isinstance(spec, CreatureSpec):
        percent = 100 if found.worth_is_final else choices.worth_percent
        worth = min(MAX_XP, round(spec.worth * percent / 100))
        return replace(spec, worth=worth, ac=min(MOST_AC, classic(spec.ac)) if turned else spec.ac)
    if turned and isinstance(spec, ThingSpec) and spec.kind is ThingKind.ARMOUR:
        return replace(spec, ac=min(MOST_AC, classic(spec.ac)))
    if turned and isinstance(spec, ThingSpec) and spec.kind is ThingKind.SHIELD:
        return replace(spec, ac=abs(spec.ac))
    return spec


def _linked(step: PlannedRecord, keys: Mapping[tuple[str, str], Key]) -> PlannedRecord:
    """Turns the names of spells and of a school into keys, now that every record has one."""
    spec = step.spec
    named = {name: keys.get((Sort.SPELL, fold(name))) for name in step.found.spells}
    spells = tuple(dict.fromkeys(filter(None, named.values())))
    if isinstance(spec, CreatureSpec):
        spec = replace(spec, spells=spells[:MAX_SPELLS])
    elif isinstance(spec, SpellSpec):
        school = keys.get((SCHOOL, fold(step.found.school)), "")
        spec = replace(spec, school=school, analogues=spells[:MAX_ANALOGUES])
    unknown = gettext_noop("The library has no spell “%(name)s”, so it is left out.")
    missing = (remark(unknown, name=excerpt(name)) for name, key in named.items() if not key)
    return replace(step, spec=spec, warnings=(*step.warnings, *missing))
