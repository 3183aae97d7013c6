"""What to show, against which backdrop, and to whom."""

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.core.forms.base import KeysField, NameField, TextField
from campaigns.pictures.forms import PictureField
from campaigns.stage.backdrops.choices import Backdrop


class ShowForm(forms.Form):
    """With nobody chosen, it is for everyone."""

    readers = KeysField(required=False)
    backdrop = forms.TypedChoiceField(
        choices=Backdrop.choices, coerce=Backdrop, required=False, empty_value=None
    )


class ShowNewForm(ShowForm):
    picture = PictureField(label=_("Picture"), required=False)
    name = NameField(label=_("Title"), required=False)
    text = TextField(label=_("What players will read"), rows=2)
