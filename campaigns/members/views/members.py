"""Inviting, joining and the list of members."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache

from campaigns.accounts.forms import NewAccountForm
from campaigns.accounts.models import Person
from campaigns.accounts.views.accounts import let_in
from campaigns.core.act import Intent
from campaigns.core.forms.base import cleaned
from campaigns.core.languages import active_language
from campaigns.core.viewer import Viewer, open_invite
from campaigns.core.views.base import command, gm_page, page, show
from campaigns.core.views.replies import answering, go_to, reply
from campaigns.journal.models import Entry
from campaigns.members.actions import members
from campaigns.members.actions.seat_requests import NEWCOMER, accept_invite, register_and_accept
from campaigns.members.forms import DiceChoiceForm, RoleForm, SeatForm
from campaigns.members.models.members import Invite
from campaigns.members.queries.claims import seats_on_offer
from campaigns.members.views.links import shared_link
from campaigns.rules.names import Key


@page
def member_list(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return show(request, viewer, "campaigns/members/members.html")


@command
def invite(request: HttpRequest, viewer: Viewer, by: Intent) -> HttpResponse:
    link = viewer.get(Invite, members.invite(by).result)
    context = shared_link(request, reverse("join", args=[link.token]))
    return reply(request, "prompt", context, template="campaigns/members/members.html#link")


@gm_page
def invite_link(request: HttpRequest, viewer: Viewer, key: Key) -> HttpResponse:
    link = viewer.get(Invite, key, purpose=Invite.Purpose.JOIN)
    context = shared_link(request, reverse("join", args=[link.token]))
    return show(request, viewer, "campaigns/members/members.html#link", **context)


@command
def revoke(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return members.revoke_invite(by, key)


@never_cache
@answering
def join(request: HttpRequest, token: str) -> HttpResponse:
    campaign = open_invite(token, Invite.Purpose.JOIN).campaign
    if request.method != "POST":
        seats = seats_on_offer(campaign)
        context = {"campaign": campaign, "form": NewAccountForm(), "seats": seats}
        return render(request, "campaigns/members/join.html", context | {"newcomer": NEWCOMER})
    seat = cleaned(SeatForm(request.POST))["seat"]
    if isinstance(request.user, Person):
        member = accept_invite(request.user, token, seat)
    else:
        typed = cleaned(NewAccountForm(request.POST))
        person, member = register_and_accept(
            language=active_language(), token=token, seat=seat, **typed
        )
        let_in(request, person)
    return go_to(request, reverse("home" if member else "await_seat", args=[campaign.key]))


@command
def readmit(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return members.readmit_member(by, key)


@command
def remove(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry | HttpResponse:
    entry = members.remove_member(by, key)
    return go_to(request, reverse("campaigns")) if key == by.member.key else entry


@command
def set_role(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry | HttpResponse:
    entry = members.set_role(by, key, **cleaned(RoleForm(request.POST)))
    return go_to(request, viewer.url("members")) if key == by.member.key else entry


@command
def choose_dice(request: HttpRequest, viewer: Viewer, by: Intent) -> Entry:
    return members.choose_dice(by, **cleaned(DiceChoiceForm(request.POST)))
