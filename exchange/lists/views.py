"""Creatures, things and spells coming in from files, and going out as tables."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_noop

from campaigns.core.act import Intent
from campaigns.core.forms.base import Invalid, worded
from campaigns.core.viewer import GONE, Viewer
from campaigns.core.views.base import command, gm_page, show
from campaigns.core.views.downloads import download
from campaigns.journal.models import Entry
from campaigns.library.kinds import KINDS
from campaigns.rules.refusals import NotFound, Refusal, Stale
from exchange.lists.actions import import_records
from exchange.lists.forms import ImportForm
from exchange.lists.queries import exported, preview
from exchange.lists.readers.encodings import ENCODINGS
from exchange.lists.records import Sort
from exchange.lists.writing import as_csv, as_xlsx

PAGE = "exchange/lists/page.html"
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


@gm_page
def exchange(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return show(request, viewer, PAGE, form=ImportForm(), kinds=[KINDS[sort] for sort in Sort])


@command
def preview_import(request: HttpRequest, viewer: Viewer, by: Intent) -> HttpResponse:
    viewer.require_gm()
    form = ImportForm(request.POST, request.FILES)
    try:
        content = form.content()
        reading = form.reading(viewer, content)
        context = preview(viewer, reading, form.choices()) | {"mark": form.mark(content)}
    except Invalid as invalid:
        context = {"wanting": invalid.messages[0][1]}
    except Refusal as refusal:
        named = form.cleaned_data["file"] and ENCODINGS.get(form.named_encoding())
        context = {"wanting": worded(refusal), "encoding": named}
    return show(request, viewer, f"{PAGE}#preview", form=form, **context)


@command
def import_library(request: HttpRequest, viewer: Viewer, by: Intent) -> Entry:
    viewer.require_gm()
    form = ImportForm(request.POST, request.FILES)
    content = form.content()
    if form.cleaned_data["previewed"] != form.mark(content):
        raise Stale(gettext_noop("The preview is not up to date yet. Look at it, then import."))
    return import_records(by, form.reading(viewer, content), form.choices())


@gm_page
def export_csv(request: HttpRequest, viewer: Viewer, kind: str) -> HttpResponse:
    if kind not in list(Sort):
        raise NotFound(GONE)
    content = as_csv(exported(viewer, Sort(kind)), viewer.language)
    name = f"{viewer.campaign.name} {KINDS[kind].plural}"
    return download(content, name, "csv", "text/csv; charset=utf-8")


@gm_page
def export_xlsx(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    sheets = {str(KINDS[sort].plural): exported(viewer, sort) for sort in reversed(Sort)}
    return download(as_xlsx(sheets), viewer.campaign.name, "xlsx", XLSX)
