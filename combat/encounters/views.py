"""The dialog of a line-up, and saving any line-up as an encounter."""

from django.http import HttpRequest, HttpResponse

from campaigns.core.act import Intent
from campaigns.core.forms.base import cleaned, valid
from campaigns.core.viewer import Viewer
from campaigns.core.views.base import command, gm_page, show
from campaigns.journal.models import Entry
from campaigns.rules.dice import RandomRoller
from combat.encounters import actions, queries
from combat.encounters.forms import LineUpAddressForm, SaveEncounterForm, groups_in
from combat.fights.forms import MusterForm


@gm_page
def line_up(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """Takes `?encounter=KEY`, any pairs such as `creature=KEY&count=2d4`, or both."""
    encounter = cleaned(LineUpAddressForm(request.GET))["encounter"]
    context = queries.line_up(viewer, encounter, groups_in(request.GET), RandomRoller())
    return show(request, viewer, "combat/encounters/line_up.html", **context)


@command
def save_encounter(request: HttpRequest, viewer: Viewer, by: Intent) -> Entry:
    viewer.require_gm()
    name = cleaned(SaveEncounterForm(request.POST))["encounter_name"]
    mustered = valid(MusterForm(request.POST)).arguments(viewer.house_rules)
    del mustered["sheets"], mustered["foes_shown"]
    return actions.save_encounter(by, name, **mustered)
