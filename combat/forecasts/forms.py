"""Asking for a forecast of those whom a muster would bring, or for foes to suit them."""

from django import forms

from campaigns.core.forms.base import KeysField, NameField, NumberField, valid
from campaigns.core.viewer import Viewer
from combat.fights.forms import MusterForm
from combat.forecasts.queries.lineups import chosen_party, lineup, mustered
from combat.rules.forecast import Lineup
from combat.rules.lineups import TYPICAL_LEVELS
from combat.rules.matchmaking import AIMS, Difficulty


class _PartyForm(forms.Form):
    sheets = KeysField(required=False)
    rested = forms.BooleanField(required=False)
    typical_level = NumberField(required=False, min_value=0, max_value=TYPICAL_LEVELS[-1])


class MakeFightForm(_PartyForm):
    difficulty = forms.TypedChoiceField(
        choices=[(one.value, one) for one in AIMS], coerce=Difficulty
    )
    tag = NameField(required=False)

    def party(self, viewer: Viewer) -> Lineup:
        typed = self.cleaned_data
        how = {name: typed[name] for name in ("rested", "typical_level")}
        return lineup(viewer, chosen_party(viewer, typed["sheets"], **how), [])


class ForecastForm(MusterForm, _PartyForm):
    refined = forms.BooleanField(required=False)

    def sides(self, viewer: Viewer) -> Lineup:
        typed, asked = valid(self).cleaned_data, self.arguments(viewer.house_rules)
        return mustered(
            viewer,
            encounter=asked["encounter"],
            numbers=asked["numbers"],
            groups=asked["groups"],
            bands=asked["bands"],
            sheets=typed["sheets"],
            surprised=asked["surprised"],
            rested=typed["rested"],
            typical_level=typed["typical_level"],
        )
