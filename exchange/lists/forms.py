"""A file or pasted text to import, and how to take it."""

from dataclasses import fields
from hashlib import sha256

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import gettext_noop

from campaigns.core.forms.base import KeyField, NumberField, TextField, cleaned
from campaigns.core.forms.values import OneOfField
from campaigns.core.viewer import Viewer
from campaigns.rules.refusals import Refusal
from exchange.lists.corrections import PREFIX, with_corrections
from exchange.lists.limits import MAX_BYTES
from exchange.lists.plans import Choices, Duplicates
from exchange.lists.queries import with_measured_worth
from exchange.lists.readers.encodings import ENCODINGS
from exchange.lists.reading import read
from exchange.lists.records import Reading

DUPLICATES = {
    Duplicates.SKIP: _("Skip them"),
    Duplicates.REPLACE: _("Replace the library's"),
    Duplicates.COPY: _("Keep both"),
}


class ImportForm(forms.Form):
    file = forms.FileField(label=_("A file"), required=False, allow_empty_file=True)
    text = TextField(label=_("Or paste a table or stat blocks"), max_length=MAX_BYTES, strip=False)
    encoding = OneOfField(ENCODINGS, label=_("The file's encoding"), blank=_("Find it out"))
    classic_ac = forms.BooleanField(label=_("Its AC is classic: lower is better"), required=False)
    worth_percent = NumberField(
        label=_("Scale worth, %"), min_value=0, max_value=100_000, initial=100
    )
    duplicates = OneOfField(
        DUPLICATES, label=_("Names that the library already has"), initial=Duplicates.SKIP
    )
    make_schools = forms.BooleanField(
        label=_("Create the schools of magic that the campaign lacks"), required=False, initial=True
    )
    without_bad_rows = forms.BooleanField(label=_("Go on without the bad rows"), required=False)
    measure_worth = forms.BooleanField(
        label=_("Let the forecast give a worth to creatures that have none, 20 at a time"),
        required=False,
    )
    previewed = KeyField(required=False)

    def content(self) -> bytes:
        typed = cleaned(self)
        if typed["file"] and typed["text"].strip():
            raise Refusal(gettext_noop("There is both a file and pasted text. Remove one."))
        if not typed["file"] and not typed["text"].strip():
            raise Refusal(gettext_noop("Choose a file, or paste some text."))
        content: bytes = typed["file"].read(MAX_BYTES + 1) if typed["file"] else b""
        return content or typed["text"].encode()

    def named_encoding(self) -> str:
        """Returns the file's chosen encoding. Pasted text is UTF-8, whatever was chosen."""
        return (self.cleaned_data["encoding"] or "") if self.cleaned_data["file"] else "utf-8"

    def choices(self) -> Choices:
        return Choices(**{field.name: self.cleaned_data[field.name] for field in fields(Choices)})

    def reading(self, viewer: Viewer, content: bytes) -> Reading:
        found = with_corrections(viewer, read(content, self.named_encoding()), self.data)
        if self.cleaned_data["measure_worth"]:
            return with_measured_worth(viewer, found, self.choices())
        return found

    def mark(self, content: bytes) -> str:
        """Returns a digest that ties an import to the preview that the GM saw."""
        fixes = sorted(pair for pair in self.data.items() if pair[0].startswith(PREFIX) and pair[1])
        chosen = (self.choices(), self.named_encoding(), self.cleaned_data["measure_worth"], fixes)
        return sha256(content + repr(chosen).encode(errors="replace")).hexdigest()
