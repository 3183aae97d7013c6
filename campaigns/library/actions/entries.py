"""The steps by which any action writes to the library."""

from functools import cache
from typing import Any

from django.db.models import Q
from django.utils.translation import gettext_noop

from campaigns.core.act import Act
from campaigns.library.editions import fingerprint
from campaigns.library.journal import EntryChanged
from campaigns.library.kinds import KINDS, Kind, Listed, S, starter_set
from campaigns.library.models import LibraryEntry
from campaigns.rules.names import Key, fold
from campaigns.rules.refusals import Refusal


def take_entry(act: Act, kind: Kind[S], key: Key) -> Listed[S]:
    """Returns the entry that the person named, if they may see it."""
    return kind.read(act.get(LibraryEntry, key, kind=kind.name))


def require_free_name(act: Act, kind: Kind[S], name: str, *, but: Key = "") -> None:
    if any(row.key != but for row in act.rows(LibraryEntry, kind=kind.name, folded=fold(name))):
        raise Refusal(
            gettext_noop("The library already has “%(name)s”. Choose another name."),
            field="name",
            name=name,
        )


def add_entry(act: Act, kind: Kind[S], spec: S, **fields: Any) -> Listed[S]:
    require_free_name(act, kind, spec.name)
    return kind.read(act.create(LibraryEntry, kind=kind.name, **kind.columns(spec), **fields))


def revise_entry(act: Act, kind: Kind[S], row: LibraryEntry, spec: S) -> Listed[S]:
    require_free_name(act, kind, spec.name, but=row.key)
    if kind.read(row).spec != spec:
        act.change(row, revision=row.revision + 1, **kind.columns(spec))
    return kind.read(row)


def reveal_entry(act: Act, entry: Listed[Any]) -> None:
    """Shows an entry to the table, with every hidden one that it rests on, however indirectly.

    The journal names each of those others. The caller tells of the entry itself.
    """
    act.change(entry.row, hidden=False)
    rows = [entry.row]
    while rows := _dependencies_of(act, rows):
        for row in rows:
            if row.hidden:
                act.change(row, hidden=False)
                act.journal(EntryChanged("shown", row.kind, row.name))


def _dependencies_of(act: Act, rows: list[LibraryEntry]) -> list[LibraryEntry]:
    """Returns the entries that these rest on."""
    named = Q(pk__in=[])
    for row in rows:
        kind = KINDS[row.kind]
        for one in kind.rests_on(kind.read(row).spec):
            named |= Q(kind=one.kind) & (Q(key=one.key) if one.key else Q(folded=fold(one.name)))
    return act.rows(LibraryEntry, named)


def copy_starter_set(act: Act) -> None:
    starter = _starter_columns(act.campaign.language)
    act.create_many([LibraryEntry(**columns) for columns in starter])


@cache
def _starter_columns(language: str) -> list[dict[str, Any]]:
    return [
        {"kind": kind.name, "key": key, "starter_taken": fingerprint(spec), **kind.columns(spec)}
        for kind in KINDS.values()
        for key, spec in starter_set(kind, language).items()
    ]
