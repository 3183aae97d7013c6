"""The page on which the GM takes what is new in the starter set."""

from django.http import HttpRequest, HttpResponse

from campaigns.core.act import Intent
from campaigns.core.viewer import Viewer
from campaigns.core.views.base import command, gm_page, show
from campaigns.journal.models import Entry
from campaigns.library.actions import updates


@gm_page
def starter_updates(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return show(request, viewer, "campaigns/library/updates.html")


@command
def take_starter_updates(request: HttpRequest, viewer: Viewer, by: Intent) -> Entry:
    return updates.take_starter_updates(by, tuple(request.POST.getlist("take")))
