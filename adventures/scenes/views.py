"""The list of adventures, their outlines, and going from scene to scene."""

from django.http import HttpRequest, HttpResponse

from adventures.bundles.actions import bring_in
from adventures.bundles.starter import starter_adventure
from adventures.scenes import actions, queries
from adventures.scenes.forms import MovePageForm, VisitedForm
from campaigns.core.act import Intent
from campaigns.core.forms.base import cleaned
from campaigns.core.viewer import Viewer
from campaigns.core.views.base import command, gm_page, show
from campaigns.core.views.replies import go_to
from campaigns.journal.models import Entry
from campaigns.rules.names import Key
from campaigns.world.actions import move_page
from campaigns.world.models import Page


@gm_page
def index(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return show(request, viewer, "adventures/scenes/index.html")


@gm_page
def outline(request: HttpRequest, viewer: Viewer, key: Key) -> HttpResponse:
    return show(request, viewer, f"{queries.PARTS}#outline", **queries.outline(viewer, key))


@gm_page
def look_ahead(request: HttpRequest, viewer: Viewer, key: Key) -> HttpResponse:
    """Opens any page of the world in a dialog, which shows the players nothing."""
    notes = queries.notes(viewer, viewer.get(Page, key))
    return show(request, viewer, f"{queries.PARTS}#ahead", **notes)


@gm_page
def arrange(request: HttpRequest, viewer: Viewer, key: Key) -> HttpResponse:
    return show(request, viewer, "adventures/scenes/arrange.html", **queries.outline(viewer, key))


@command
def take_starter(request: HttpRequest, viewer: Viewer, by: Intent) -> HttpResponse:
    key = bring_in(by, starter_adventure(viewer.campaign.language), keep_own=True).result
    return go_to(request, viewer.url("page", key))


@command
def move(request: HttpRequest, viewer: Viewer, by: Intent) -> Entry:
    fields = cleaned(MovePageForm(request.POST))
    return move_page(by, fields["page"], fields["move"], fields["after"])


@command
def go(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry | HttpResponse:
    """Takes a GM who is on another page to the Table, where the scene's notes now are."""
    entry, table = actions.go_to_scene(by, key), viewer.url("home")
    address = request.headers.get("HX-Current-URL", table).partition("#")[0].partition("?")[0]
    return entry if address.endswith(table) else go_to(request, table)


@command
def leave(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return actions.leave_scene(by, key)


@command
def mark(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return actions.mark_visited(by, key, **cleaned(VisitedForm(request.POST)))
