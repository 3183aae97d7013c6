"""What the steps of creating a character send."""

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.core.forms.base import KeyField, KeysField, NameField, NumberField, TextField
from characters.rules.creation import LEAST, MOST


class NewCharacterForm(forms.Form):
    name = NameField(label=_("The character's name"), help_text=_("You can change it later."))


class FinishForm(forms.Form):
    name = NameField()
    note = TextField(max_length=2000)


class StatsForm(forms.Form):
    strength = NumberField(min_value=LEAST, max_value=MOST)
    dexterity = NumberField(min_value=LEAST, max_value=MOST)
    wisdom = NumberField(min_value=LEAST, max_value=MOST)
    constitution = NumberField(min_value=LEAST, max_value=MOST)
    intelligence = NumberField(min_value=LEAST, max_value=MOST)


class PickForm(forms.Form):
    pick = KeyField(error_messages={"required": _("Choose one, or invent your own.")})


class SpecialtyForm(forms.Form):
    specialty = NameField(error_messages={"required": _("Choose a specialty first.")})


class PicksForm(forms.Form):
    pick = KeysField(required=False)


class StartForm(forms.Form):
    xp = NumberField(min_value=0)
    coins = NumberField(min_value=0)
