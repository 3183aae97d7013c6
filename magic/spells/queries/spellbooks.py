"""Which spells a sheet has, which of them it may cast, and why not the others."""

from collections import defaultdict
from collections.abc import Container
from dataclasses import dataclass

from campaigns.core.models import Campaign
from campaigns.core.viewer import Viewer
from campaigns.library.kinds import Kind, Listed, S
from campaigns.library.models import LibraryEntry
from campaigns.live.cache import resting_on
from campaigns.rules.names import Key, fold
from characters.rules.sheet import SheetValue
from magic.kinds import BOOK, SCHOOL, SPELL
from magic.rules.access import Barred, Grasp, barred, casts
from magic.rules.specs import BookSpec, SchoolSpec, SpellSpec
from magic.spells.models import Holding


@dataclass(frozen=True, slots=True)
class Shelves:
    """All the magic in a campaign's library, hidden and archived entries included."""

    schools: dict[Key, Listed[SchoolSpec]]
    spells: dict[Key, Listed[SpellSpec]]
    books: dict[Key, Listed[BookSpec]]

    @property
    def standard_books(self) -> list[Listed[BookSpec]]:
        return [book for book in self.books.values() if book.spec.standard and is_open(book.row)]

    def school_name(self, spell: SpellSpec, viewer: Viewer) -> str:
        school = self.schools.get(spell.school)
        return school.spec.name if school and viewer.is_gm else self.known_school(spell)

    def known_school(self, spell: SpellSpec) -> str:
        """Names the spell's school unless it is hidden, even when the GM acts for the caster."""
        school = self.schools.get(spell.school)
        return school.spec.name if school and not school.row.hidden else ""


@dataclass(frozen=True, slots=True)
class KnownSpell:
    """A spell in someone's spellbook."""

    key: Key
    spec: SpellSpec
    school: str
    grasp: Grasp
    barred: Barred | None


def is_open(row: LibraryEntry) -> bool:
    return not (row.hidden or row.archived)


def shelves(viewer: Viewer) -> Shelves:
    return viewer.once(_shelves)


def found_books(viewer: Viewer, sheet: Key) -> list[Listed[BookSpec]]:
    held = viewer.once(_holdings)[sheet]
    books = shelves(viewer).books.values()
    return [book for book in books if book.row.pk in held and not book.row.hidden]


def spellbook(viewer: Viewer, sheet: SheetValue) -> list[KnownSpell]:
    """Returns the spells by level, then name. The caller checks that the viewer may read them."""
    return spellbook_from(shelves(viewer), viewer, sheet) if casts(sheet) else []


def spellbook_from(library: Shelves, viewer: Viewer, sheet: SheetValue) -> list[KnownSpell]:
    """Builds a spellbook from shelves already read, since an action's viewer caches nothing."""
    found = [
        KnownSpell(
            key,
            spec := library.spells[key].spec,
            library.known_school(spec),
            grasp,
            barred(sheet, spec, grasp, viewer.house_rules),
        )
        for key, grasp in _grasps(library, viewer, sheet).items()
    ]
    return sorted(found, key=lambda known: (known.spec.level, fold(known.spec.name)))


def castable(viewer: Viewer, sheet: SheetValue) -> tuple[SpellSpec, ...]:
    """Returns the spells that nothing bars, however little mana the sheet has now."""
    return tuple(known.spec for known in spellbook(viewer, sheet) if not known.barred)


def teachable(viewer: Viewer, sheet: SheetValue) -> list[Listed[SpellSpec]]:
    """Returns by level the spells that a caster cannot cast yet. Hidden ones are among them."""
    ready = {known.key for known in spellbook(viewer, sheet) if not known.barred}
    spells = shelves(viewer).spells.values()
    lacking = (one for one in spells if one.key not in ready and not one.row.archived)
    return sorted(lacking, key=lambda one: one.spec.level)


def _grasps(library: Shelves, viewer: Viewer, sheet: SheetValue) -> dict[Key, Grasp]:
    spells = library.spells
    if listing := sheet.build.listing:
        return {key: Grasp.OWN for key in listing.spells if key in spells}
    held = viewer.once(_holdings)[sheet.key]
    grasps = dict.fromkeys(in_books(library, held), Grasp.BOOK) | {
        key: held[spell.row.pk]
        for key, spell in spells.items()
        if spell.row.pk in held and is_open(spell.row)
    }
    return {key: grasp for key, grasp in grasps.items() if grasp is not Grasp.LOST}


def in_books(library: Shelves, held: Container[int]) -> list[Key]:
    """Returns the spells of the standard books, and of the books among these rows."""
    found = [book for book in library.books.values() if book.row.pk in held]
    return [
        key
        for book in (*library.standard_books, *found)
        for key in book.spec.spells
        if key in library.spells and is_open(library.spells[key].row) and not book.row.hidden
    ]


@resting_on(LibraryEntry)
def _shelves(campaign: Campaign) -> Shelves:
    kinds = (SCHOOL.name, SPELL.name, BOOK.name)
    found = LibraryEntry.objects.filter(campaign=campaign, kind__in=kinds)
    rows = sorted(found, key=lambda row: row.folded)

    def of(kind: Kind[S]) -> dict[Key, Listed[S]]:
        return {row.key: kind.read(row) for row in rows if row.kind == kind.name}

    return Shelves(of(SCHOOL), of(SPELL), of(BOOK))


def _holdings(campaign: Campaign) -> defaultdict[Key, dict[int, Grasp]]:
    """Returns for each sheet's key how it holds each row of the library."""
    held: defaultdict[Key, dict[int, Grasp]] = defaultdict(dict)
    rows = Holding.objects.filter(campaign=campaign)
    for sheet, entry, grasp in rows.values_list("sheet__key", "entry_id", "grasp"):
        held[sheet][entry] = Grasp(grasp)
    return held
