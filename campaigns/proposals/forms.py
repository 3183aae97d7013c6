"""What accompanies a version or a decision."""

from django import forms
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext_lazy as _

from campaigns.core.forms.base import KeyField, TextField

MAX_REMARK = 4000


class ListNameForm(forms.Form):
    within = forms.SlugField(max_length=200)


class RowAddressForm(ListNameForm):
    """Names a row to fetch. A draft asks for its rows by the tokens that they had."""

    token = forms.RegexField(r"^[A-Za-z0-9]+\Z", max_length=20, required=False)


class RemarkForm(forms.Form):
    text = TextField(label=_("Comment"), rows=2, max_length=MAX_REMARK)
    seen = KeyField(required=False)
    sheet = KeyField(required=False)
    draft = forms.BooleanField(required=False)
    for_good = forms.BooleanField(required=False)


class AskForm(forms.Form):
    entry = KeyField()
    sheet = KeyField()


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
