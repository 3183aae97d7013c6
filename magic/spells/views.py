"""The Magic section with its shelves, a caster's spellbook, and what the GM hands out."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from campaigns.core.act import Intent
from campaigns.core.forms.base import cleaned
from campaigns.core.long_lists import STEP, menu_of
from campaigns.core.viewer import Viewer
from campaigns.core.views.base import command, gm_page, page, show
from campaigns.journal.models import Entry
from campaigns.library.queries.entries import listed
from campaigns.library.queries.shelves import rows_of
from campaigns.library.shelves import Shelf, shelve
from campaigns.proposals.actions.inventions import Invention
from campaigns.proposals.kinds import allow_proposals
from campaigns.rules.names import Key
from characters.sheets.queries.sheets import open_sheet
from magic.kinds import BOOK, SCHOOL, SPELL
from magic.research.queries.topics import casters
from magic.spells import actions
from magic.spells.forms import (
    BookForm,
    BookGiftForm,
    BookLossForm,
    OneSpellForm,
    SchoolForm,
    SpellForm,
)
from magic.spells.queries.library import book_card, school_card, spell_card
from magic.spells.queries.spellbooks import teachable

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
    long = len(rows_of(viewer, SPELL.name)) > STEP
    return show(request, viewer, "magic/spells/section.html", shelf=SPELLS, long=long)


@page
def schools(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return show(request, viewer, "magic/spells/section.html", shelf=SCHOOLS)


@page
def books(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return show(request, viewer, "magic/spells/section.html", shelf=BOOKS)


@page
def spellbook(request: HttpRequest, viewer: Viewer, key: Key) -> HttpResponse:
    return show(request, viewer, "magic/spells/spellbook.html", sheet=open_sheet(viewer, key))


@gm_page
def book_dialog(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return show(
        request,
        viewer,
        "magic/spells/gifts.html#book",
        books=[book for book in listed(viewer, BOOK) if not book.spec.standard],
        casters=casters(viewer),
        ticked=request.GET.getlist("sheets"),
        chosen=request.GET.get("book", ""),
    )


@command
def give_book(request: HttpRequest, viewer: Viewer, by: Intent) -> Entry:
    return actions.give_book(by, **cleaned(BookGiftForm(request.POST)))


@command
def take_book(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return actions.take_book(by, sheet=key, **cleaned(BookLossForm(request.POST)))


@gm_page
def teach_dialog(request: HttpRequest, viewer: Viewer, key: Key) -> HttpResponse:
    sheet = open_sheet(viewer, key)
    spells, long = menu_of(teachable(viewer, sheet.value))
    return show(
        request, viewer, "magic/spells/gifts.html#spell", sheet=sheet, spells=spells, long=long
    )


@command
def teach_spell(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return actions.teach_spell(by, key, **cleaned(OneSpellForm(request.POST)))


@command
def take_spell_away(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return actions.take_spell_away(by, key, **cleaned(OneSpellForm(request.POST)))
