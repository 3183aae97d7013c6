"""The chart of XP, and the GM's decisions on merits."""

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect

from campaigns.core.act import Intent
from campaigns.core.forms.base import cleaned, valid
from campaigns.core.viewer import Viewer
from campaigns.core.views.base import command, page, show
from campaigns.journal.models import Entry
from characters.party.actions import merits
from characters.party.forms.giving import GrantForm, MeritsForm


@page
def party_page(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """The party is on the Table. Release 1.0 gave it this address, which bookmarks may hold."""
    return HttpResponseRedirect(viewer.url("home"))


@page
def xp_chart(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return show(request, viewer, "characters/party/xp_page.html")


@command
def grant_merits(request: HttpRequest, viewer: Viewer, by: Intent) -> Entry:
    return merits.grant_merits(by, valid(GrantForm(request.POST)).amounts)


@command
def dismiss_merits(request: HttpRequest, viewer: Viewer, by: Intent) -> Entry:
    return merits.dismiss_merits(by, **cleaned(MeritsForm(request.POST)))
