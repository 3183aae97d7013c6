"""The Bestiary section: creatures, prepared encounters, and the forecast."""

from django.http import HttpRequest, HttpResponse
from django.urls import path
from django.utils.translation import gettext_lazy as _

from campaigns.actions.act import Intent
from campaigns.forms.base import Invalid, cleaned, worded
from campaigns.forms.talk import SearchForm
from campaigns.queries.frame import Section, sections, slots
from campaigns.queries.viewer import Viewer
from campaigns.rules.names import Key
from campaigns.rules.refusals import Refusal
from campaigns.shelves import Shelf, shelve
from campaigns.views.base import command, gm_page, show
from campaigns.views.replies import is_htmx
from combat.forms.forecasts import ForecastForm
from combat.forms.specs import CreatureForm, EncounterForm
from combat.kinds import CREATURE, ENCOUNTER
from combat.queries.bestiary import creatures
from combat.queries.fight_dialogs import muster
from combat.queries.forecasts import measured_worth, report
from combat.rules.lineups import TYPICAL_LEVELS
from combat.words.cards import creature_card, encounter_card

PAGE = "combat/bestiary/page.html"
FORECAST = "combat/bestiary/forecast.html"

sections.add(Section("bestiary", _("Bestiary"), "paw", gm_only=True), 38)
slots["library.entry"].add("combat/bestiary/entry.html")

CREATURES = shelve(Shelf(CREATURE, CreatureForm, creature_card, _("New creature"), 80, "bestiary"))
ENCOUNTERS = shelve(
    Shelf(ENCOUNTER, EncounterForm, encounter_card, _("New encounter"), 81, "encounters")
)


@gm_page
def bestiary(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    typed = cleaned(SearchForm(request.GET))["q"]
    found = creatures(viewer, typed) if typed else {}
    template = f"{PAGE}#found" if is_htmx(request) else PAGE
    return show(request, viewer, template, shelf=CREATURES, **found)


@gm_page
def encounters(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return show(request, viewer, PAGE, shelf=ENCOUNTERS)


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
    """It follows every keystroke, so a form that is not ready is no error."""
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


routes = [
    path("bestiary/", bestiary, name="bestiary"),
    path("bestiary/encounters/", encounters, name="encounters"),
    path("bestiary/forecast/", forecast_page, name="forecast"),
    path("bestiary/forecast/run/", run_forecast, name="run_forecast"),
    path("bestiary/worth/<slug:key>/", fair_worth, name="fair_worth"),
]
