"""The host's quotas."""

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.accounts.models import Person
from campaigns.core.forms.base import NumberField


class QuotasForm(forms.Form):
    anyone_may_start = forms.TypedChoiceField(
        label=_("Who may start or import a campaign"),
        choices=[(True, _("Anyone with an account")), (False, _("The host, and those chosen"))],
        coerce=lambda sent: sent == "True",
        widget=forms.RadioSelect,
    )
    founders = forms.ModelMultipleChoiceField(
        Person.objects.with_password().filter(is_host=False).order_by("folded"),
        label=_("Those chosen"),
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )
    campaigns_each = NumberField(
        label=_("Campaigns that one person may start"),
        help_text=_("Samples count too. Leave it empty for no limit."),
        min_value=1,
        required=False,
    )
    megabytes_each = NumberField(
        label=_("Megabytes that one campaign may store"),
        help_text=_("A full campaign takes no more pictures or imports. Play goes on."),
        min_value=1,
        required=False,
    )
