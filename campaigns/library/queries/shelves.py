"""The library's shelves as cards: a list, one entry, and the entries most like something."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from campaigns.core.long_lists import Window
from campaigns.core.models import Campaign
from campaigns.core.viewer import Viewer
from campaigns.library.kinds import KINDS
from campaigns.library.models import LibraryEntry
from campaigns.library.queries.entries import look_up
from campaigns.library.shelves import SHELVES, Shelf, shelf_for
from campaigns.live.cache import resting_on
from campaigns.live.regions import region
from campaigns.members.models.members import Member
from campaigns.rules.cards import Card, likeness
from campaigns.rules.names import Key
from campaigns.search.queries import Findable

LEAST_LIKENESS = 0.05
MOST_SIMILAR = 3


@dataclass(frozen=True, slots=True)
class ShelfEntry:
    row: LibraryEntry
    card: Card
    url: str


def shelves_for(viewer: Viewer) -> list[Shelf[Any]]:
    """Returns the shelves that the library lists, leaving out those with a page of their own."""
    seen = [one for one in SHELVES.values() if viewer.is_gm or not one.kind.secret]
    return sorted((shelf for shelf in seen if not shelf.home), key=lambda shelf: shelf.order)


def entries_on(viewer: Viewer, shelf: Shelf[Any]) -> list[ShelfEntry]:
    """Returns a shelf's entries by name, the archived ones included."""
    return viewer.once(_entries, viewer, shelf.kind.name)


def _entries(campaign: Campaign, viewer: Viewer, kind: str) -> list[ShelfEntry]:
    """Is a load, since an inbox compares each of its proposals with the same shelf."""
    return [_entry(viewer, SHELVES[kind], row) for row in rows_of(viewer, kind)]


def rows_of(viewer: Viewer, kind: str) -> list[LibraryEntry]:
    """Returns the visible rows of a kind. One query serves all cards and fields of this moment."""
    if viewer.is_gm:
        return viewer.once(_rows, kind)
    return [] if KINDS[kind].secret else [row for row in viewer.once(_rows, kind) if not row.hidden]


def as_if_holding(viewer: Viewer, rows: Sequence[LibraryEntry]) -> Viewer:
    """Returns a viewer for whose cards the library holds these rows, whether saved or not."""
    by_kind = {kind: [row for row in rows if row.kind == kind] for kind in KINDS}
    return replace(viewer, loaded={(_rows, (kind,)): found for kind, found in by_kind.items()})


def names_on(viewer: Viewer, kind: str) -> dict[Key, str]:
    """Returns the visible entries' names by key, worked out once for all the fields of a page."""
    return viewer.once(_names, viewer, kind)


def _names(campaign: Campaign, viewer: Viewer, kind: str) -> dict[Key, str]:
    return {row.key: row.name for row in rows_of(viewer, kind)}


def names_of(viewer: Viewer, kind: str, keys: Sequence[Key]) -> dict[Key, str]:
    """Returns the names of those entries that the viewer may see, in the order asked."""
    names = names_on(viewer, kind) if keys else {}
    return {key: names[key] for key in keys if key in names}


def most_like(viewer: Viewer, shelf: Shelf[Any], card: Card) -> list[ShelfEntry]:
    others = [one for one in entries_on(viewer, shelf) if not one.row.archived]
    scored = [(likeness(card, one.card), one) for one in others if one.card.name != card.name]
    scored.sort(key=lambda pair: -pair[0])
    return [one for score, one in scored[:MOST_SIMILAR] if score >= LEAST_LIKENESS]


@resting_on(LibraryEntry, Member)
def _rows(campaign: Campaign, kind: str) -> list[LibraryEntry]:
    rows = LibraryEntry.objects.filter(campaign=campaign, kind=kind).select_related("author")
    return sorted(rows, key=lambda row: row.folded)


def searched_text(row: LibraryEntry) -> str:
    return f"{row.name} {row.stored['value'].get('description', '')}"


def _entry(viewer: Viewer, shelf: Shelf[Any], row: LibraryEntry) -> ShelfEntry:
    card = shelf.card(shelf.kind.read(row).spec, viewer)
    return ShelfEntry(row, card, viewer.url("library_entry", row.kind, row.key))


def findable_entries(viewer: Viewer) -> Iterator[Findable]:
    yield from viewer.once(_findable, viewer.is_gm)


@resting_on(LibraryEntry)
def _findable(campaign: Campaign, is_gm: bool) -> list[Findable]:
    viewer = Viewer(campaign, None, is_gm, campaign.language)
    rows = viewer.all(LibraryEntry).filter(archived=False, kind__in=SHELVES).order_by("pk")
    found = []
    for name, key, kind, hidden, text in rows.values_list(
        "name", "key", "kind", "hidden", "stored__value__description"
    ):
        url, known = viewer.url("library_entry", kind, key), KINDS[kind]
        found.append(
            Findable(name, url, known.label, known.icon, text or "", hidden or known.secret)
        )
    return found


@region("shelf", "campaigns/library/shelf.html#entries", rests_on=[LibraryEntry])
def _shelf(viewer: Viewer, key: Key) -> dict[str, Any]:
    window = Window.at(key)
    shelf = shelf_for(viewer, window.of)
    rows = (row for row in rows_of(viewer, shelf.kind.name) if viewer.is_gm or not row.archived)
    cut = window.cut(sorted(rows, key=lambda row: row.archived), searched_text)
    entries = [_entry(viewer, shelf, row) for row in cut.rows]
    return {
        "shelf": shelf,
        "cut": cut,
        "searched": bool(window.wanted),
        "entries": [one for one in entries if not one.row.archived],
        "archived": [one for one in entries if one.row.archived],
    }


@region("library_entry", "campaigns/library/entry.html#entry", rests_on=[LibraryEntry])
def _library_entry(viewer: Viewer, key: Key) -> dict[str, Any]:
    """Shows one entry. The region's key has the form `kind.key`."""
    kind, _dot, key = key.partition(".")
    shelf = shelf_for(viewer, kind)
    return {"shelf": shelf, "entry": _entry(viewer, shelf, look_up(viewer, shelf.kind, key).row)}
