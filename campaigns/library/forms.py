"""Choosing among the entries of the library."""

from typing import Any

from django import forms
from django.utils.translation import gettext

from campaigns.core.forms.values import CampaignField, CampaignForm, RowForm
from campaigns.core.viewer import Viewer
from campaigns.library.queries.shelves import rows_of
from campaigns.rules.names import Key


def entry_choices(viewer: Viewer, kind: str, *, archived: bool = False) -> list[tuple[Key, str]]:
    return [(row.key, row.name) for row in rows_of(viewer, kind) if archived or not row.archived]


class EntryField(forms.ChoiceField, CampaignField):
    """Takes an entry's key. Archived ones are listed last, so what names one can be saved."""

    def __init__(self, kind: str, **options: Any) -> None:
        super().__init__(**options)
        self.kind = kind

    def join(self, form: CampaignForm) -> None:
        rows = rows_of(form.viewer, self.kind)
        choices: list[Any] = [("", "—"), *entry_choices(form.viewer, self.kind)]
        if archived := [(row.key, row.name) for row in rows if row.archived]:
            choices.append((gettext("Archive"), archived))
        self.choices = choices


class EntryRow(RowForm[str]):
    """Edits a row that names one entry. A subclass gives it the field `entry`."""

    of = str

    def initial_from(self, value: str) -> dict[str, Any]:
        return {"entry": value}

    def build(self, typed: dict[str, Any]) -> str:
        return str(typed["entry"])
