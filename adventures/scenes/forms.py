"""Marking a scene, and moving a page within its outline."""

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.core.forms.base import KeyField
from campaigns.world.arranging import PageMove


class VisitedForm(forms.Form):
    visited = forms.BooleanField(required=False)


class MovePageForm(forms.Form):
    page = KeyField(error_messages={"required": _("First choose the page to move.")})
    move = forms.TypedChoiceField(
        choices=[(one.value, one.value) for one in PageMove], coerce=PageMove
    )
    after = KeyField(required=False, empty_value=None)
