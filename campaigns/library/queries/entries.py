"""The library as a viewer may see it."""

from django.db.models import Q
from django.db.models.functions import Length

from campaigns.core.viewer import EVERYTHING, Viewer, visibility
from campaigns.library.kinds import KINDS, Kind, Listed, S
from campaigns.library.models import LibraryEntry
from campaigns.rules.names import Key, fold


@visibility(LibraryEntry)
def _visible_entries(viewer: Viewer) -> Q:
    if viewer.is_gm:
        return EVERYTHING
    return Q(hidden=False, kind__in=[kind.name for kind in KINDS.values() if not kind.secret])


def listed(viewer: Viewer, kind: Kind[S]) -> list[Listed[S]]:
    """Returns the entries on offer by name, sorted here so the database's locale has no say."""
    rows = viewer.all(LibraryEntry).filter(kind=kind.name, archived=False)
    return [kind.read(row) for row in sorted(rows, key=lambda row: row.folded)]


def named_like(viewer: Viewer, kind: Kind[S], words: str, most: int) -> list[Listed[S]]:
    """Returns the entries on offer whose names hold these words, the shortest names first."""
    rows = viewer.all(LibraryEntry).filter(kind=kind.name, archived=False)
    for word in fold(words).split():
        rows = rows.filter(folded__contains=word)
    return [kind.read(row) for row in rows.order_by(Length("folded"), "pk")[:most]]


def look_up(viewer: Viewer, kind: Kind[S], key: Key) -> Listed[S]:
    return kind.read(viewer.get(LibraryEntry, key, kind=kind.name))
