"""The choice of a spell and its targets."""

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.core.forms.base import KeyField, KeysField
from characters.powers.forms.play import ChosenManaField, TicksField


class CastForm(forms.Form):
    spell = KeyField(error_messages={"required": _("Choose a spell.")})
    targets = KeysField(required=False)
    ticked = TicksField(required=False)
    mana = ChosenManaField()
