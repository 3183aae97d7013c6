"""One's campaigns, and a campaign's home and settings."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from campaigns.accounts.models import Person
from campaigns.core.act import Intent
from campaigns.core.forms.base import cleaned, worded
from campaigns.core.languages import active_language
from campaigns.core.viewer import Viewer
from campaigns.core.views.base import command, page, repeat_key, show, signed_in
from campaigns.core.views.replies import go_to
from campaigns.home import actions
from campaigns.home.forms import CampaignNameForm, NewCampaignForm
from campaigns.home.sample import make_sample
from campaigns.members.queries.claims import requests_of
from campaigns.members.queries.members import seats_of
from campaigns.quotas.queries import bar_to_founding, room_of
from campaigns.rules.names import Key


@require_safe
@signed_in
def my_campaigns(request: HttpRequest, person: Person) -> HttpResponse:
    bar = bar_to_founding(person)
    context = {
        "seats": seats_of(person),
        "requests": requests_of(person),
        "cannot_start": bar and worded(bar),
        "form": NewCampaignForm(initial={"language": active_language()}),
    }
    return render(request, "campaigns/home/campaigns.html", context)


@require_POST
@signed_in
def found(request: HttpRequest, person: Person) -> HttpResponse:
    typed = cleaned(NewCampaignForm(request.POST))
    gm = actions.found_campaign(person, repeat_key=repeat_key(request), **typed)
    return go_to(request, reverse("home", args=[gm.campaign.key]))


@require_POST
@signed_in
def sample(request: HttpRequest, person: Person) -> HttpResponse:
    gm = make_sample(person, active_language(), repeat_key(request))
    return go_to(request, reverse("home", args=[gm.campaign.key]))


@page
def home(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return show(request, viewer, "campaigns/home/home.html")


@page
def settings(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    form = CampaignNameForm(initial={"name": viewer.campaign.name})
    return show(request, viewer, "campaigns/home/settings.html", form=form, **room_of(viewer))


@command
def rename(request: HttpRequest, viewer: Viewer, by: Intent) -> HttpResponse:
    actions.rename_campaign(by, **cleaned(CampaignNameForm(request.POST)))
    return go_to(request, viewer.url("settings"))


@command
def delete(request: HttpRequest, viewer: Viewer, by: Intent) -> HttpResponse:
    actions.delete_campaign(by)
    return go_to(request, reverse("campaigns"))


@require_POST
@signed_in
def bring_back(request: HttpRequest, person: Person, campaign: Key) -> HttpResponse:
    actions.bring_back(person, campaign)
    return go_to(request, reverse("home", args=[campaign]))
