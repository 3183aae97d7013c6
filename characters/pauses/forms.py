"""What the GM types to open a pause or move the clock."""

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.core.forms.base import NumberField
from characters.pauses.models import PauseKind
from characters.rules.durations import MINUTES_IN, Span


class PauseForm(forms.Form):
    kind = forms.TypedChoiceField(choices=PauseKind.choices, coerce=PauseKind)


class ClockForm(forms.Form):
    count = NumberField(label=_("How long"), min_value=1, max_value=9999)
    span = forms.TypedChoiceField(
        label=_("Counted in"),
        choices=[
            (Span.MINUTES.value, _("minutes")),
            (Span.HOURS.value, _("hours")),
            (Span.DAYS.value, _("days")),
        ],
        coerce=Span,
        initial=Span.HOURS.value,
    )

    @property
    def minutes(self) -> int:
        count: int = self.cleaned_data["count"]
        return count * MINUTES_IN[self.cleaned_data["span"]]
