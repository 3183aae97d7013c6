"""Exporting and importing a campaign."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from campaigns.accounts.models import Person
from campaigns.core.forms.base import cleaned
from campaigns.core.viewer import Viewer
from campaigns.core.views.base import page, repeat_key, signed_in
from campaigns.core.views.downloads import download
from campaigns.core.views.replies import go_to
from exchange.archives import actions
from exchange.archives.forms import ImportCampaignForm
from exchange.archives.players_copy import write_players_copy
from exchange.archives.writing import write_archive


@page
def export_campaign(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    content = write_archive(viewer) if viewer.is_gm else write_players_copy(viewer)
    return download(content, viewer.campaign.name, "zip", "application/zip")


@signed_in
def import_campaign(request: HttpRequest, person: Person) -> HttpResponse:
    if request.method != "POST":
        return render(request, "exchange/archives/import.html", {"form": ImportCampaignForm()})
    typed = cleaned(ImportCampaignForm(request.POST, request.FILES))
    gm = actions.import_campaign(person, repeat_key=repeat_key(request), **typed)
    return go_to(request, reverse("empty_seats", args=[gm.campaign.key]))
