"""What to be told of, and a webhook's address."""

from django import forms
from django.utils.translation import gettext_lazy as _

from notices.links.models import Concern


class ConcernsForm(forms.Form):
    concerns = forms.MultipleChoiceField(choices=Concern.choices, required=False)


class WebhookForm(forms.Form):
    url = forms.CharField(
        label=_("The address of a Discord webhook"),
        max_length=400,
        widget=forms.TextInput({"autocomplete": "off", "inputmode": "url"}),
    )


class UntieForm(forms.Form):
    discord = forms.BooleanField(required=False)
