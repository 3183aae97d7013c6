"""Typing in a sheet from paper."""

from django.http import HttpRequest, HttpResponse

from campaigns.core.act import Intent
from campaigns.core.forms.base import cleaned
from campaigns.core.viewer import Viewer
from campaigns.core.views.base import command, page, show
from campaigns.core.views.replies import go_to
from campaigns.library.views.editors import PREVIEW
from campaigns.proposals.forms import RemarkForm
from exchange.paper.actions import PAPER_COPY, copy_from_paper
from exchange.paper.forms import PaperForm


@page
def paper_page(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    context = {
        "form": PaperForm(viewer),
        "action": viewer.url("send_paper"),
        "preview": viewer.url("preview_paper"),
        "back": viewer.url("new_character"),
    }
    return show(request, viewer, "exchange/paper/page.html", **context)


@command
def preview_paper(request: HttpRequest, viewer: Viewer, by: Intent) -> HttpResponse:
    form = PaperForm(viewer, request.POST, sketch=True)
    if not form.is_valid():
        return HttpResponse(status=204)
    return show(request, viewer, PREVIEW, card=PAPER_COPY.card(viewer, form.result()))


@command
def send_paper(request: HttpRequest, viewer: Viewer, by: Intent) -> HttpResponse:
    paper, note = (
        PaperForm(viewer, request.POST).result(),
        cleaned(RemarkForm(request.POST))["text"],
    )
    return go_to(request, viewer.url("proposal", copy_from_paper(by, paper, note).result))
