"""Spellbooks and single spells, gained and lost in play."""

from collections.abc import Sequence

from django.utils.translation import gettext_noop

from campaigns.core.act import Act
from campaigns.core.action import action
from campaigns.library.actions.entries import reveal_entry, take_entry
from campaigns.library.models import LibraryEntry
from campaigns.rules.names import Key
from campaigns.rules.refusals import Refusal, Stale
from characters.sheets.models import Sheet, Status
from magic.kinds import BOOK, SPELL
from magic.rules.access import Grasp, require_caster
from magic.spells.journal import BookChangedHands, SpellChangedHands
from magic.spells.models import Holding
from magic.spells.queries.spellbooks import in_books, shelves, spellbook, teachable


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


@action("magic.teach_spell")
def teach_spell(act: Act, sheet: Key, spell: Key) -> None:
    """Teaches a spell, which no level, school or lack of a book then bars."""
    act.require_gm()
    entry, row = take_entry(act, SPELL, spell), act.get(Sheet, sheet, status=Status.ACTIVE)
    require_caster(row.value)
    if entry.row.archived:
        raise Refusal(gettext_noop("“%(name)s” is no longer on offer."), name=entry.spec.name)
    if all(one.key != spell for one in teachable(act.viewer, row.value)):
        raise Stale(gettext_noop("%(name)s already knows this spell."), name=row.name)
    hold_spell(act, row, entry.row, Grasp.OWN)
    act.journal(SpellChangedHands(row.who, entry.spec.name, learnt=True))
    reveal_entry(act, entry)


@action("magic.take_spell_away")
def take_spell_away(act: Act, sheet: Key, spell: Key) -> None:
    """Takes a spell away. One that is in a book of theirs stays lost until it is taught again."""
    act.require_gm()
    entry, row = take_entry(act, SPELL, spell), act.get(Sheet, sheet, status=Status.ACTIVE)
    if all(known.key != spell for known in spellbook(act.viewer, row.value)):
        raise Stale(gettext_noop("%(name)s does not have this spell."), name=row.name)
    held = {one.entry_id: one for one in act.rows(Holding, sheet=row)}
    if spell in in_books(shelves(act.viewer), held):
        hold_spell(act, row, entry.row, Grasp.LOST)
    else:
        act.delete(held[entry.row.pk])
    act.journal(SpellChangedHands(row.who, entry.spec.name, learnt=False))


def hold_spell(act: Act, row: Sheet, entry: LibraryEntry, grasp: Grasp) -> None:
    """Notes how a caster holds a spell, in place of however they held it before."""
    if held := act.rows(Holding, sheet=row, entry=entry):
        act.change(held[0], grasp=grasp.value)
    else:
        act.create(Holding, sheet=row, entry=entry, grasp=grasp.value)
