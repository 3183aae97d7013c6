"""What the GM types to set a reminder."""

from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from adventures.rules.reminders import MOST_MINUTES, Schedule
from campaigns.core.forms.base import KeyField, NameField, NumberField
from characters.pauses.actions.clock import MOST_DAYS
from characters.pauses.forms import ClockForm
from characters.pauses.text import DAY
from characters.rules.mechanics import Chance


class ReminderForm(ClockForm):
    label = NameField(label=_("What about"), required=False)
    count = NumberField(label=_("How long"), min_value=1, max_value=MOST_MINUTES)
    repeats = forms.BooleanField(label=_("Again and again"), required=False)
    times = NumberField(label=_("Chances"), min_value=1, max_value=100, required=False)
    out_of = NumberField(label=_("Out of"), min_value=2, max_value=100, required=False)
    table = KeyField(required=False)

    def clean(self) -> dict[str, Any]:
        typed = self.cleaned_data
        if self.errors:
            return typed
        if self.minutes > MOST_MINUTES:
            sentence = gettext("A reminder waits for up to %(most)s days.")
            self.add_error("count", sentence % {"most": MOST_DAYS})
        if bool(typed["times"]) != bool(typed["out_of"]):
            self.add_error("times", gettext("A chance needs both numbers, as in 1 in 6."))
        elif typed["times"] and typed["times"] > typed["out_of"]:
            self.add_error("times", gettext("A chance of N in M needs N to be at most M."))
        return typed

    @property
    def schedule(self) -> Schedule:
        typed = self.cleaned_data
        chance = Chance(typed["times"], typed["out_of"]) if typed["times"] else None
        return Schedule(self.minutes, typed["repeats"], chance)


class TimedReminderForm(forms.Form):
    """Sets one for a time of day, given in minutes after midnight."""

    label = NameField()
    at = NumberField(min_value=0, max_value=2 * DAY)


class GoOnForm(forms.Form):
    undisturbed = forms.BooleanField(required=False)
