"""The editor's rows for the plain mechanics."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaigns.core.forms.base import DiceField, NameField, NumberField, TextField
from campaigns.core.forms.values import OneOfField, RowForm
from campaigns.core.viewer import Viewer
from campaigns.rules.dice import Dice
from campaigns.rules.house_rules import AcDisplay
from characters.inventions.forms.fields import SkillNameField, StatField
from characters.powers.forms.parts import DEGREES, ChanceRow, ScaledRow
from characters.rules import mechanics as m
from characters.sheets.text.mechanics import DAMAGE_TYPES, NUMBERS


def _change(initial: int = 1, **options: Any) -> NumberField:
    limits = {"min_value": -999, "max_value": 999}
    return NumberField(label=_("Changes by"), initial=initial, **limits, **options)


class StatRow(RowForm[m.ChangeStat]):
    of, slug, icon = m.ChangeStat, "stat", "person"
    title, example = _("Change a stat"), _("stronger, clumsier, wiser")

    stat = StatField(label=_("Stat"))
    by = _change()


class NumberRow(ScaledRow[m.ChangeNumber]):
    of, slug, icon = m.ChangeNumber, "number", "shield"
    title, example = _("Change a number"), _("AC, to hit, damage, HP or mana")

    number = OneOfField(NUMBERS, label=pgettext_lazy("mechanic", "Number"))
    by = _change()
    # Classic AC counts down, so it has its own input, and either one starts as a bonus.
    classic_by = _change(-1, help_text=_("Lower is better."))

    def __init__(self, viewer: Viewer, data: Any = None, **options: Any) -> None:
        super().__init__(viewer, data, **options)
        if viewer.house_rules.ac_display is not AcDisplay.CLASSIC:
            del self.fields["classic_by"]
        elif self.is_bound:
            is_ac = self.data.get(self.add_prefix("number")) == m.Number.AC
            del self.fields["by" if is_ac else "classic_by"]
        else:
            self.template_name = "characters/inventions/forms.html#classic_number"

    def initial_from(self, value: m.ChangeNumber) -> dict[str, Any]:
        return super().initial_from(value) | {"by": value.by, "classic_by": -value.by}

    def build(self, typed: dict[str, Any]) -> m.ChangeNumber:
        by = typed["by"] if "by" in typed else -typed["classic_by"]
        return m.ChangeNumber(typed["number"], by, self.scale_in(typed))


class GrantSkillRow(RowForm[m.GrantSkill]):
    of, slug, icon = m.GrantSkill, "grant_skill", "skill"
    title, example = _("Give a skill"), _("knife throwing at 12")

    skill = SkillNameField(label=_("Skill"))
    value = NumberField(label=_("At least"), min_value=0, max_value=m.MAX_SKILL, initial=6)


class SkillRow(RowForm[m.ChangeSkill]):
    of, slug, icon = m.ChangeSkill, "skill", "skill"
    title, example = _("Change a skill"), _("swimming +3")

    skill = SkillNameField(label=_("Skill"))
    by = _change()


class ResistanceRow(RowForm[m.Resistance]):
    of, slug, icon = m.Resistance, "resistance", "drop"
    title, example = _("Resistance or weakness"), _("half damage from fire")

    degree = OneOfField(DEGREES, label=_("Takes"))
    damage_type = OneOfField(DAMAGE_TYPES, label=_("Damage type"), initial=m.DamageType.FIRE)


class AbilityRow(ChanceRow[m.Ability]):
    of, slug, icon = m.Ability, "ability", "star"
    title, example = _("An ability at will"), _("hide, 3 in 6")
    field_order = ["name"]

    name = NameField(label=_("Can try to"))


class ExtraAttacksRow(RowForm[m.ExtraAttacks]):
    of, slug, icon = m.ExtraAttacks, "extra_attacks", "sword"
    title, example = _("Extra attacks"), _("usable out of turn")

    count = NumberField(label=_("Extra attacks a round"), min_value=1, max_value=10, initial=1)


class HarmRow(ScaledRow[m.Harm]):
    of, slug, icon = m.Harm, "harm", "skull"
    title, example = _("Deal damage"), _("1d4 fire, at once or each round")

    dice = DiceField(label=_("Dice"), initial=Dice.parse("1d4"))
    damage_type = OneOfField(DAMAGE_TYPES, label=_("Damage type"))
    each_round = forms.BooleanField(label=_("Each round"), required=False)


class HealRow(ScaledRow[m.Heal]):
    of, slug, icon = m.Heal, "heal", "heart"
    title, example = pgettext_lazy("mechanic", "Heal"), _("1d6, at once or each round")

    dice = DiceField(label=_("Dice"), initial=Dice.parse("1d6"))
    each_round = forms.BooleanField(label=_("Each round"), required=False)


class MixUpRow(ChanceRow[m.MixUp]):
    of, slug, icon = m.MixUp, "mix_up", "spell"
    title, example = _("Mix up spells"), _("another one goes off, 1 in 6")

    times = NumberField(label=_("Chances"), min_value=1, max_value=100, initial=1)


class EmotionRow(RowForm[m.Emotion]):
    of, slug, icon = m.Emotion, "emotion", "condition"
    title, example = _("An induced emotion"), _("fear, which the player plays out")

    emotion = NameField(label=_("Emotion"))


class MindControlRow(RowForm[m.MindControl]):
    of, slug, icon = m.MindControl, "mind_control", "eye"
    title, example = _("Control of the mind"), _("the GM acts while it lasts")


class WordsRow(RowForm[m.Words]):
    of, slug, icon = m.Words, "words", "scroll"
    title, example = _("Words only"), _("fears water")

    text = TextField(label=_("What is played out"), required=True, rows=2)


PLAIN_ROWS: tuple[type[RowForm[Any]], ...] = (
    StatRow, NumberRow, GrantSkillRow, SkillRow, AbilityRow, ResistanceRow, WordsRow,
    ExtraAttacksRow, HarmRow, HealRow, MixUpRow, EmotionRow, MindControlRow,
)  # fmt: skip
