"""The clock, pauses, and the levels that are taken in them."""

from django.http import HttpRequest, HttpResponse

from campaigns.core.act import Intent
from campaigns.core.forms.base import cleaned, valid
from campaigns.core.viewer import GONE, Viewer
from campaigns.core.views.base import command, gm_page, page, show
from campaigns.journal.models import Entry
from campaigns.rules.names import Key
from campaigns.rules.refusals import NotFound
from characters.pauses.actions import clock, pauses
from characters.pauses.forms import ClockForm, PauseForm
from characters.pauses.text import times_ahead
from characters.sheets.queries.sheets import open_sheet


@gm_page
def clock_dialog(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    form = ClockForm(auto_id="clock-%s")
    ahead = times_ahead(viewer.campaign.clock)
    return show(request, viewer, "characters/pauses/clock.html", form=form, ahead=ahead)


@command
def move_clock(request: HttpRequest, viewer: Viewer, by: Intent) -> Entry:
    return clock.move_clock(by, valid(ClockForm(request.POST)).minutes)


@command
def open_pause(request: HttpRequest, viewer: Viewer, by: Intent) -> Entry:
    return pauses.open_pause(by, **cleaned(PauseForm(request.POST)))


@command
def close_pause(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return pauses.close_pause(by, key, cut_short="cut_short" in request.POST)


@command
def choose_rest(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return pauses.choose_rest(by, key)


@page
def level_page(request: HttpRequest, viewer: Viewer, key: Key) -> HttpResponse:
    sheet = open_sheet(viewer, key)
    if sheet.value.is_creature:
        raise NotFound(GONE)
    return show(request, viewer, "characters/pauses/levels.html", sheet=sheet)


@command
def take_levels(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return pauses.take_levels(by, key)
