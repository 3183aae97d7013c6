"""What the GM types to give something to the chosen characters."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from campaigns.core.forms.base import DiceField, KeyField, KeysField, NameField, NumberField
from campaigns.rules.dice import Dice
from campaigns.rules.names import Key
from characters.inventions.forms.fields import DamageTypeField
from characters.rules.mechanics import MAX_SKILL
from characters.rules.sheet import MAX_QUANTITY
from characters.rules.typed_lists import MAX_LISTING


class ChosenForm(forms.Form):
    sheets = KeysField(error_messages={"required": _("Choose at least one character.")})


class AmountForm(forms.Form):
    amount = NumberField(label=_("How much"), help_text=_("A minus takes it away."))
    shared = forms.BooleanField(required=False)


class XpForm(AmountForm):
    reason = NameField(label=_("What for"), required=False)


class HealingForm(forms.Form):
    dice = DiceField(label=_("How much"), help_text=_("A number, or dice such as 2d6."))
    reason = NameField(label=_("From what"), required=False)

    def clean_dice(self) -> Dice:
        dice: Dice = self.cleaned_data["dice"]
        if dice.max < 1:
            raise forms.ValidationError(_("That must come to 1 or more."))
        return dice


class DamageForm(HealingForm):
    damage_type = DamageTypeField()


class ThingsForm(forms.Form):
    """Takes a `thing` picked from the library, or else a typed `name`."""

    thing = KeyField(required=False)
    name = NameField(
        label=_("Find a thing, or name a new one"), required=False, max_length=MAX_LISTING
    )
    quantity = NumberField(label=_("How many each"), min_value=1, max_value=MAX_QUANTITY, initial=1)

    name.widget.attrs["data-filter"] = "#things-to-give"

    def clean(self) -> dict[str, Any]:
        if not self.errors and not (self.cleaned_data["thing"] or self.cleaned_data["name"]):
            self.add_error("name", _("Pick a thing from the list, or type its name."))
        return self.cleaned_data


class GiveConditionForm(forms.Form):
    condition = KeyField()


class GiveSkillForm(forms.Form):
    skill = NameField(label=_("Skill"), widget=forms.TextInput({"list": "skills-to-raise"}))
    by = NumberField(label=_("Raise it by"), min_value=1, max_value=MAX_SKILL, initial=1)


class MeritsForm(forms.Form):
    merits = KeysField()


class GrantForm(MeritsForm):
    """Each merit may come with its own XP, as `xp-KEY`."""

    def __init__(self, sent: QueryDict) -> None:
        super().__init__(sent)
        for key in sent.getlist("merits"):
            self.fields[f"xp-{key}"] = NumberField(min_value=1, required=False)

    @property
    def amounts(self) -> dict[Key, int | None]:
        return {key: self.cleaned_data.get(f"xp-{key}") for key in self.cleaned_data["merits"]}
