"""What is typed to declare a topic, add points to one, or give a verdict."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.core.forms.base import KeyField, NameField, NumberField, TextField
from campaigns.core.forms.values import OneOfField
from magic.research.text import OUTCOMES, SOURCES
from magic.rules.research import MAX_POINTS, PointSource, ResearchOutcome
from magic.spells.forms import SpellForm

MAX_WISH = 2000
MAX_NOTE = 2000


class TopicForm(forms.Form):
    name = NameField(label=_("Direction"), help_text=_("A few words, such as “Flight”."))
    wish = TextField(
        label=_("The result wished for"),
        help_text=_("It stays fixed, and every result is measured against it."),
        required=True,
        max_length=MAX_WISH,
        rows=4,
    )


class SpellKeyForm(forms.Form):
    spell = KeyField()


class PointsForm(forms.Form):
    topic = KeyField(error_messages={"required": _("Choose a topic.")})
    source = forms.TypedChoiceField(
        label=_("Thanks to"),
        choices=[(source.value, label) for source, label in SOURCES.items()],
        coerce=PointSource,
        initial=PointSource.LIBRARY.value,
        widget=forms.RadioSelect,
    )
    points = NumberField(
        label=_("RP to add"),
        help_text=_("A minus takes it away."),
        min_value=-MAX_POINTS,
        max_value=MAX_POINTS,
        initial=1,
    )
    reason = NameField(label=_("In a few words"), required=False)


class InventedSpellForm(SpellForm):
    previewed = False

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        for name in ("name", "description"):  # They outlast starting from another spell.
            self.fields[name].widget.attrs["hx-preserve"] = "true"


class VerdictForm(forms.Form):
    outcome = OneOfField(
        OUTCOMES,
        label=_("The result"),
        widget=forms.RadioSelect,
        error_messages={"required": _("Choose the result.")},
    )
    note = TextField(label=_("What is restricted, or different"), rows=2, max_length=MAX_NOTE)
    seen = NumberField(min_value=0, widget=forms.HiddenInput)
    confirmed = forms.BooleanField(required=False)

    @classmethod
    def offering(cls, outcomes: tuple[ResearchOutcome, ...], earlier: int) -> "VerdictForm":
        form = cls(initial={"seen": earlier, "outcome": outcomes[0] if len(outcomes) == 1 else ""})
        field = form.fields["outcome"]
        assert isinstance(field, OneOfField)
        field.choices = [(outcome.value, OUTCOMES[outcome]) for outcome in outcomes]
        if earlier:
            form.fields["note"].label = _("How it is closer to the wish than the last")
        return form
