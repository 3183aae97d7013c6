"""The forecast's page, and the worth that it measures for a creature."""

from django.http import HttpRequest, HttpResponse

from campaigns.core.act import Intent
from campaigns.core.forms.base import Invalid, valid, worded
from campaigns.core.viewer import Viewer
from campaigns.core.views.base import command, gm_page, show
from campaigns.rules.names import Key
from campaigns.rules.refusals import Refusal
from combat.fights.queries.dialogs import muster
from combat.forecasts.forms import ForecastForm, MakeFightForm
from combat.forecasts.queries.forecasts import measured_worth, report
from combat.forecasts.queries.matches import match_for
from combat.rules.lineups import TYPICAL_LEVELS
from combat.rules.matchmaking import difficulty_of

FORECAST = "combat/forecasts/forecast.html"


@gm_page
def forecast_page(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    chosen = {name: request.GET.get(name, "") for name in ("creature", "encounter")}
    context = muster(viewer, afresh=True, counts={chosen["creature"]: 1})
    context |= {"chosen": chosen, "levels": TYPICAL_LEVELS, "making": "make" in request.GET}
    return show(request, viewer, FORECAST, form=ForecastForm(), **context)


@command
def run_forecast(request: HttpRequest, viewer: Viewer, by: Intent) -> HttpResponse:
    """Runs a forecast. It follows every keystroke, so a form that is not ready is no error."""
    viewer.require_gm()
    form, part = ForecastForm(request.POST), "brief" if "brief" in request.GET else "report"
    try:
        found = report(form.sides(viewer), refined=form.cleaned_data["refined"])
    except Invalid as invalid:
        return show(request, viewer, f"{FORECAST}#{part}", wanting=invalid.messages[0][1])
    except Refusal as refusal:
        return show(request, viewer, f"{FORECAST}#{part}", wanting=worded(refusal))
    return show(request, viewer, f"{FORECAST}#{part}", report=found)


@command
def make_fight(request: HttpRequest, viewer: Viewer, by: Intent) -> HttpResponse:
    """Fills the muster's list with a fight of the difficulty that is asked for."""
    viewer.require_gm()
    form = valid(MakeFightForm(request.POST))
    wanted = form.cleaned_data["difficulty"]
    match = match_for(viewer, form.party(viewer), wanted, form.cleaned_data["tag"])
    context = muster(viewer, afresh=True, counts=match.counts)
    context["missed"] = difficulty_of(match.played) is not wanted
    response = show(request, viewer, "combat/forecasts/maker.html#made", **context)
    response["HX-Trigger-After-Settle"] = "input"
    return response


@gm_page
def fair_worth(request: HttpRequest, viewer: Viewer, key: Key) -> HttpResponse:
    worth = measured_worth(viewer, key)
    return show(request, viewer, "combat/bestiary/entry.html#worth", worth=worth)
