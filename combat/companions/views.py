"""Giving a companion, and parting with one."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_noop

from campaigns.core.act import Intent
from campaigns.core.forms.base import cleaned
from campaigns.core.viewer import Viewer
from campaigns.core.views.base import command, gm_page, show
from campaigns.journal.models import Entry
from campaigns.library.queries.entries import look_up, named_like
from campaigns.rules.names import Key
from campaigns.rules.refusals import Refusal
from characters.sheets.models import Sheet, Status
from characters.sheets.queries.sheets import party
from combat.companions import actions
from combat.companions.forms import CompanionForm
from combat.kinds import CREATURE

DIALOG = "combat/companions/dialog.html"
OFFERED = 8


@gm_page
def companion_dialog(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    typed = cleaned(CompanionForm(request.GET))
    found = named_like(viewer, CREATURE, typed["search"], OFFERED)
    if "search" in request.GET:
        return show(request, viewer, f"{DIALOG}#found", found=found)
    met, entry = typed["met"], typed["creature"]
    context = {
        "form": CompanionForm(),
        "found": found,
        "owner": typed["owner"],
        "owners": [one.row for one in party(viewer) if not one.row.dead],
        "met": met and viewer.get(Sheet, met, status=Status.CREATURE),
        "entry": entry and look_up(viewer, CREATURE, entry),
    }
    return show(request, viewer, f"{DIALOG}#dialog", **context)


@command
def give_companion(request: HttpRequest, viewer: Viewer, by: Intent) -> Entry:
    viewer.require_gm()
    typed = cleaned(CompanionForm(request.POST))
    if not typed["owner"]:
        raise Refusal(gettext_noop("Choose at least one character."), field="owner")
    if typed["met"]:
        return actions.tame_creature(by, typed["owner"], typed["met"], typed["name"])
    if not typed["creature"]:
        raise Refusal(gettext_noop("Choose a creature."), field="search")
    return actions.give_companion(by, typed["owner"], typed["creature"], typed["name"])


@command
def part_with_companion(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return actions.part_with_companion(by, key)
