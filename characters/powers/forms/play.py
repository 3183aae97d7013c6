"""What people send to use a power, switch one, roll again or set a circumstance."""

from typing import Any

from django import forms

from campaigns.core.forms.base import KeyField, KeysField, NameField, NumberField


class TicksField(forms.Field):
    widget = forms.MultipleHiddenInput

    def to_python(self, value: Any) -> tuple[str, ...]:
        return tuple(NameField().clean(tick) for tick in value or ())


class ChosenManaField(NumberField):
    def __init__(self) -> None:
        super().__init__(min_value=0, max_value=1000, required=False)

    def clean(self, value: Any) -> int:
        return super().clean(value) or 0


class UsePowerForm(forms.Form):
    using = KeyField()
    targets = KeysField(required=False)
    mana = ChosenManaField()


class SwitchForm(forms.Form):
    power = KeyField()
    on = forms.BooleanField(required=False)


class SecondTryForm(forms.Form):
    number = NumberField(min_value=0, max_value=2**62)
    nth = NumberField(min_value=1)


class CircumstanceForm(forms.Form):
    name = NameField()
    holds = forms.BooleanField(required=False)
    sheet = KeyField(required=False)
