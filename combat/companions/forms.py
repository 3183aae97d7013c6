"""Choosing a creature, and whom it is to follow."""

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.core.forms.base import KeyField, NameField


class CompanionForm(forms.Form):
    """Names an entry of the bestiary as `creature`, or one that is in the game as `met`."""

    owner = KeyField(required=False)
    creature = KeyField(required=False)
    met = KeyField(required=False)
    search = NameField(label=_("Creature"), required=False)
    name = NameField(label=_("Its own name, if it has one"), required=False)
