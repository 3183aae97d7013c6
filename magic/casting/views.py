"""A caster's spellbook, casting from the sheet, and books that the GM hands out."""

from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect

from campaigns.core.act import Intent
from campaigns.core.forms.base import cleaned
from campaigns.core.viewer import Viewer
from campaigns.core.views.base import command, gm_page, page, show
from campaigns.journal.models import Entry
from campaigns.library.queries.entries import listed
from campaigns.rules.names import Key
from characters.sheets.queries.sheets import open_sheet, party
from magic.casting import actions
from magic.casting.forms import CastForm
from magic.casting.queries import cast_choices, fight_dialog
from magic.kinds import BOOK
from magic.research.forms import BookGiftForm, BookLossForm
from magic.research.queries.topics import casters
from magic.spells import actions as books


@page
def spellbook(request: HttpRequest, viewer: Viewer, key: Key) -> HttpResponse:
    return show(request, viewer, "magic/spells/spellbook.html", sheet=open_sheet(viewer, key))


@page
def cast_dialog(request: HttpRequest, viewer: Viewer, key: Key) -> HttpResponse:
    caster, spell = open_sheet(viewer, key), request.GET.get("spell", "")
    if in_fight := fight_dialog(viewer, key):
        return HttpResponseRedirect(f"{in_fight}?{urlencode({'spell': spell})}")
    targets = [caster, *(one for one in party(viewer) if one.row.key != key)]
    choices = cast_choices(viewer, caster, [one.value for one in targets], chosen=spell)
    return show(request, viewer, "magic/casting/cast.html", url=viewer.url("cast", key), **choices)


@command
def cast(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return actions.cast(by, key, **cleaned(CastForm(request.POST)))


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
    return books.give_book(by, **cleaned(BookGiftForm(request.POST)))


@command
def take_book(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return books.take_book(by, sheet=key, **cleaned(BookLossForm(request.POST)))
