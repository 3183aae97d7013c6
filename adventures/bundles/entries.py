"""Which of a bundle's entries the library has already, and what the rest are called there."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from django.conf import settings
from django.utils.translation import gettext_noop

from adventures.bundles.bundle import Bundle, BundledEntry
from adventures.bundles.relinking import relinked
from adventures.bundles.starter import starter_adventure
from campaigns.library.kinds import KINDS, Kind, Reference, starter_set
from campaigns.library.models import LibraryEntry
from campaigns.rules.names import Key, fold, free_name, new_key, tidy
from campaigns.rules.refusals import Refusal
from characters.kinds import SKILL, THING
from magic.kinds import SCHOOL

# Sheets and powers know a skill by its name, and a school is little more than one.
_ONE_OF_A_NAME = {SKILL.name, SCHOOL.name}
_NUMBER = re.compile(r" \d+$")


@dataclass(slots=True)
class PlacedEntry:
    """Says what a bundle's entry is in this campaign: the library's `row`, or else a new one."""

    entry: BundledEntry
    key: Key
    name: str
    row: LibraryEntry | None = None
    differs: bool = False  # from the row that stands in for it
    from_starter: bool = False

    @property
    def kind(self) -> Kind[Any]:
        return KINDS[self.entry.kind]

    @property
    def is_renamed(self) -> bool:
        return fold(self.name) != fold(self.entry.spec.name)


class Placement:
    """Places the entries. One that the library has in the same form is not added again.

    One whose name is taken by something else is numbered or, with `keep_own`, gives way to it.
    """

    def __init__(
        self, bundle: Bundle, rows: Sequence[LibraryEntry], language: str, *, keep_own: bool
    ) -> None:
        self._rows = {Reference(row.kind, row.key): row for row in rows}
        self._namesakes: defaultdict[tuple[str, str], list[LibraryEntry]] = defaultdict(list)
        for row in sorted(rows, key=lambda row: row.folded):
            for name in {row.folded, _NUMBER.sub("", row.folded)}:
                self._namesakes[row.kind, name].append(row)
        self.placed: dict[Reference, PlacedEntry] = {}
        self._moved: dict[Reference, str] = {}
        self._gather(bundle, language)
        self._match(keep_own)

    def name_the_new(self, reserved: Collection[str]) -> None:
        """Numbers each new entry whose name is taken in its kind, or is among the folded ones."""
        taken = defaultdict[str, set[str]](set)
        for row in self._rows.values():
            taken[row.kind].add(row.folded)
        clashing = []
        for one in self.placed.values():
            if one.row is None:
                name, own = fold(one.name), taken[one.entry.kind]
                if name in own or (name in reserved and one.entry.kind not in _ONE_OF_A_NAME):
                    clashing.append(one)
                own.add(name)
        for one in clashing:
            own = taken[one.entry.kind]
            one.name = free_name(one.name, [*own, *reserved])
            own.add(fold(one.name))

    def spec_of(self, one: PlacedEntry) -> Any:
        """Returns the bundle's spec, as it names itself and the others in this campaign."""
        return replace(relinked(one.kind, one.entry.spec, self._moved), name=one.name)

    def key_of(self, reference: Reference) -> Key:
        return self._moved.get(reference, reference.key)

    def _gather(self, bundle: Bundle, language: str) -> None:
        """Takes the bundle's entries, and those of the starter set that they need."""
        for entry in bundle.entries:
            self._take(entry)
        wanted = [need for entry in bundle.entries for need in _needs_of(entry)]
        for merchant in bundle.merchants:
            things = (ware.thing for ware in merchant.wares if ware.thing)
            wanted += [(merchant.name, Reference(THING.name, key)) for key in things]
        while wanted:
            who, needed = wanted.pop()
            if needed in self.placed or needed in self._rows:
                continue
            spec = starter_set(KINDS[needed.kind], language).get(needed.key)
            if spec is None:
                raise Refusal(
                    gettext_noop(
                        "“%(name)s” needs an entry that is neither in the file nor in this "
                        "library, so nothing was imported."
                    ),
                    name=who,
                )
            entry = BundledEntry(kind=needed.kind, key=needed.key, spec=spec, hidden=False)
            self._take(entry).from_starter = True
            wanted += _needs_of(entry)

    def _take(self, entry: BundledEntry) -> PlacedEntry:
        placed = PlacedEntry(entry, entry.key, tidy(entry.spec.name))
        self.placed[Reference(entry.kind, entry.key)] = placed
        return placed

    def _match(self, keep_own: bool) -> None:
        """Tries each entry's namesakes in turn, and again when something that it names moves."""
        untried: dict[Reference, list[LibraryEntry]] = {}
        users = defaultdict[Reference, set[Reference]](set)
        for at, one in self.placed.items():
            name = fold(one.name)
            namesakes = self._namesakes[at.kind, name]
            own = next((row for row in namesakes if row.folded == name), None)
            if at in self._rows and _is_starter(one):
                self._settle(one, self._rows[at])
            elif own and (keep_own or one.from_starter or at.kind in _ONE_OF_A_NAME):
                self._settle(one, own)
            else:
                untried[at] = namesakes[1:]
                self._settle(one, namesakes[0] if namesakes else None)
                for _, needed in _needs_of(one.entry):
                    users[needed].add(at)
        doubtful = list(untried)
        while doubtful:
            one = self.placed[at := doubtful.pop()]
            if self._differs(one):
                self._settle(one, untried[at].pop(0) if untried[at] else None)
                doubtful += [at, *users[at]]
        for one in self.placed.values():
            one.differs = not _is_starter(one) and self._differs(one)

    def _settle(self, one: PlacedEntry, row: LibraryEntry | None) -> None:
        entry, at = one.entry, Reference(one.entry.kind, one.entry.key)
        one.row, one.name = row, row.name if row else tidy(entry.spec.name)
        # A starter key on something else would be offered that entry's updates.
        foreign = entry.key in starter_set(one.kind, "en") and not _is_starter(one)
        one.key = row.key if row else new_key() if foreign or at in self._rows else entry.key
        for reference, old, new in (
            (at, entry.key, one.key),
            (Reference(entry.kind, name=entry.spec.name), entry.spec.name, one.name),
        ):
            if new == old:
                self._moved.pop(reference, None)
            else:
                self._moved[reference] = new

    def _differs(self, one: PlacedEntry) -> bool:
        if one.row is None:
            return False
        own = replace(one.kind.read(one.row).spec, name=one.name)
        return bool(own != self.spec_of(one))


def _is_starter(one: PlacedEntry) -> bool:
    """Says whether it is of the starter set or its adventure, unchanged, in either language."""
    entry = one.entry
    return any(
        starter_set(one.kind, language).get(entry.key) == entry.spec
        or any(
            (a.key, a.spec) == (entry.key, entry.spec) for a in starter_adventure(language).entries
        )
        for language, _ in settings.LANGUAGES
    )


def _needs_of(entry: BundledEntry) -> Iterator[tuple[str, Reference]]:
    return ((entry.spec.name, one) for one in KINDS[entry.kind].references(entry.spec) if one.key)
