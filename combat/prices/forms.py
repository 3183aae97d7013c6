"""What a price's panel sends beside the invention itself."""

from django import forms

from campaigns.core.forms.base import KeyField


class PanelForm(forms.Form):
    """`offers_shown` is missing from a panel's first request."""

    sheet = KeyField(required=False)
    offers_shown = KeyField(required=False)


class OfferForm(forms.Form):
    version = forms.CharField()
    seen = KeyField(required=False)
    on_verdict = forms.BooleanField(required=False)
