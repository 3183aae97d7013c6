"""The starter set's spells, with no database."""

from campaigns.library.kinds import starter_set
from magic.kinds import BOOK, SPELL
from magic.rules.access import Grasp, barred, is_caster


def standard_spells(language):
    spells = starter_set(SPELL, language)
    books = starter_set(BOOK, language).values()
    return {key: spells[key] for book in books if book.standard for key in book.spells}


def open_to(sheet, book, rules):
    """The spells of a book that a character can cast on picking it up."""
    spells = book if is_caster(sheet) else ()
    return tuple(spell for spell in spells if not barred(sheet, spell, Grasp.BOOK, rules))
