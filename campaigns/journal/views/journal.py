"""The journal's pages, the recap and the chronicle."""

from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse

from campaigns.core.forms.base import cleaned
from campaigns.core.viewer import Viewer
from campaigns.core.views.base import page, show
from campaigns.core.views.downloads import download
from campaigns.journal.forms import JournalForm
from campaigns.journal.lines import Topic
from campaigns.journal.queries.chronicle import chronicle
from campaigns.journal.queries.entries import undoable
from campaigns.journal.queries.pages import Sieve, cast, journal_page
from campaigns.journal.queries.recap import recap
from campaigns.rules.matching import Wanted


@page
def journal(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    asked = cleaned(JournalForm(request.GET))
    sieve = Sieve(Wanted.typed(asked["q"]), asked["about"], asked["topic"])
    kept = {name: asked[name] for name in ("q", "about", "topic") if asked[name]}
    context = {
        "asked": asked,
        "sifted": bool(sieve),
        "cast": [who for source in cast for who in source(viewer)],
        "topics": Topic.choices,
        "live": not sieve and asked["upto"] is None,
    }
    if not context["live"]:
        found = journal_page(viewer, sieve, asked["upto"])
        context |= {
            "entries": found.entries,
            "undoable": undoable(viewer),
            "older": found.older and "?" + urlencode(kept | {"upto": found.older}),
            "latest": asked["upto"] is not None and "?" + urlencode(kept),
        }
    return show(request, viewer, "campaigns/journal/page.html", **context)


@page
def last_evening(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    found = recap(viewer, cleaned(JournalForm(request.GET))["upto"])
    return show(request, viewer, "campaigns/journal/recap.html", recap=found)


@page
def export_chronicle(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return download(chronicle(viewer), viewer.campaign.name, "md", "text/markdown; charset=utf-8")
