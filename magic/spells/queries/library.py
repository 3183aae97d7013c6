"""Schools, spells and books as the library shows them, with the links between them."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaigns.core.long_lists import Window
from campaigns.core.viewer import Viewer
from campaigns.library.kinds import Listed
from campaigns.library.models import LibraryEntry
from campaigns.library.queries.entries import look_up
from campaigns.library.queries.shelves import rows_of, searched_text
from campaigns.live.regions import region
from campaigns.rules.cards import Card, Detail
from campaigns.rules.names import Key
from magic.kinds import BOOK, SCHOOL, SPELL
from magic.rules.specs import BookSpec, SchoolSpec, SpellSpec
from magic.spells.queries.spellbooks import shelves
from magic.spells.text import GROUPS, SpellWords, effect_lines, group_text, spell_words


@dataclass(frozen=True, slots=True)
class ShownSpell:
    entry: Listed[SpellSpec]
    school: str
    words: SpellWords


def shown(viewer: Viewer, entry: Listed[SpellSpec]) -> ShownSpell:
    school = shelves(viewer).school_name(entry.spec, viewer)
    return ShownSpell(entry, school, spell_words(entry.spec, viewer.house_rules))


def spells_by_level(viewer: Viewer) -> list[Listed[SpellSpec]]:
    """Returns by level all the spells that the viewer may see, archived ones included."""
    seen = (one for one in shelves(viewer).spells.values() if viewer.is_gm or not one.row.hidden)
    return sorted(seen, key=lambda one: one.spec.level)


def on_offer(viewer: Viewer) -> list[Listed[SpellSpec]]:
    return [spell for spell in spells_by_level(viewer) if not spell.row.archived]


def groups_in_use(viewer: Viewer) -> list[tuple[str, str]]:
    """Returns the usual groups and the table's own, each with its label."""
    named = (spell.spec.group for spell in spells_by_level(viewer) if spell.spec.group)
    return [(group, group_text(group)) for group in dict.fromkeys([*GROUPS, *named])]


def analogues(viewer: Viewer, key: Key) -> list[Listed[SpellSpec]]:
    """Returns the spell with all that a chain of links leads to, in either direction."""
    spells = {spell.key: spell for spell in on_offer(viewer)}
    links: defaultdict[Key, set[Key]] = defaultdict(set)
    for one in spells.values():
        for other in spells.keys() & set(one.spec.analogues):
            links[one.key].add(other)
            links[other].add(one.key)
    reached, ahead = set(), {key}
    while ahead:
        reached |= ahead
        ahead = {other for one in ahead for other in links[one]} - reached
    return [spell for spell in spells.values() if spell.key in reached]


def school_card(school: SchoolSpec, viewer: Viewer) -> Card:
    return Card(school.name, school.description)


def spell_card(spell: SpellSpec, viewer: Viewer) -> Card:
    rules = viewer.house_rules
    words = spell_words(spell, rules)
    details = [Detail(f"{words.aim} · {words.working}"), *map(Detail, effect_lines(spell, rules))]
    if spell.inventor:
        details.append(Detail(spell.inventor, _("Inventor")))
    tags = (
        _("Level %(level)s") % {"level": spell.level},
        shelves(viewer).school_name(spell, viewer),
        words.group,
    )
    return Card(
        spell.name,
        spell.description,
        tuple(details),
        tuple(filter(None, tags)),
        price=_("%(cost)s mana") % {"cost": spell.cost},
        features=frozenset({spell.group, *(mechanic.kind for mechanic in spell.mechanics)}),
        idle_words="" if spell.mechanics else spell.description,
    )


def book_card(book: BookSpec, viewer: Viewer) -> Card:
    size = sum(row.key in book.spells and not row.archived for row in rows_of(viewer, SPELL.name))
    tags = (
        _("Every caster has it") if book.standard else _("Found in play"),
        ngettext("%(n)s spell", "%(n)s spells", size) % {"n": size},
    )
    return Card(book.name, book.description, tags=tags)


@region("all-spells", "magic/spells/section.html#spells", rests_on=[LibraryEntry])
def _all_spells(viewer: Viewer, key: Key) -> dict[str, Any]:
    window, library = Window.at(key), shelves(viewer)
    seen = (one for one in spells_by_level(viewer) if viewer.is_gm or not one.row.archived)
    cut = window.cut(
        sorted(seen, key=lambda one: one.row.archived),
        lambda one: f"{searched_text(one.row)} {library.school_name(one.spec, viewer)}",
    )
    spells = [shown(viewer, spell) for spell in cut.rows]
    return {
        "cut": cut,
        "searched": bool(window.wanted),
        "spells": [spell for spell in spells if not spell.entry.row.archived],
        "archived": [spell for spell in spells if spell.entry.row.archived],
    }


@region("analogues", "magic/spells/entry.html#analogues", rests_on=[LibraryEntry])
def _analogues(viewer: Viewer, key: Key) -> dict[str, Any]:
    return {"key": key, "spells": [shown(viewer, spell) for spell in analogues(viewer, key)]}


@region("school-spells", "magic/spells/entry.html#spells", rests_on=[LibraryEntry])
def _school_spells(viewer: Viewer, key: Key) -> dict[str, Any]:
    look_up(viewer, SCHOOL, key)
    return {"spells": [shown(viewer, one) for one in on_offer(viewer) if one.spec.school == key]}


@region("book-spells", "magic/spells/entry.html#spells", rests_on=[LibraryEntry])
def _book_spells(viewer: Viewer, key: Key) -> dict[str, Any]:
    book = look_up(viewer, BOOK, key)
    spells = [shown(viewer, one) for one in on_offer(viewer) if one.key in book.spec.spells]
    return {"spells": spells, "book": book}
