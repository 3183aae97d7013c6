"""The GM's direct changes to the library. Nothing is ever deleted from it."""

from typing import Any

from campaigns.core.act import Act
from campaigns.core.action import action
from campaigns.core.prose import Clash
from campaigns.library.actions.entries import add_entry, reveal_entry, revise_entry, take_entry
from campaigns.library.journal import Change, EntryChanged
from campaigns.library.kinds import Listed
from campaigns.library.shelves import Shelf
from campaigns.rules.arguments import Prechecked, Seen
from campaigns.rules.names import Key


@action("campaigns.create_entry")
def create_entry(
    act: Act, shelf: Prechecked[Shelf[Any]], spec: Any, *, hidden: bool = False
) -> Key:
    act.require_gm()
    entry = add_entry(act, shelf.kind, spec, hidden=hidden)
    _tell(act, shelf, entry, "added")
    return entry.key


@action("campaigns.edit_entry")
def edit_entry(act: Act, shelf: Prechecked[Shelf[Any]], key: Key, spec: Any, seen: Seen) -> None:
    """Revises an entry from the revision `seen`. Sheets keep the revision that they took."""
    act.require_gm()
    entry = take_entry(act, shelf.kind, key)
    if spec == entry.spec:
        return
    if seen != str(entry.revision):
        card = shelf.card(entry.spec, act.viewer)
        lines = [card.name, *card.tags, card.description, *card.lines, card.price]
        clash = Clash("\n".join(filter(None, lines)), "name")
        clash.seen = str(entry.revision)
        raise clash
    _tell(act, shelf, revise_entry(act, shelf.kind, entry.row, spec), "revised")


@action("campaigns.hide_entry")
def hide_entry(act: Act, shelf: Prechecked[Shelf[Any]], key: Key, *, on: bool) -> None:
    act.require_gm()
    entry = take_entry(act, shelf.kind, key)
    if entry.row.hidden != on:
        act.change(entry.row, hidden=on)
        _tell(act, shelf, entry, "hidden" if on else "shown")
        if not on:
            reveal_entry(act, entry)


@action("campaigns.archive_entry")
def archive_entry(act: Act, shelf: Prechecked[Shelf[Any]], key: Key, *, on: bool) -> None:
    act.require_gm()
    entry = take_entry(act, shelf.kind, key)
    if entry.row.archived != on:
        act.change(entry.row, archived=on)
        _tell(act, shelf, entry, "archived" if on else "restored")


def _tell(act: Act, shelf: Shelf[Any], entry: Listed[Any], change: Change) -> None:
    secret = shelf.kind.secret or entry.row.hidden
    act.journal(EntryChanged(change, shelf.kind.name, entry.spec.name), only=[] if secret else None)
