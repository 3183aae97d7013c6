"""The preview of an adventure that is about to come in, and the entries that may go out."""

from typing import Any

from adventures.bundles.bundle import BundledPage
from adventures.bundles.queries import Arrival, arrival_of
from adventures.rules.rolling import Placed
from adventures.rules.tables import tables_in
from adventures.tables.text import flaws_text
from campaigns.core.markup import to_plain
from campaigns.core.viewer import Viewer
from campaigns.library.models import LibraryEntry
from campaigns.library.shelves import SHELVES
from campaigns.rules.names import fold
from campaigns.world.models import ICONS
from combat.bestiary.text import creature_card
from exchange.adventure_files.markdown import Manuscript
from exchange.lists.journal import remark_text


def preview(viewer: Viewer, manuscript: Manuscript, *, keep_own: bool) -> dict[str, Any]:
    bundle = manuscript.bundle
    arrival = arrival_of(viewer, bundle, keep_own=keep_own)
    placed = list(arrival.entries.placed.values())
    outline = list(bundle.adventure.outline())[1:] if bundle.adventure else []
    return {
        "name": arrival.name,
        "rows": [
            _row(page, depth) for page, depth in [*outline, *((one, 1) for one in bundle.tables)]
        ],
        "warnings": [remark_text(one) for one in manuscript.warnings],
        "offered": [
            (one, creature_card(one.spec, viewer), [remark_text(note) for note in one.remarks])
            for one in manuscript.offered
        ],
        "new": [one for one in placed if not one.row],
        "known": list(dict.fromkeys(one.name for one in placed if one.row)),
        "clashing": keep_own or bool(arrival.renames),
        "merchants": [name for _, name in arrival.merchants],
        "pictures": len(bundle.picture_names),
        "is_empty": _is_empty(arrival),
    }


def shelves_to_share(viewer: Viewer) -> list[tuple[Any, list[LibraryEntry]]]:
    """Lists each kind's entries, with what the table has made itself before the starter set."""
    rows = viewer.all(LibraryEntry).filter(archived=False).defer("stored")
    ordered = sorted(rows, key=lambda row: (bool(row.starter_taken), fold(row.name)))
    shelves = sorted(SHELVES.values(), key=lambda shelf: shelf.order)
    return [(one.kind, [row for row in ordered if row.kind == one.kind.name]) for one in shelves]


def _row(page: BundledPage, depth: int) -> dict[str, Any]:
    tables = [*tables_in(page.text), *tables_in(page.secret)]
    placed = (Placed(table, "", page.name) for table in tables)
    return {
        "page": page,
        "depth": depth,
        "icon": ICONS[page.kind],
        "aloud": to_plain(page.text),
        "dice": [table.dice for table in tables],
        "flaws": [flaw for one in placed for flaw in flaws_text(one, lambda table, row: ())],
    }


def _is_empty(arrival: Arrival) -> bool:
    entries = [one for one in arrival.entries.placed.values() if not one.row or one.row.archived]
    return not (arrival.name or entries or arrival.merchants or arrival.tables)
