"""Founding and renaming a campaign."""

from django import forms
from django.conf import settings
from django.utils.translation import gettext_lazy as _

from campaigns.core.forms.base import NameField


class CampaignNameForm(forms.Form):
    name = NameField(label=_("Name of the campaign"))


class NewCampaignForm(CampaignNameForm):
    language = forms.ChoiceField(
        label=_("Language of its races, spells and creatures"),
        help_text=_("Each person still chooses the language of their own screen."),
        choices=settings.LANGUAGES,
        widget=forms.RadioSelect,
    )
