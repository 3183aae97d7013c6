"""Waiting for an empty seat, and the GM's answer."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext_noop
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRefresh

from campaigns.accounts.models import Person
from campaigns.core.act import Intent
from campaigns.core.viewer import Viewer, seats
from campaigns.core.views.base import command, signed_in
from campaigns.core.views.replies import go_to, is_htmx
from campaigns.journal.models import Entry
from campaigns.members.actions import seat_requests
from campaigns.members.queries.claims import requests_of
from campaigns.rules.names import Key
from campaigns.rules.refusals import NotFound


@require_safe
@signed_in
def await_seat(request: HttpRequest, person: Person, campaign: Key) -> HttpResponse:
    """Shows the waiting page. It polls, since a person with no seat has no socket."""
    asked = requests_of(person).filter(campaign__key=campaign).first()
    if is_htmx(request):
        return HttpResponse(status=204) if asked else HttpResponseClientRefresh()
    if asked:
        return render(request, "campaigns/members/await_seat.html", {"asked": asked})
    if seats().filter(person=person, campaign__key=campaign).exists():
        return go_to(request, reverse("home", args=[campaign]))
    raise NotFound(
        gettext_noop(
            "The GM has not given you this seat. "
            "Open the invite again to choose another, or to join as someone new."
        )
    )


@command
def confirm(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return seat_requests.confirm_seat(by, key)


@command
def decline(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return seat_requests.decline_seat(by, key)
