"""Linking one's own Telegram, and a campaign's chats."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from campaigns.accounts.models import Person
from campaigns.core.act import Intent
from campaigns.core.forms.base import cleaned
from campaigns.core.viewer import Viewer
from campaigns.core.views.base import command, show, signed_in
from campaigns.core.views.replies import go_to, reply
from campaigns.journal.models import Entry
from campaigns.members.views.links import link_and_code
from notices.links import actions
from notices.links.forms import ConcernsForm, UntieForm, WebhookForm
from notices.links.models import Chat


@require_POST
@signed_in
def link_telegram(request: HttpRequest, person: Person) -> HttpResponse:
    link = link_and_code(actions.new_link(person))
    return render(request, "notices/links/account.html#link", link)


@require_safe
@signed_in
def await_telegram(request: HttpRequest, person: Person) -> HttpResponse:
    """Is asked over and over while the link is on the screen, and reloads once it is used."""
    is_linked = Chat.objects.filter(person=person).exists()
    return go_to(request, reverse("account")) if is_linked else HttpResponse(status=204)


@require_POST
@signed_in
def choose_concerns(request: HttpRequest, person: Person) -> HttpResponse:
    actions.choose_concerns(person, cleaned(ConcernsForm(request.POST))["concerns"])
    return reply(request, "done", {})


@require_POST
@signed_in
def unlink_telegram(request: HttpRequest, person: Person) -> HttpResponse:
    actions.unlink(person)
    return go_to(request, reverse("account"))


@command
def link_group(request: HttpRequest, viewer: Viewer, by: Intent) -> HttpResponse:
    viewer.require_gm()
    assert by.member.person
    link = link_and_code(actions.new_link(by.member.person, viewer.campaign))
    return show(request, viewer, "notices/links/channels.html#link", **link)


@command
def tie_webhook(request: HttpRequest, viewer: Viewer, by: Intent) -> Entry:
    return actions.tie_webhook(by, **cleaned(WebhookForm(request.POST)))


@command
def untie_channel(request: HttpRequest, viewer: Viewer, by: Intent) -> Entry:
    return actions.untie_channel(by, **cleaned(UntieForm(request.POST)))
