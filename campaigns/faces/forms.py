"""The picture of a creature, a thing or a merchant."""

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.pictures.forms import PictureField

LONGEST_SIDE = 1440  # since it may be shown on the TV


class LikenessForm(forms.Form):
    picture = PictureField(longest=LONGEST_SIDE, label=_("Picture"))
