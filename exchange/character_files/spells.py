"""The magic that a character takes to another campaign: inventions, found books, open topics."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count
from typing import Annotated, Any

from django.utils.translation import gettext as _
from pydantic import Field

from campaigns.core.act import Act
from campaigns.core.viewer import Viewer
from campaigns.library.actions.entries import add_entry
from campaigns.library.kinds import Kind
from campaigns.library.models import LibraryEntry
from campaigns.rules.cards import Detail
from campaigns.rules.names import Name, OptionalName, Text, fold, numbered
from campaigns.rules.stored import Codec
from characters.sheets.models import Sheet
from magic.kinds import BOOK, SCHOOL, SPELL
from magic.research.models import Research, Stage
from magic.rules.access import Grasp
from magic.rules.research import MAX_POINTS
from magic.rules.specs import MAX_BOOK, BookSpec, SpellSpec
from magic.spells.models import Holding
from magic.spells.queries.library import spell_card
from magic.spells.queries.spellbooks import found_books, is_open, shelves, spellbook


@dataclass(frozen=True, slots=True)
class Spell:
    """Holds a spell. Its school goes by name, since keys mean nothing in another campaign."""

    spec: SpellSpec
    school: OptionalName = ""


@dataclass(frozen=True, slots=True)
class Book:
    name: Name
    description: Text
    spells: Annotated[tuple[Spell, ...], Field(max_length=MAX_BOOK)]


@dataclass(frozen=True, slots=True)
class ExportedTopic:
    name: Name
    wish: Text
    points: Annotated[int, Field(ge=1, le=MAX_POINTS)]


@dataclass(frozen=True, slots=True)
class ExportedMagic:
    """Holds a caster's magic. Play sets no bound on that, so only the file's size limits it."""

    invented: tuple[Spell, ...] = ()
    books: tuple[Book, ...] = ()
    topics: tuple[ExportedTopic, ...] = ()


MAGIC = "magic"  # its key in the `luggage` of a character's file
MAGIC_CODEC = Codec(ExportedMagic)


def export_magic(viewer: Viewer, row: Sheet) -> ExportedMagic | None:
    library = shelves(viewer)

    def exported(spec: SpellSpec) -> Spell:
        return Spell(_unlinked(spec), library.school_name(spec, viewer))

    def book(spec: BookSpec) -> Book:
        held = (library.spells[key] for key in spec.spells if key in library.spells)
        spells = tuple(exported(one.spec) for one in held if is_open(one.row))
        return Book(spec.name, spec.description, spells)

    own = [known.spec for known in spellbook(viewer, row.value) if known.grasp is Grasp.OWN]
    topics = Research.objects.filter(sheet=row, stage=Stage.OPEN, book_spell=None)
    magic = ExportedMagic(
        tuple(map(exported, own)),
        tuple(book(one.spec) for one in found_books(viewer, row.key)),
        tuple(ExportedTopic(one.name, one.wish, one.points) for one in topics.order_by("pk")),
    )
    return None if magic == ExportedMagic() else magic


def magic_details(viewer: Viewer, magic: ExportedMagic) -> Iterator[Detail]:
    held = [(_("Invented"), magic.invented), *((b.name, b.spells) for b in magic.books)]
    for source, spells in held:
        for spell in spells:
            card = spell_card(_unlinked(spell.spec), viewer)
            text = "; ".join([*card.tags, card.price, card.gist])
            yield Detail(text, f"{card.name} ({source})", card.description)
    for topic in magic.topics:
        yield Detail(f"{topic.points} {_('RP')}", topic.name, topic.wish)


def import_magic(act: Act, row: Sheet, magic: ExportedMagic) -> None:
    held = {_spell(act, spell): Grasp.OWN for spell in magic.invented}
    for book in magic.books:
        keys = tuple(dict.fromkeys(_spell(act, spell).key for spell in book.spells))
        held[entry_for(act, BOOK, BookSpec(book.name, book.description, spells=keys))] = Grasp.BOOK
    for entry, grasp in held.items():
        act.create(Holding, sheet=row, entry=entry, grasp=grasp.value)
    for topic in magic.topics:
        act.create(Research, sheet=row, name=topic.name, wish=topic.wish, points=topic.points)


def _unlinked(spec: Any) -> Any:
    return replace(spec, school="", analogues=()) if isinstance(spec, SpellSpec) else spec


def _spell(act: Act, spell: Spell) -> LibraryEntry:
    schools = act.rows(LibraryEntry, kind=SCHOOL.name, folded=fold(spell.school))
    school = schools[0].key if schools else ""
    return entry_for(act, SPELL, replace(_unlinked(spell.spec), school=school))


def entry_for(act: Act, kind: Kind[Any], spec: Any) -> LibraryEntry:
    """Returns the library's equal entry, or adds one, numbered if the name is taken."""
    name = spec.name
    for number in count(2):
        taken = act.rows(LibraryEntry, kind=kind.name, folded=fold(spec.name))
        if not taken:
            break
        if is_open(taken[0]) and _unlinked(kind.read(taken[0]).spec) == _unlinked(spec):
            return taken[0]
        spec = replace(spec, name=numbered(name, number))
    return add_entry(act, kind, spec).row
