"""The forecast's page, and the worth that it measures for a creature."""

from django.http import HttpRequest, HttpResponse

from campaigns.core.act import Intent
from campaigns.core.forms.base import Invalid, worded
from campaigns.core.viewer import Viewer
from campaigns.core.views.base import command, gm_page, show
from campaigns.rules.names import Key
from campaigns.rules.refusals import Refusal
from combat.fights.queries.dialogs import muster
from combat.forecasts.forms import ForecastForm
from combat.forecasts.queries.forecasts import measured_worth, report
from combat.rules.lineups import TYPICAL_LEVELS

FORECAST = "combat/forecasts/forecast.html"


@gm_page
def forecast_page(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    chosen = {name: request.GET.get(name, "") for name in ("creature", "encounter")}
    context = muster(viewer, afresh=True) | {"chosen": chosen, "levels": TYPICAL_LEVELS}
    context["creatures"] = sorted(
        context["creatures"], key=lambda creature: creature.key != chosen["creature"]
    )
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


@gm_page
def fair_worth(request: HttpRequest, viewer: Viewer, key: Key) -> HttpResponse:
    worth = measured_worth(viewer, key)
    return show(request, viewer, "combat/bestiary/entry.html#worth", worth=worth)
