"""An adventure's file or Markdown to import, and the entries to share."""

from hashlib import sha256
from pathlib import PurePath
from typing import Any

from django import forms
from django.utils.translation import gettext, gettext_noop
from django.utils.translation import gettext_lazy as _

from campaigns.core.forms.base import KeyField, TextField, cleaned
from campaigns.library.kinds import Reference
from campaigns.rules.refusals import Refusal
from exchange.adventure_files.file import read_bundle
from exchange.adventure_files.markdown import MAX_MARKDOWN, Manuscript, read_markdown
from exchange.envelope import Format, unsealed


class ListField(forms.Field):
    widget = forms.MultipleHiddenInput


class ImportAdventureForm(forms.Form):
    file = forms.FileField(label=_("An adventure's file, or Markdown"), required=False)
    text = TextField(label=_("Or paste Markdown"), max_length=MAX_MARKDOWN, strip=False, rows=6)
    classic_ac = forms.BooleanField(label=_("Its AC is classic: lower is better"), required=False)
    keep_own = forms.BooleanField(
        label=_("Where a name is taken, use the campaign's own entry"), required=False
    )
    left_out = ListField(required=False)
    previewed = KeyField(required=False)

    def manuscript(self) -> Manuscript:
        """Tells the two sorts of file by their content."""
        typed = cleaned(self)
        file, text = typed["file"], typed["text"].strip()
        if file and text:
            raise Refusal(gettext_noop("There is both a file and pasted text. Remove one."))
        if not file and not text:
            raise Refusal(gettext_noop("Choose a file, or paste some text."))
        content = file.read(MAX_MARKDOWN + 1) if file else text.encode("utf-8-sig")
        if file and content.startswith(b"PK"):
            return Manuscript(read_bundle(file))
        if content.lstrip().startswith(b"{"):
            unsealed(Format.CAMPAIGN, content)  # It may say what it is instead.
        title = PurePath(file.name).stem if file else gettext("New adventure")
        return read_markdown(
            content, title, classic_ac=typed["classic_ac"], left_out=typed["left_out"] or ()
        )

    def mark(self) -> str:
        """Returns a digest that ties an import to the preview that the GM saw."""
        typed: dict[str, Any] = dict(self.cleaned_data, previewed="")
        file = typed.pop("file")
        digest = sha256(repr(typed).encode(errors="replace"))
        for chunk in file.chunks() if file else ():
            digest.update(chunk)
        return digest.hexdigest()


class ShareForm(forms.Form):
    entries = ListField(error_messages={"required": _("Tick the entries that you want.")})

    def clean_entries(self) -> list[Reference]:
        return [Reference(*one.partition("/")[::2]) for one in self.cleaned_data["entries"]]
