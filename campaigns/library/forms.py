"""Choosing among the library's entries, and the options and addresses of its editors."""

from functools import partial
from typing import Any

from django import forms
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext

from campaigns.core.forms.base import KeyField
from campaigns.core.forms.values import MAX_LIST_NAME, CampaignField, CampaignForm, RowForm
from campaigns.core.long_lists import menu_of
from campaigns.core.viewer import Viewer
from campaigns.library.queries.shelves import names_on, rows_of
from campaigns.rules.names import Key


def entry_choices(viewer: Viewer, kind: str, *, archived: bool = False) -> list[tuple[Key, str]]:
    return [(row.key, row.name) for row in rows_of(viewer, kind) if archived or not row.archived]


class EntrySelect(forms.Select):
    """Of a long shelf it lists the beginning and what is chosen, under a search box."""

    template_name = "campaigns/library/editor/entry_select.html"
    names: dict[Key, str]
    search_url: str

    def get_context(self, name: str, value: Any, attrs: dict[str, Any] | None) -> dict[str, Any]:
        start, is_long = menu_of(list(self.names))
        if is_long:
            shown = dict.fromkeys(key for key in (value, *start) if key in self.names)
            self.choices = [("", "—"), *((key, self.names[key]) for key in shown)]
        return super().get_context(name, value, attrs) | {"search": is_long and self.search_url}


class EntryTicks(forms.CheckboxSelectMultiple):
    """Of a long shelf it lists only what is ticked, and adds the rest from a searched menu."""

    template_name = "campaigns/library/editor/entry_ticks.html"
    search_url: str

    def get_context(self, name: str, value: Any, attrs: dict[str, Any] | None) -> dict[str, Any]:
        every: list[Any] = list(self.choices)
        start, is_long = menu_of(every)
        if is_long:
            self.choices = [choice for choice in every if choice[0] in (value or ())]
        menu = {"search": is_long and self.search_url, "start": start}
        return super().get_context(name, value, attrs) | menu


class EntryField(forms.ChoiceField, CampaignField):
    """Takes an entry's key. Archived ones are listed last, so what names one can be saved."""

    widget = EntrySelect

    def __init__(self, kind: str, **options: Any) -> None:
        super().__init__(**options)
        self.kind = kind

    def join(self, form: CampaignForm) -> None:
        self.choices = partial(_menu, form.viewer, self.kind)  # A long one is seldom needed whole.
        self.widget.names = names_on(form.viewer, self.kind)
        self.widget.search_url = form.viewer.url("find_entries", self.kind)


def _menu(viewer: Viewer, kind: str) -> list[Any]:
    choices: list[Any] = [("", "—"), *entry_choices(viewer, kind)]
    if archived := [(row.key, row.name) for row in rows_of(viewer, kind) if row.archived]:
        choices.append((gettext("Archive"), archived))
    return choices


class EntryRow(RowForm[str]):
    """Edits a row that names one entry. A subclass gives it the field `entry`."""

    of = str

    def initial_from(self, value: str) -> dict[str, Any]:
        return {"entry": value}

    def build(self, typed: dict[str, Any]) -> str:
        return str(typed["entry"])


class ListNameForm(forms.Form):
    within = forms.SlugField(max_length=MAX_LIST_NAME)


class RowAddressForm(ListNameForm):
    """Names a row to fetch. A draft asks for its rows by the tokens that they had."""

    token = forms.RegexField(r"^[A-Za-z0-9]+\Z", max_length=20, required=False)
    home = forms.SlugField(max_length=20, required=False)
    recipe = forms.SlugField(max_length=40, required=False)


class EntryOptionsForm(forms.Form):
    """Reads options sent beside an editor's fields, under names that do not clash with those."""

    keep_hidden = forms.BooleanField(required=False)
    seen = KeyField(required=False)
    on = forms.BooleanField(required=False)


class EditorAddressForm(forms.Form):
    """Reads the query string of an editor's address."""

    copy = KeyField(required=False)
    sheet = KeyField(required=False)
    next = forms.CharField(required=False, max_length=500)

    def clean_next(self) -> str:
        url: str = self.cleaned_data["next"]
        return url if url.startswith("/") and url_has_allowed_host_and_scheme(url, None) else ""
