"""The library's screens, the same for every kind that has a shelf."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from campaigns.core.act import Intent
from campaigns.core.forms.base import cleaned
from campaigns.core.long_lists import STEP
from campaigns.core.viewer import Viewer
from campaigns.core.views.base import command, gm_page, page, show
from campaigns.core.views.replies import go_to
from campaigns.journal.models import Entry
from campaigns.library.actions import shelves
from campaigns.library.forms import EntryOptionsForm
from campaigns.library.queries.entries import look_up
from campaigns.library.queries.shelves import rows_of, shelves_for
from campaigns.library.shelves import Shelf, shelf_for
from campaigns.library.views.editors import original
from campaigns.proposals.actions.inventions import inventions
from campaigns.rules.names import MAX_NAME, Key

EDITOR = "campaigns/library/edit.html"


def _list_url(viewer: Viewer, shelf: Shelf[Any]) -> str:
    return viewer.url(shelf.home) if shelf.home else viewer.url("shelf", shelf.kind.name)


@page
def shelf_page(request: HttpRequest, viewer: Viewer, kind: str = "") -> HttpResponse:
    tabs = shelves_for(viewer)
    shelf = shelf_for(viewer, kind) if kind else tabs[0]
    invention = inventions().get(shelf.kind.name)
    context = {
        "tabs": tabs,
        "invention": invention,
        "long": len(rows_of(viewer, shelf.kind.name)) > STEP,
    }
    return show(request, viewer, "campaigns/library/shelf.html", shelf=shelf, **context)


@page
def entry_page(request: HttpRequest, viewer: Viewer, kind: str, key: Key) -> HttpResponse:
    shelf, invention = shelf_for(viewer, kind), inventions().get(kind)
    context = {
        "shelf": shelf,
        "listed": look_up(viewer, shelf.kind, key),
        "address": f"{kind}.{key}",
        "back": _list_url(viewer, shelf),
        "invention": invention,
        "subjects": invention.subjects(viewer).items() if invention else (),
    }
    return show(request, viewer, "campaigns/library/entry.html", **context)


@gm_page
def new_entry(request: HttpRequest, viewer: Viewer, kind: str) -> HttpResponse:
    shelf = shelf_for(viewer, kind)
    form = shelf.form(viewer, start=original(request, viewer, shelf))
    if form.start:
        form.initial["name"] = (_("%(name)s (copy)") % {"name": form.start.name})[:MAX_NAME]
    query = f"?{request.GET.urlencode()}"
    context = {
        "title": shelf.new,
        "action": viewer.url("create_entry", kind) + query,
        "preview": viewer.url("preview_entry", kind) + query,
        "back": _list_url(viewer, shelf),
    }
    return show(request, viewer, EDITOR, shelf=shelf, form=form, **context)


@command
def create_entry(request: HttpRequest, viewer: Viewer, by: Intent, kind: str) -> HttpResponse:
    viewer.require_gm()
    shelf = shelf_for(viewer, kind)
    spec = shelf.form(viewer, request.POST, start=original(request, viewer, shelf)).result()
    hidden = cleaned(EntryOptionsForm(request.POST))["keep_hidden"]
    key = shelves.create_entry(by, shelf, spec, hidden=hidden).result
    return go_to(request, viewer.url("library_entry", kind, key))


@gm_page
def edit_entry(request: HttpRequest, viewer: Viewer, kind: str, key: Key) -> HttpResponse:
    shelf = shelf_for(viewer, kind)
    listed = look_up(viewer, shelf.kind, key)
    context = {
        "title": listed.spec.name,
        "form": shelf.form(viewer, start=listed.spec),
        "action": viewer.url("save_entry", kind, key),
        "preview": f"{viewer.url('preview_entry', kind)}?copy={key}",
        "back": viewer.url("library_entry", kind, key),
    }
    return show(request, viewer, EDITOR, shelf=shelf, listed=listed, **context)


@command
def save_entry(
    request: HttpRequest, viewer: Viewer, by: Intent, kind: str, key: Key
) -> HttpResponse:
    viewer.require_gm()
    shelf = shelf_for(viewer, kind)
    spec = shelf.form(viewer, request.POST, start=look_up(viewer, shelf.kind, key).spec).result()
    shelves.edit_entry(by, shelf, key, spec, cleaned(EntryOptionsForm(request.POST))["seen"])
    return go_to(request, viewer.url("library_entry", kind, key))


@command
def hide_entry(request: HttpRequest, viewer: Viewer, by: Intent, kind: str, key: Key) -> Entry:
    on = cleaned(EntryOptionsForm(request.POST))["on"]
    return shelves.hide_entry(by, shelf_for(viewer, kind), key, on=on)


@command
def archive_entry(request: HttpRequest, viewer: Viewer, by: Intent, kind: str, key: Key) -> Entry:
    on = cleaned(EntryOptionsForm(request.POST))["on"]
    return shelves.archive_entry(by, shelf_for(viewer, kind), key, on=on)
