"""Inventing something new, and asking for something that the library has."""

from django.http import HttpRequest, HttpResponse

from campaigns.core.act import Intent
from campaigns.core.forms.base import cleaned
from campaigns.core.viewer import GONE, Viewer
from campaigns.core.views.base import command, page, show
from campaigns.core.views.replies import go_to
from campaigns.journal.models import Entry
from campaigns.library.queries.shelves import entries_on
from campaigns.library.views.editors import address, original
from campaigns.proposals.actions import inventions
from campaigns.proposals.forms import AskForm, RemarkForm
from campaigns.rules.names import Key
from campaigns.rules.refusals import NotFound


@page
def invent_page(request: HttpRequest, viewer: Viewer, kind: str) -> HttpResponse:
    invention, asked = inventions.invention(kind), address(request)
    subjects = invention.subjects(viewer)
    usual = next(iter(subjects)) if len(subjects) == 1 and not viewer.is_gm else ""
    query = f"?{request.GET.urlencode()}"
    context = {
        "invention": invention,
        "form": invention.shelf.form(viewer, start=original(request, viewer, invention.shelf)),
        "subjects": subjects.items(),
        "sheet": asked["sheet"] if asked["sheet"] in subjects else usual,
        "action": viewer.url("send_invention", kind) + query,
        "preview": viewer.url("preview_entry", kind) + query,
        "back": asked["next"] or viewer.url("proposals"),
    }
    return show(request, viewer, "campaigns/proposals/invent.html", **context)


@command
def send_invention(request: HttpRequest, viewer: Viewer, by: Intent, kind: str) -> HttpResponse:
    invention, typed = inventions.invention(kind), cleaned(RemarkForm(request.POST))
    shelf = invention.shelf
    wish = shelf.form(viewer, request.POST, start=original(request, viewer, shelf)).result()
    if typed["draft"]:
        inventions.save_draft(by, invention, wish, typed["sheet"], typed["text"])
        onward = viewer.url("proposals")
    else:
        key = inventions.invent(by, invention, wish, typed["sheet"], typed["text"]).result
        onward = viewer.url("proposal", key)
    return go_to(request, address(request)["next"] or onward)


@command
def discard_draft(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return inventions.discard_draft(by, key)


@page
def ask_dialog(request: HttpRequest, viewer: Viewer, kind: str) -> HttpResponse:
    invention, sheet = inventions.invention(kind), address(request)["sheet"]
    if sheet not in invention.subjects(viewer):
        raise NotFound(GONE)
    entries = [one for one in entries_on(viewer, invention.shelf) if not one.row.archived]
    context = {"invention": invention, "sheet": sheet, "entries": entries}
    return show(request, viewer, "campaigns/proposals/ask.html", **context)


@command
def ask_for_entry(request: HttpRequest, viewer: Viewer, by: Intent, kind: str) -> Entry:
    typed = cleaned(AskForm(request.POST))
    return inventions.ask_for_entry(by, inventions.invention(kind), typed["entry"], typed["sheet"])
