"""Showing, the handouts, and their pictures."""

from typing import Any

from django.db.models.fields.files import FieldFile
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import cache_control
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from campaigns.core.act import Intent
from campaigns.core.forms.base import cleaned
from campaigns.core.viewer import GONE, Viewer
from campaigns.core.views.base import command, done, gm_page, page, show
from campaigns.core.views.replies import answering, go_to, is_htmx, reply
from campaigns.journal.models import Entry
from campaigns.journal.queries.entries import lines_for
from campaigns.members.queries.members import members_of
from campaigns.pictures.views import picture_page
from campaigns.rules.names import Key
from campaigns.rules.refusals import NotFound
from campaigns.stage import actions, queries
from campaigns.stage.backdrops.choices import Backdrop, Light
from campaigns.stage.backdrops.painting import backdrops_at, painted
from campaigns.stage.forms import ShowForm, ShowNewForm
from campaigns.stage.models import Handout
from campaigns.stage.sources import find_source
from campaigns.world.models import Page
from campaigns.world.queries import pages

DIALOG = "campaigns/stage/show.html"
YEAR = 365 * 24 * 3600


@page
def handouts(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return show(request, viewer, "campaigns/stage/handouts.html")


@page
def handout(request: HttpRequest, viewer: Viewer, key: Key) -> HttpResponse:
    part = "#dialog" if is_htmx(request) else ""
    shown = queries.handout(viewer, key)
    return show(request, viewer, f"campaigns/stage/handout.html{part}", shown=shown)


def _picture(viewer: Viewer, key: Key) -> FieldFile:
    file: FieldFile = viewer.get(Handout, key).picture
    return file


picture = picture_page(_picture, guests=True)


@require_safe
@answering
@gzip_page
@cache_control(public=True, max_age=YEAR, immutable=True)
def backdrop(request: HttpRequest, name: str, light: str) -> HttpResponse:
    """Serves anyone, like a static file: a backdrop holds nothing of any campaign."""
    if name not in Backdrop.values or light not in list(Light):
        raise NotFound(GONE)
    return HttpResponse(painted(Backdrop(name), Light(light)), content_type="image/svg+xml")


@gm_page
def new_dialog(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    offered = pages(viewer, outermost=True)
    return _dialog(request, viewer, viewer.url("show_new"), form=ShowNewForm(), pages=offered)


@gm_page
def passages(request: HttpRequest, viewer: Viewer, key: Key) -> HttpResponse:
    found = queries.passages_of(viewer, viewer.get(Page, key))
    return show(request, viewer, "campaigns/stage/passages.html#dialog", passages=found)


@gm_page
def source_dialog(request: HttpRequest, viewer: Viewer, kind: str, key: Key) -> HttpResponse:
    name = find_source(viewer, kind, key).name
    return _dialog(request, viewer, viewer.url("show_source", kind, key), name=name)


@gm_page
def again_dialog(request: HttpRequest, viewer: Viewer, key: Key) -> HttpResponse:
    name = viewer.get(Handout, key).name
    return _dialog(request, viewer, viewer.url("show_again", key), name=name)


def _dialog(request: HttpRequest, viewer: Viewer, url: str, **context: Any) -> HttpResponse:
    context["players"] = [member for member in viewer.once(members_of) if not member.is_gm]
    context["backdrops"] = backdrops_at(viewer.campaign.clock)
    return show(request, viewer, DIALOG, url=url, **context)


@command
def show_new(request: HttpRequest, viewer: Viewer, by: Intent) -> HttpResponse:
    viewer.require_gm()  # before the slow work of reading the picture
    fields = cleaned(ShowNewForm(request.POST, request.FILES))
    return _shown(request, viewer, actions.show_new(by, **fields))


@command
def show_source(
    request: HttpRequest, viewer: Viewer, by: Intent, kind: str, key: Key
) -> HttpResponse:
    fields = cleaned(ShowForm(request.POST))
    return _shown(request, viewer, actions.show_source(by, kind, key, **fields))


@command
def show_again(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> HttpResponse:
    return _shown(request, viewer, actions.show_again(by, key, **cleaned(ShowForm(request.POST))))


@command
def clear(request: HttpRequest, viewer: Viewer, by: Intent) -> HttpResponse:
    return _shown(request, viewer, actions.clear_scene(by))


def _shown(request: HttpRequest, viewer: Viewer, entry: Entry) -> HttpResponse:
    """Answers like `done`, with a button that takes the showing back."""
    if not is_htmx(request):
        return done(request, viewer, entry)
    context = {"viewer": viewer, "showing": entry.result, "lines": lines_for(viewer, entry)}
    response = reply(request, "done", context, template="campaigns/stage/parts.html#done")
    response["Hearthside-Number"] = entry.number
    return response


@command
def take_back_showing(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return actions.take_back_showing(by, key)


@command
def take_back_handout(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> HttpResponse:
    actions.take_back_handout(by, key)
    return go_to(request, viewer.url("handouts"))
