"""Exporting a character as a file, and importing one."""

from django.http import HttpRequest, HttpResponse

from campaigns.core.act import Intent
from campaigns.core.forms.base import valid
from campaigns.core.viewer import Viewer
from campaigns.core.views.base import command, page, show
from campaigns.core.views.downloads import download
from campaigns.core.views.replies import go_to
from campaigns.proposals.actions.proposals import revise_proposal
from campaigns.proposals.models import Proposal
from campaigns.rules.names import Key
from exchange.character_files.actions import CHARACTER_IMPORT, bring_character
from exchange.character_files.file import write_character
from exchange.character_files.forms import ImportCharacterForm
from exchange.character_files.queries import character_to_export


@page
def export_character(request: HttpRequest, viewer: Viewer, key: Key) -> HttpResponse:
    row = character_to_export(viewer, key)
    return download(write_character(viewer, row), row.name, "json", "application/json")


@page
def import_character(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    form = ImportCharacterForm(initial={"proposal": request.GET.get("proposal", "")})
    return show(request, viewer, "exchange/character_files/page.html", form=form)


@command
def send_character(request: HttpRequest, viewer: Viewer, by: Intent) -> HttpResponse:
    form = valid(ImportCharacterForm(request.POST, request.FILES))
    if key := form.cleaned_data["proposal"]:
        seen = viewer.get(Proposal, key, kind=CHARACTER_IMPORT.name).version
        revise_proposal(by, key, seen, form.exported())
    else:
        key = bring_character(by, form.exported()).result
    return go_to(request, viewer.url("proposal", key))
