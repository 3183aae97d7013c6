"""The kinds of library entry that casters draw on."""

from pathlib import Path

from django.utils.translation import gettext_lazy as _

from campaigns.library.kinds import Kind, Reference, register
from campaigns.rules.stored import Codec
from magic.rules.specs import BookSpec, SchoolSpec, SpellSpec

STARTER = Path(__file__).parent / "starter"


def _spells_of(book: BookSpec) -> list[Reference]:
    """Returns the spells that a book reveals. The standard one reveals none that the GM hid."""
    return [] if book.standard else [Reference("spell", key) for key in book.spells]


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
    Kind(
        "spell",
        Codec(SpellSpec),
        _("Spell"),
        _("Spells"),
        "spell",
        STARTER / "spells.yaml",
        links={"school": "school", "analogues": "spell"},
        rests_on=lambda spec: [Reference("school", spec.school)],
    )
)
BOOK = register(
    Kind(
        "book",
        Codec(BookSpec),
        _("Spellbook"),
        _("Spellbooks"),
        "book",
        STARTER / "books.yaml",
        links={"spells": "spell"},
        rests_on=_spells_of,
    )
)
