"""The editor of traps, and what the GM says to spring one."""

from dataclasses import fields
from typing import Any

from django import forms
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from adventures.rules.traps import MAX_AT_RANDOM, Caught, TrapSpec
from adventures.traps.text import CAUGHT
from campaigns.core.forms.base import NumberField, worded
from campaigns.core.forms.values import OneOfField, SpecForm
from campaigns.core.viewer import Viewer
from campaigns.rules.refusals import BadValue
from characters.inventions.forms.fields import SkillNameField
from characters.party.forms.giving import ChosenForm
from characters.prompts.forms import LUCK, SKILL, CallForm, StakesForm
from characters.rules.stakes import Stakes
from characters.rules.stats import Stat
from characters.sheets.text.numbers import stat_name

_STAKES = [field.name for field in fields(Stakes)]


class TrapForm(SpecForm[TrapSpec]):
    of = TrapSpec
    template_name = "adventures/traps/parts.html#form"

    catches = OneOfField(CAUGHT, label=_("Who is caught"), initial=Caught.ONE)
    at_random = NumberField(
        label=_("How many"), min_value=1, max_value=MAX_AT_RANDOM, initial=1, required=False
    )
    what = forms.ChoiceField(
        label=pgettext_lazy("play", "Check"), required=False, initial=Stat.DEX.value
    )
    skill = SkillNameField(label=_("Skill"), required=False)
    bonus = CallForm.base_fields["bonus"]
    failing, passing, halves, duration = (StakesForm.base_fields[name] for name in _STAKES)

    def __init__(self, viewer: Viewer, data: Any = None, **options: Any) -> None:
        super().__init__(viewer, data, **options)
        what = self.fields["what"]
        assert isinstance(what, forms.ChoiceField)
        what.choices = [
            *((stat.value, stat_name(stat, viewer.house_rules)) for stat in Stat),
            (LUCK, gettext("Luck")),
            (SKILL, gettext("A skill")),
            ("", gettext("No check")),
        ]

    def clean(self) -> dict[str, Any]:
        try:
            if not self.errors:
                self.build(dict(self.cleaned_data))
        except BadValue as refusal:
            self.add_error(refusal.field, worded(refusal))
        return self.cleaned_data

    def initial_from(self, value: TrapSpec) -> dict[str, Any]:
        check = CallForm.typed_for(value.check) if value.check else {"what": ""}
        stakes = {name: getattr(value.stakes, name) for name in _STAKES}
        return super().initial_from(value) | check | stakes

    def build(self, typed: dict[str, Any]) -> TrapSpec:
        return TrapSpec(
            typed["name"],
            typed["description"],
            typed["catches"],
            CallForm.trial_in(typed) if typed["what"] else None,
            Stakes(**{name: typed[name] for name in _STAKES}),
            typed["at_random"] or 1,
        )


class SpringForm(ChosenForm):
    bonus = CallForm.base_fields["bonus"]
