"""What the GM types to call for a roll, set a gate or put a dilemma, and what players answer."""

from typing import Any

from django import forms
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from campaigns.core.forms.base import KeyField, NameField, NumberField
from campaigns.core.forms.values import OneOfField, RowForm, RowsField, ValueForm
from characters.inventions.forms.fields import DurationField
from characters.party.forms.giving import ChosenForm
from characters.powers.forms.editor import MechanicsField
from characters.rules.prompts import MAX_OPTIONS, Dilemma, Gate, Trial
from characters.rules.specs import ConditionSpec
from characters.rules.stakes import Stakes
from characters.rules.stats import Stat

SKILL, LUCK = "skill", "luck"


class CallForm(ChosenForm):
    what = forms.ChoiceField(
        choices=[(each, each) for each in (SKILL, LUCK, *Stat)],
        error_messages={"required": _("Choose what to roll.")},
    )
    skill = NameField(
        label=_("Skill"), required=False, widget=forms.TextInput({"list": "skills-to-call"})
    )
    counts_as = NameField(
        label=_("Counts as a use of the skill"),
        required=False,
        widget=forms.TextInput({"list": "skills-to-call"}),
    )
    bonus = NumberField(
        label=_("Easier (+) or harder (−) by"), min_value=-99, max_value=99, required=False
    )
    title = NameField(label=_("What for"), required=False)
    secret = forms.BooleanField(label=_("Secret: only the GM sees the results"), required=False)

    @staticmethod
    def typed_for(trial: Trial) -> dict[str, Any]:
        """Returns what the GM would type to ask for this."""
        what = LUCK if trial.is_luck else trial.stat or SKILL
        return {"what": what, "counts_as" if trial.stat else "skill": trial.skill} | {
            "bonus": trial.bonus or ""
        }

    @staticmethod
    def trial_in(typed: dict[str, Any]) -> Trial:
        what, bonus = typed["what"], typed["bonus"] or 0
        if what == SKILL:
            return Trial(None, typed["skill"], bonus)
        if what == LUCK:
            return Trial(Stat.WIS, bonus=bonus, is_luck=True)
        return Trial(Stat(what), typed.get("counts_as", ""), bonus)


class StakesForm(ValueForm[Stakes]):
    of = Stakes

    failing = MechanicsField(label=_("What befalls those who fail"))
    halves = forms.BooleanField(label=_("Those who pass take half the damage"), required=False)
    passing = MechanicsField(label=_("What befalls those who pass"))
    duration = DurationField(label=_("Any effect lasts"))


class GateForm(ValueForm[Gate]):
    of = Gate

    title = NameField(label=_("What stands in the way"))
    stat = OneOfField({stat: stat.value for stat in Stat})
    above = NumberField(label=_("The score must be above"), min_value=0, max_value=9999)
    joint = forms.BooleanField(required=False)
    secret = forms.BooleanField(label=_("Keep the number secret"), required=False)


class OptionRow(RowForm[ConditionSpec]):
    of, slug, icon = ConditionSpec, "option", "fork"
    title = pgettext_lazy("of a dilemma", "Option")

    name = NameField(label=_("What the character does"))
    mechanics = MechanicsField(label=_("What comes of it"))
    duration = DurationField(label=_("Any effect lasts"))


class DilemmaForm(ValueForm[Dilemma]):
    of = Dilemma

    title = NameField(label=_("The situation"))
    options = RowsField(OptionRow, label=_("Options"), add=_("Add an option"), most=MAX_OPTIONS)

    def clean_options(self) -> Any:
        options = self.cleaned_data["options"]
        if len(options) < 2:
            raise forms.ValidationError(gettext("A dilemma needs at least two options."))
        return options


class AnswerForm(forms.Form):
    sheet = KeyField()


class TimeForm(forms.Form):
    time = NumberField()


class ChoiceForm(AnswerForm, TimeForm):
    option = NumberField()
