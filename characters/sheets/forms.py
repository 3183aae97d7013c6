"""What a sheet's page sends: one deed or one field at a time."""

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.core.forms.base import DescriptionField, KeyField, NameField, NumberField
from campaigns.pictures.forms import PictureField
from campaigns.pictures.storage import PORTRAIT_SIDE
from campaigns.rules.house_rules import HouseRules
from characters.inventions.forms.fields import DamageTypeField, QuantityField
from characters.rules.armour_class import as_typed
from characters.rules.edits import Figure, SetFigure, ShiftFigure
from characters.rules.mechanics import MAX_SKILL, DamageType
from characters.rules.sheet import MAX_XP
from characters.rules.stats import Stat

SIGNS = {"lose": -1, "gain": 1}


def _choices(*values: str) -> list[tuple[str, str]]:
    return [(value, value) for value in values]


class CheckForm(forms.Form):
    """A check of a skill, of a stat, or of a stat in a skill's place."""

    skill = NameField(required=False)
    stat = forms.TypedChoiceField(choices=_choices(*Stat), coerce=Stat, required=False)
    bonus = NumberField(min_value=-99, max_value=99, required=False)

    def clean(self) -> None:
        if not self.errors and not self.cleaned_data["skill"] and not self.cleaned_data["stat"]:
            self.add_error("skill", _("Name the skill."))


class TypedSkillForm(forms.Form):
    """`chosen` comes from a button among the matches, and settles what `typed` meant."""

    typed = NameField(error_messages={"required": _("Name the skill.")})
    chosen = NameField(required=False)


class NamedForm(forms.Form):
    name = NameField()


class FigureForm(forms.Form):
    value = NumberField(min_value=-MAX_XP, max_value=MAX_XP)
    how = forms.ChoiceField(choices=_choices("set", *SIGNS))
    damage_type = DamageTypeField()

    def edit(self, figure: Figure, rules: HouseRules) -> SetFigure | ShiftFigure:
        value, how = self.cleaned_data["value"], self.cleaned_data["how"]
        if how == "set":
            return SetFigure(figure, as_typed(value, rules) if figure is Figure.AC else value)
        # The button says which way, so “−3” with Lose must not heal.
        by = SIGNS[how] * abs(value)
        damage_type = self.cleaned_data["damage_type"] if by < 0 else DamageType.PHYSICAL
        return ShiftFigure(figure, by, damage_type)


class SkillValueForm(NamedForm):
    value = NumberField(min_value=0, max_value=MAX_SKILL)


class SkillRenamingForm(NamedForm):
    new_name = NameField()


class SpecialtyChangeForm(forms.Form):
    specialty = NameField()
    move_points = forms.BooleanField(required=False)


class NewThingForm(forms.Form):
    entry = KeyField(required=False)
    name = NameField(required=False)
    description = DescriptionField()
    quantity = QuantityField()

    def clean(self) -> None:
        if not self.errors and not self.cleaned_data["entry"] and not self.cleaned_data["name"]:
            self.add_error("name", _("Name the thing, or choose one from the list."))


class QuantityForm(forms.Form):
    quantity = QuantityField()
    how = forms.ChoiceField(choices=_choices(*SIGNS))

    @property
    def by(self) -> int:
        return int(SIGNS[self.cleaned_data["how"]] * self.cleaned_data["quantity"])


class GearForm(forms.Form):
    worn = forms.BooleanField(required=False)


class TargetForm(forms.Form):
    target = KeyField(required=False)


class EntryForm(forms.Form):
    entry = KeyField()


class MemberForm(forms.Form):
    member = KeyField(required=False)


class RevisionForm(forms.Form):
    revision = NumberField(min_value=1)
    accept = forms.BooleanField(required=False)


class PortraitForm(forms.Form):
    picture = PictureField(longest=PORTRAIT_SIDE, label=_("Portrait"))
