"""One house rule as a form, whose only field has the option's name."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

from campaigns.core.forms.base import DiceField, NameField, NumberField
from campaigns.rules.house_rules import (
    MAX_OWN_NAME,
    MAX_THRESHOLD,
    AcDisplay,
    HouseRules,
    Preset,
    limits_of,
)
from characters.guide.options import RuleOption, Typed, choice_token
from characters.rules.armour_class import as_typed


class PresetForm(forms.Form):
    preset = forms.TypedChoiceField(choices=[(p.value, p.value) for p in Preset], coerce=Preset)


class _Several(forms.Field):
    """Inputs that share a name, each read by the same field."""

    widget = forms.MultipleHiddenInput

    def __init__(self, each: forms.Field) -> None:
        super().__init__(required=False)
        self.each = each

    def to_python(self, value: Any) -> tuple[object, ...]:
        read = (self.each.clean(part) for part in value or ())
        return tuple(part for part in read if part is not None)


class OptionForm(forms.Form):
    def __init__(self, sent: QueryDict, option: RuleOption, rules: HouseRules) -> None:
        super().__init__(sent)
        self.option, self.rules = option, rules
        self.fields[option.name] = _field(option, rules)

    @property
    def value(self) -> Any:
        typed = self.cleaned_data[self.option.name]
        if self.option.choices:
            return next(value for value in self.option.choices if choice_token(value) == typed)
        return as_typed(typed, self.rules) if self.option.typed is Typed.AC else typed

    def clean(self) -> dict[str, Any]:
        shown = self.data.get("ac_display", self.rules.ac_display)
        is_classic = self.rules.ac_display is AcDisplay.CLASSIC
        if self.option.typed is Typed.AC and (shown == AcDisplay.CLASSIC) != is_classic:
            self.add_error(self.option.name, _("AC is now shown another way. Type it again."))
        return self.cleaned_data


def _field(option: RuleOption, rules: HouseRules) -> forms.Field:
    required = not option.when_empty
    match option.typed:
        case _ if option.choices:
            return forms.ChoiceField(choices=[(choice_token(v), "") for v in option.choices])
        case Typed.DICE:
            return DiceField(required=required)
        case Typed.NAME:
            return NameField(required=required, max_length=MAX_OWN_NAME)
        case Typed.STAT_NAMES:
            return _Several(NameField(required=False, max_length=MAX_OWN_NAME))
        case Typed.LEVEL_TABLE:
            return _Several(NumberField(required=False, min_value=1, max_value=MAX_THRESHOLD))
    least, most = limits_of(option.name)
    if option.typed is Typed.AC:
        least, most = sorted(as_typed(limit, rules) for limit in (least, most))
    return NumberField(required=required, min_value=least, max_value=most)
