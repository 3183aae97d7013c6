"""A campaign going out and coming in, the claiming of its seats, and deleting an account."""

from django.contrib import auth
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path, reverse
from django.utils.translation import gettext_noop
from django.views.decorators.cache import never_cache

from campaigns.actions import archives
from campaigns.actions.act import Intent
from campaigns.actions.leaving import delete_account
from campaigns.archive.players_copy import write_players_copy
from campaigns.archive.writing import write_archive
from campaigns.forms.accounts import NewAccountForm
from campaigns.forms.archives import DeleteAccountForm, ImportCampaignForm
from campaigns.forms.base import cleaned
from campaigns.languages import active_language
from campaigns.live.publish import publish_sign_out
from campaigns.models.claims import Claim
from campaigns.models.people import Person
from campaigns.queries.claims import open_claim
from campaigns.queries.frame import slots
from campaigns.queries.viewer import Viewer
from campaigns.rules.names import Key
from campaigns.rules.refusals import Refusal
from campaigns.views.accounts import let_in
from campaigns.views.base import command, gm_page, page, repeat_key, show, signed_in
from campaigns.views.downloads import download
from campaigns.views.links import shared_link
from campaigns.views.replies import answering, go_to, reply

slots["settings"].add("campaigns/archive/export.html", 40)
slots["campaigns"].add("campaigns/archive/import.html#button")
slots["account"].add("campaigns/archive/delete_account.html#button", 90)


@page
def export_campaign(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    content = write_archive(viewer) if viewer.is_gm else write_players_copy(viewer)
    return download(content, viewer.campaign.name, "zip", "application/zip")


@signed_in
def import_campaign(request: HttpRequest, person: Person) -> HttpResponse:
    if request.method != "POST":
        return render(request, "campaigns/archive/import.html", {"form": ImportCampaignForm()})
    typed = cleaned(ImportCampaignForm(request.POST, request.FILES))
    gm = archives.import_campaign(person, repeat_key=repeat_key(request), **typed)
    return go_to(request, reverse("empty_seats", args=[gm.campaign.key]))


@gm_page
def empty_seats(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return show(request, viewer, "campaigns/archive/seats.html")


@command
def offer_seat(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> HttpResponse:
    link = viewer.get(Claim, archives.offer_seat(by, key).result)
    context = shared_link(request, reverse("claim_seat", args=[link.token])) | {"seat": link.member}
    return reply(request, "prompt", context, template="campaigns/archive/seats.html#link")


@never_cache
@answering
def claim_seat(request: HttpRequest, token: str) -> HttpResponse:
    if request.method != "POST":
        claim = open_claim(token)
        form = NewAccountForm(initial={"name": claim.member.name})
        return render(request, "campaigns/archive/claim.html", {"claim": claim, "form": form})
    if isinstance(request.user, Person):
        member = archives.claim_seat(request.user, token)
    else:
        typed = cleaned(NewAccountForm(request.POST))
        person, member = archives.register_and_claim(
            language=active_language(), token=token, **typed
        )
        let_in(request, person)
    return go_to(request, reverse("home", args=[member.campaign.key]))


@signed_in
def close_account(request: HttpRequest, person: Person) -> HttpResponse:
    if request.method != "POST":
        form = DeleteAccountForm() if person.has_usable_password() else None
        return render(request, "campaigns/archive/delete_account.html", {"form": form})
    password = cleaned(DeleteAccountForm(request.POST))["confirm"]
    if person.has_usable_password() and not person.check_password(password):
        raise Refusal(gettext_noop("That is not your current password."), field="confirm")
    delete_account(person)
    auth.logout(request)
    publish_sign_out()
    return go_to(request, reverse("sign_in"))


site_routes = [
    path("campaigns/import/", import_campaign, name="import_campaign"),
    path("join/<slug:token>/seat/", claim_seat, name="claim_seat"),
    path("account/delete/", close_account, name="delete_account"),
]
routes = [
    path("settings/archive/", export_campaign, name="export_campaign"),
    path("people/seats/", empty_seats, name="empty_seats"),
    path("people/seats/<slug:key>/", offer_seat, name="offer_seat"),
]
