"""The kinds of library entry that casters draw on."""

from pathlib import Path

from django.utils.translation import gettext_lazy as _

from campaigns.library import Kind, register, starter_set
from campaigns.rules.names import Key
from campaigns.rules.stored import Codec
from magic.rules.specs import BookSpec, SchoolSpec, SpellSpec

STARTER = Path(__file__).parent / "starter"

SCHOOL = register(
    Kind(
        "school",
        Codec(SchoolSpec),
        _("School of magic"),
        _("Schools of magic"),
        "school",
        STARTER / "schools.yaml",
    )
)
SPELL = register(
    Kind("spell", Codec(SpellSpec), _("Spell"), _("Spells"), "spell", STARTER / "spells.yaml")
)
BOOK = register(
    Kind("book", Codec(BookSpec), _("Spellbook"), _("Spellbooks"), "book", STARTER / "books.yaml")
)


def standard_spells(language: str) -> dict[Key, SpellSpec]:
    """The standard book as a new campaign gets it."""
    spells = starter_set(SPELL, language)
    books = starter_set(BOOK, language).values()
    return {key: spells[key] for book in books if book.standard for key in book.spells}
