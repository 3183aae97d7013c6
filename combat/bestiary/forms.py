"""The editor of creatures."""

from typing import Any

from django import forms
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from campaigns.core.forms.base import DescriptionField, DiceField, NameField, NumberField
from campaigns.core.forms.values import OneOfField, RowForm, RowsField, SpecForm
from campaigns.core.viewer import Viewer
from campaigns.library.forms import EntryField, EntryRow
from campaigns.rules.dice import Dice
from characters.inventions.forms.fields import DurationField, IgnoresStrengthField, StatField
from characters.powers.forms.editor import HeldMechanicsField, MechanicsField
from characters.rules.armour_class import as_typed
from characters.rules.mechanics import LISTED_NUMBERS, ChangeNumber
from characters.rules.powers.power import Mechanics
from characters.rules.sheet import LEAST_MORALE, MAX_POINTS, MAX_XP, MOST_MORALE
from characters.rules.specs import Attack, ConditionSpec
from characters.rules.stats import HIGHEST_SCORE, LOWEST_SCORE, ORDINARY, Stat, Stats
from characters.sheets.text.mechanics import DAMAGE_TYPES
from characters.sheets.text.numbers import stat_short
from combat.bestiary.emblems import EMBLEM_NAMES
from combat.rules.creatures import MAX_ATTACKS, MAX_SPELLS, CreatureSpec
from magic.kinds import SPELL

FORMS = "combat/bestiary/forms.html"


class InflictedRow(RowForm[ConditionSpec]):
    of, slug, icon, title = ConditionSpec, "inflicted", "condition", _("Effect")
    previewed = True

    name = NameField(label=_("Name of the effect"))
    description = DescriptionField(label=_("Description"), rows=2)
    mechanics = MechanicsField()
    duration = DurationField()


class AttackRow(RowForm[Attack]):
    of, slug, icon, title = Attack, "attack", "sword", _("Attack")
    template_name = f"{FORMS}#attack"

    name = NameField(label=_("Name of the attack"))
    damage = DiceField(label=_("Damage"), initial=Dice.parse("1d6"))
    bonus = NumberField(label=_("To hit"), min_value=-999, max_value=999, initial=0)
    count = NumberField(label=_("Times in a turn"), min_value=1, max_value=MAX_ATTACKS, initial=1)
    damage_type = OneOfField(DAMAGE_TYPES, label=_("Damage type"))
    rounds = NumberField(label=_("Strikes for, in rounds"), min_value=1, max_value=100, initial=1)
    save = StatField(label=_("A check for half the damage"), blank=pgettext_lazy("stat", "None"))
    area = forms.BooleanField(label=_("Several targets"), required=False)
    ignores_strength = IgnoresStrengthField()
    inflicts = RowsField(InflictedRow, label=_("What a hit leaves"), add=_("Add an effect"), most=1)

    def initial_from(self, value: Attack) -> dict[str, Any]:
        return super().initial_from(value) | {"inflicts": tuple(filter(None, [value.inflicts]))}

    def build(self, typed: dict[str, Any]) -> Attack:
        return super().build(typed | {"inflicts": next(iter(typed["inflicts"]), None)})


class KnownSpellRow(EntryRow):
    slug, icon, title = "known_spell", "spell", _("Spell")

    entry = EntryField(SPELL.name, label=_("Spell"))


class CreatureForm(SpecForm[CreatureSpec]):
    of = CreatureSpec
    template_name = f"{FORMS}#creature"

    hp = NumberField(label=_("HP"), min_value=1, max_value=MAX_POINTS, initial=10)
    hp_dice = DiceField(label=_("Dice for rolled HP"), required=False)
    ac = NumberField(label=_("AC"), min_value=-999, max_value=999)
    worth = NumberField(label=_("Worth, XP"), min_value=0, max_value=MAX_XP, initial=50)
    attacks = RowsField(
        AttackRow,
        label=_("Attacks"),
        add=_("Add an attack"),
        help_text=_("To-hit and damage are final: the creature's stats add nothing to them."),
        most=MAX_ATTACKS,
    )
    attacks_per_round = NumberField(
        label=_("Attacks in a round"), min_value=1, max_value=MAX_ATTACKS, initial=1
    )
    mechanics = HeldMechanicsField()
    mana = NumberField(label=_("Mana"), min_value=0, max_value=MAX_POINTS, initial=0)
    morale = NumberField(
        label=_("Morale"),
        min_value=LEAST_MORALE,
        max_value=MOST_MORALE,
        required=False,
        help_text=_(
            "Under the house rule of morale, it wants to flee if 2d6 show more. "
            "Leave it empty for one that never does."
        ),
    )
    spells = RowsField(KnownSpellRow, label=_("Spells"), add=_("Add a spell"), most=MAX_SPELLS)
    emblem = forms.ChoiceField(
        label=_("Emblem"),
        choices=[("", _("By its name")), *EMBLEM_NAMES.items()],
        required=False,
        widget=forms.RadioSelect,
    )

    def __init__(self, viewer: Viewer, data: Any = None, **options: Any) -> None:
        super().__init__(viewer, data, **options)
        rules = viewer.house_rules
        self.fields["ac"].initial = as_typed(rules.bare_ac + 2, rules)
        for stat in Stat:
            self.fields[stat] = NumberField(
                label=stat_short(stat, rules),
                min_value=LOWEST_SCORE,
                max_value=HIGHEST_SCORE,
                initial=ORDINARY,
            )

    def clean_mechanics(self) -> Mechanics:
        mechanics: Mechanics = self.cleaned_data["mechanics"]
        changed = {one.number for one in mechanics if isinstance(one, ChangeNumber)}
        if changed.intersection(LISTED_NUMBERS) and not self.sketch:
            raise forms.ValidationError(
                gettext(
                    "A creature's numbers are final, so a change to one would do nothing. "
                    "Type the number itself."
                )
            )
        return mechanics

    def scores(self) -> list[forms.BoundField]:
        return [self[stat.value] for stat in Stat]

    def initial_from(self, value: CreatureSpec) -> dict[str, Any]:
        scores = {stat.value: value.stats[stat] for stat in Stat}
        ac = as_typed(value.ac, self.viewer.house_rules)
        return super().initial_from(value) | scores | {"ac": ac}

    def build(self, typed: dict[str, Any]) -> CreatureSpec:
        stats = Stats(*(typed.pop(stat) for stat in Stat))
        ac = as_typed(typed["ac"], self.viewer.house_rules)
        spells = tuple(dict.fromkeys(typed["spells"]))
        return super().build(typed | {"stats": stats, "ac": ac, "spells": spells})
