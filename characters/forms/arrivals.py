"""Uploading a character's file."""

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.forms.base import KeyField
from campaigns.heavy_work import heavy_work
from characters.character_file import MAX_BYTES, read_character
from characters.rules.travelling import Traveller


class ImportCharacterForm(forms.Form):
    """With a `proposal`, the file is a new version of one that the GM sent back."""

    file = forms.FileField(
        label=_("The character's file"),
        widget=forms.FileInput(attrs={"accept": ".json,application/json"}),
    )
    proposal = KeyField(required=False)

    @heavy_work
    def traveller(self) -> Traveller:
        return read_character(self.cleaned_data["file"].read(MAX_BYTES + 1))
