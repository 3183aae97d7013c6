"""Asking for a forecast of those whom a muster would bring."""

from django import forms

from campaigns.core.forms.base import NumberField, valid
from campaigns.core.viewer import Viewer
from combat.fights.forms import MusterForm
from combat.forecasts.queries.lineups import mustered
from combat.rules.forecast import Lineup
from combat.rules.lineups import TYPICAL_LEVELS


class ForecastForm(MusterForm):
    rested = forms.BooleanField(required=False)
    typical_level = NumberField(required=False, min_value=0, max_value=TYPICAL_LEVELS[-1])
    refined = forms.BooleanField(required=False)

    def sides(self, viewer: Viewer) -> Lineup:
        typed, asked = valid(self).cleaned_data, self.arguments(viewer.house_rules)
        return mustered(
            viewer,
            encounter=asked["encounter"],
            groups=asked["groups"],
            bands=asked["bands"],
            sheets=typed["sheets"],
            surprised=asked["surprised"],
            rested=typed["rested"],
            typical_level=typed["typical_level"],
        )
