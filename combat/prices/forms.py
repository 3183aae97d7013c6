"""What a price's panel sends beside the invention itself."""

from django import forms

from campaigns.core.forms.base import KeyField


class PanelForm(forms.Form):
    """`offers_shown` names what the panel has on screen, and is empty at first."""

    sheet = KeyField(required=False)
    offers_shown = KeyField(required=False)


class OfferForm(forms.Form):
    version = forms.CharField()
    seen = KeyField(required=False)  # the proposal's version
    based_on = KeyField(required=False)  # the draft's digest
    on_verdict = forms.BooleanField(required=False)
