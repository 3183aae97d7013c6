"""Spellbooks found and lost in play."""

from collections.abc import Sequence

from django.utils.translation import gettext_noop

from campaigns.core.act import Act
from campaigns.core.action import action
from campaigns.library.actions.entries import reveal_entry, take_entry
from campaigns.rules.names import Key
from campaigns.rules.refusals import Refusal, Stale
from characters.sheets.models import Sheet, Status
from magic.kinds import BOOK
from magic.rules.access import require_caster
from magic.spells.journal import BookChangedHands
from magic.spells.models import Holding


@action("magic.give_book")
def give_book(act: Act, book: Key, sheets: Sequence[Key]) -> None:
    """Gives casters a book. The table then knows of it, with its spells and their schools."""
    act.require_gm()
    entry = take_entry(act, BOOK, book)
    if not sheets:
        raise Refusal(gettext_noop("Choose who finds the book."), field="sheets")
    for key in sheets:
        row = act.get(Sheet, key, status=Status.ACTIVE)
        require_caster(row.value)
        has_it = entry.spec.standard or act.rows(Holding, sheet=row, entry=entry.row)
        if has_it:
            raise Refusal(
                gettext_noop("%(name)s already has this book."), field="sheets", name=row.name
            )
        act.create(Holding, sheet=row, entry=entry.row)
        act.journal(BookChangedHands(row.who, entry.spec.name, found=True))
    reveal_entry(act, entry)


@action("magic.take_book")
def take_book(act: Act, book: Key, sheet: Key) -> None:
    """Takes a book away. What was learnt from it stays."""
    act.require_gm()
    entry, row = take_entry(act, BOOK, book), act.get(Sheet, sheet)
    held = act.rows(Holding, sheet=row, entry=entry.row)
    if not held:
        raise Stale(gettext_noop("%(name)s does not have this book."), name=row.name)
    act.delete(held[0])
    act.journal(
        BookChangedHands(row.who, entry.spec.name, found=False),
        only=[] if entry.row.hidden else None,
    )
