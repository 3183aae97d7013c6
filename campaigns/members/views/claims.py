"""The empty seats of an imported campaign, and the links by which they are claimed."""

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
from campaigns.core.viewer import Viewer
from campaigns.core.views.base import command, gm_page, show
from campaigns.core.views.replies import answering, go_to, reply
from campaigns.members.actions import claims
from campaigns.members.models.claims import Claim
from campaigns.members.queries.claims import open_claim
from campaigns.members.views.links import shared_link
from campaigns.rules.names import Key


@gm_page
def empty_seats(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return show(request, viewer, "campaigns/members/seats.html")


@command
def offer_seat(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> HttpResponse:
    link = viewer.get(Claim, claims.offer_seat(by, key).result)
    context = shared_link(request, reverse("claim_seat", args=[link.token])) | {"seat": link.member}
    return reply(request, "prompt", context, template="campaigns/members/seats.html#link")


@never_cache
@answering
def claim_seat(request: HttpRequest, token: str) -> HttpResponse:
    if request.method != "POST":
        claim = open_claim(token)
        form = NewAccountForm(initial={"name": claim.member.name})
        return render(request, "campaigns/members/claim.html", {"claim": claim, "form": form})
    if isinstance(request.user, Person):
        member = claims.claim_seat(request.user, token)
    else:
        typed = cleaned(NewAccountForm(request.POST))
        person, member = claims.register_and_claim(language=active_language(), token=token, **typed)
        let_in(request, person)
    return go_to(request, reverse("home", args=[member.campaign.key]))
