"""What every editor fetches: a new row for one of its lists."""

from django.http import HttpRequest, HttpResponse
from django.urls import path

from campaigns.forms.base import cleaned
from campaigns.forms.proposals import ListNameForm
from campaigns.forms.values import ROW_FORMS
from campaigns.queries.viewer import GONE, Viewer
from campaigns.rules.refusals import NotFound
from campaigns.views.base import page


def list_name(request: HttpRequest) -> str:
    name: str = cleaned(ListNameForm(request.GET))["within"]
    return name


@page
def editor_row(request: HttpRequest, viewer: Viewer, slug: str) -> HttpResponse:
    if slug not in ROW_FORMS:
        raise NotFound(GONE)
    return HttpResponse(ROW_FORMS[slug](viewer, within=list_name(request)).render())


routes = [path("editor/rows/<slug:slug>/", editor_row, name="editor_row")]
