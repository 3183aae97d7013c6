"""What accompanies a version or a decision."""

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.forms.base import KeyField, TextField

MAX_REMARK = 4000


class ListNameForm(forms.Form):
    within = forms.SlugField(max_length=200)


class RemarkForm(forms.Form):
    text = TextField(label=_("Comment"), rows=2, max_length=MAX_REMARK)
    seen = KeyField(required=False)
    sheet = KeyField(required=False)
