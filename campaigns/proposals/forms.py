"""What accompanies a version or a decision."""

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.core.forms.base import KeyField, TextField

MAX_REMARK = 4000


class RemarkForm(forms.Form):
    text = TextField(label=_("Comment"), rows=2, max_length=MAX_REMARK)
    seen = KeyField(required=False)
    sheet = KeyField(required=False)
    draft = forms.BooleanField(required=False)
    for_good = forms.BooleanField(required=False)


class AskForm(forms.Form):
    entry = KeyField()
    sheet = KeyField()
