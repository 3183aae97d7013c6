"""Founding and renaming a campaign."""

from typing import Any

from django import forms
from django.conf import settings
from django.utils.translation import gettext_lazy as _

from campaigns.core.forms.base import NameField, NumberField
from campaigns.members.models.members import Role


class CampaignNameForm(forms.Form):
    name = NameField(label=_("Name of the campaign"))


class NewCampaignForm(CampaignNameForm):
    language = forms.ChoiceField(
        label=_("Language of its races, spells and creatures"),
        help_text=_("Each person still chooses the language of their own screen."),
        choices=settings.LANGUAGES,
        widget=forms.RadioSelect,
    )


class RoleForm(forms.Form):
    role = forms.TypedChoiceField(choices=Role.choices, coerce=Role)


class DiceChoiceForm(forms.Form):
    real = forms.BooleanField(required=False)


class SeenEntryForm(forms.Form):
    number = NumberField(required=False, min_value=1, max_value=2**62)


class UndoForm(forms.Form):
    number = NumberField(min_value=1, max_value=2**62)
    confirmed = forms.BooleanField(required=False)


class FacesField(forms.Field):
    widget = forms.MultipleHiddenInput

    def to_python(self, value: Any) -> tuple[int, ...]:
        return tuple(NumberField().clean(face) for face in value or ())


class OverruleForm(forms.Form):
    number = NumberField(min_value=1, max_value=2**62)
    faces = FacesField()
