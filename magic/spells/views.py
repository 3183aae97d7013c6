"""The Magic section, and the shelves that give schools, spells and books their screens."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from campaigns.core.viewer import Viewer
from campaigns.core.views.base import page, show
from campaigns.library.shelves import Shelf, shelve
from campaigns.proposals.actions.inventions import Invention
from campaigns.proposals.kinds import allow_proposals
from magic.kinds import BOOK, SCHOOL, SPELL
from magic.spells.forms import BookForm, SchoolForm, SpellForm
from magic.spells.queries.library import book_card, school_card, spell_card

SPELLS = shelve(
    Shelf(
        SPELL,
        SpellForm,
        spell_card,
        _("New spell"),
        70,
        home="magic",
        copy_of=lambda spell: replace(spell, inventor=""),
    )
)
SCHOOLS = shelve(Shelf(SCHOOL, SchoolForm, school_card, _("New school"), 71, home="schools"))
BOOKS = shelve(Shelf(BOOK, BookForm, book_card, _("New spellbook"), 72, home="books"))

allow_proposals(
    Invention(
        SCHOOLS,
        invite=_("Invent a school"),
        advice=_("A school is a tradition, a way of reaching a goal. Describing it is enough."),
    )
)


@page
def spells(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return show(request, viewer, "magic/spells/section.html", shelf=SPELLS)


@page
def schools(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return show(request, viewer, "magic/spells/section.html", shelf=SCHOOLS)


@page
def books(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return show(request, viewer, "magic/spells/section.html", shelf=BOOKS)
