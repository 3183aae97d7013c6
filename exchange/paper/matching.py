"""Typed names matched with what a viewer sees of the library."""

import re
from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.utils.translation import gettext as _

from campaigns.core.models import Campaign
from campaigns.core.viewer import Viewer
from campaigns.library.kinds import KINDS, Kind, Listed, S, starter_set
from campaigns.library.models import LibraryEntry
from campaigns.library.queries.shelves import rows_of
from campaigns.rules.names import MAX_NAME, fold
from characters.kinds import SKILL
from characters.rules.sheet import (
    Origin,
)
from characters.rules.skills import near_matches
from characters.rules.specs import (
    ThingKind,
    ThingSpec,
    TraitSpec,
)
from characters.rules.typed_lists import (
    Item,
    item_of,
    nouns_of,
    spell_on,
    stem,
)
from characters.sheets.scenes import origin_of
from exchange.paper import inventing
from exchange.paper.description import Description
from magic.rules.specs import SpellSpec


class Unusable(Exception):
    """Says why one line cannot be used."""


def named_item(line: str) -> Item:
    item = item_of(line)
    if not any(letter.isalpha() for letter in item.name):
        raise Unusable(_("A name is needed."))
    if len(item.whole) > MAX_NAME:
        raise Unusable(_("The name is too long. Put a colon between it and the description."))
    return item


class Matching:
    """Keeps what it has found and invented, and what the one who typed should hear of it."""

    def __init__(self, viewer: Viewer) -> None:
        self.viewer = viewer
        self.known: list[Listed[Any]] = []
        self.invented: list[tuple[Kind[Any], Any]] = []
        self.remarks: list[str] = []

    def _index(self, kind: Kind[Any]) -> dict[str, LibraryEntry]:
        return self.viewer.once(_rows_by_name, self.viewer, kind.name)

    def find(self, kind: Kind[S], name: str) -> Listed[S] | None:
        index = self._index(kind)
        row = index.get(fold(name)) or index.get(stem(name))
        return kind.read(row) if row else None

    def take(self, kind: Kind[S], name: str, invent: Callable[[], S]) -> tuple[S, Origin | None]:
        """Returns the library's spec of this name, or else an invention."""
        if entry := self.find(kind, name):
            self.known.append(entry)
            return entry.spec, origin_of(entry)
        return self.invent(kind, name, invent), None

    def invent(self, kind: Kind[S], name: str, make: Callable[[], S]) -> S:
        spec = make()
        kind.codec.dump_checked(spec)
        self.invented.append((kind, spec))
        rows = self._index(kind).values()
        names = dict.fromkeys(row.name for row in rows if row.folded != fold(name))
        figures = re.search(r"\+ ?\d|\d[dкд]\d", f"{name} {getattr(spec, 'description', '')}")
        is_described = isinstance(spec, TraitSpec | ThingSpec) and spec.description
        if not _works(spec) and (
            figures or is_described or isinstance(spec, SpellSpec) or spell_on(name)
        ):
            words = _(
                "“%(name)s” is kept as words, and changes no number. The GM can give it a power."
            )
            self.remarks.append(words % {"name": spec.name})
        is_gear = isinstance(spec, ThingSpec) and spec.kind is not ThingKind.OTHER
        is_meant = is_gear or len(name) < 3 or inventing.plus_in(name)[1]
        for near in () if is_meant else near_matches(name, list(names), most=1):
            alike = _("“%(name)s” is taken as new, though the library has “%(near)s”.")
            self.remarks.append(alike % {"name": spec.name, "near": near})
        return spec

    def sort_of(self, kind: Kind[S], name: str) -> Listed[S] | None:
        """Endings count here, since «ножны меча» is no sword."""
        index = self._index(kind)
        return next((kind.read(index[noun]) for noun in nouns_of(name) if noun in index), None)

    def description(self, item: Item) -> Description:
        return Description(item, self._skill_named)

    def _skill_named(self, name: str) -> str:
        skill = self.find(SKILL, name)
        return skill.spec.name if skill and not skill.row.hidden else ""

    def noting(self, spec: S, left: str) -> S:
        """Names the words of a working invention that do nothing. `invent` names an idle one."""
        if left and _works(spec):
            sentence = _("In “%(name)s”, “%(left)s” is kept as words, and changes no number.")
            self.remarks.append(sentence % {"name": spec.name, "left": left[:MAX_NAME]})
        return spec

    def note_sort(self, item: Item, sort: str) -> None:
        like = _("“%(name)s” is taken as a sort of “%(sort)s”.")
        self.remarks.append(like % {"name": item.name, "sort": sort})

    def note_unread(self, item: Item) -> None:
        sentence = _("“%(name)s” is taken from the library, so “%(about)s” is left out.")
        self.remarks.append(sentence % {"name": item.name, "about": item.about})


def _rows_by_name(campaign: Campaign, viewer: Viewer, kind: str) -> dict[str, LibraryEntry]:
    rows = [row for row in rows_of(viewer, kind) if not row.archived]
    # A starter entry answers to its name in either language.
    starters = [starter_set(KINDS[kind], language) for language, _name in settings.LANGUAGES]
    by_stem = {stem(one[row.key].name): row for one in starters for row in rows if row.key in one}
    by_stem |= {stem(row.folded): row for row in rows}
    return by_stem | {row.folded: row for row in rows}


def _works(spec: object) -> bool:
    return bool(getattr(spec, "mechanics", True)) or any(
        getattr(spec, number, None) for number in ("damage", "ac")
    )
