"""Giving out a quest's reward."""

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.core.forms.base import KeysField, NumberField
from campaigns.world.models import MAX_REWARD


class RewardForm(forms.Form):
    amount = NumberField(label=_("Reward, in XP"), min_value=0, max_value=MAX_REWARD)
    shared = forms.BooleanField(required=False)
    sheets = KeysField(required=False)
