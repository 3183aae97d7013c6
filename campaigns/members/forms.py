"""The forms for seats, roles, dice and the network that shared links name."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _

from campaigns.core.forms.base import KeyField
from campaigns.members.addresses import Network
from campaigns.members.models.members import Role


class NetworkForm(forms.Form):
    path = forms.RegexField(r"^(/[\w-]+)+/\Z", max_length=200, widget=forms.HiddenInput)

    def __init__(self, networks: list[Network], *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.fields["network"] = forms.ChoiceField(
            label=_("The network that the phones are on"),
            choices=[("", _("Choose automatically")), *((str(one), str(one)) for one in networks)],
            required=False,
            error_messages={"invalid_choice": _("This computer is no longer on that network.")},
        )


class SeatForm(forms.Form):
    seat = KeyField(required=False)


class RoleForm(forms.Form):
    role = forms.TypedChoiceField(choices=Role.choices, coerce=Role)


class DiceChoiceForm(forms.Form):
    real = forms.BooleanField(required=False)
