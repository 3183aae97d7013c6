"""Uploading a character's file."""

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.core.forms.base import KeyField
from campaigns.core.heavy_work import heavy_work
from characters.rules.export import ExportedCharacter
from exchange.character_files.file import MAX_BYTES, read_character


class ImportCharacterForm(forms.Form):
    """Takes a file. With a `proposal`, it is a new version of one that the GM sent back."""

    file = forms.FileField(
        label=_("The character's file"),
        widget=forms.FileInput(attrs={"accept": ".json,application/json"}),
    )
    proposal = KeyField(required=False)

    @heavy_work
    def exported(self) -> ExportedCharacter:
        return read_character(self.cleaned_data["file"].read(MAX_BYTES + 1))
