"""Uploading a campaign's archive."""

from django import forms
from django.utils.translation import gettext_lazy as _


class ImportCampaignForm(forms.Form):
    file = forms.FileField(
        label=_("The campaign's archive"),
        widget=forms.FileInput(attrs={"accept": ".zip,application/zip"}),
    )
    own_name = forms.BooleanField(
        label=_("I am a new GM for it: use my name, not the former GM's"), required=False
    )
