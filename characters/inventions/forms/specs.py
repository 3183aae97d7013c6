"""The editors of races, traits, professions, skills, things and conditions."""

from itertools import islice
from typing import Any

from django import forms
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from campaigns.core.forms.base import DescriptionField, DiceField, NameField, NumberField
from campaigns.core.forms.values import OneOfField, RowForm, RowsField, SpecForm
from campaigns.core.viewer import Viewer
from campaigns.library.forms import EntryField, EntryRow, entry_choices
from campaigns.library.shelves import Shelf, shelve
from campaigns.rules.dice import Dice
from campaigns.rules.names import fold
from characters import kinds
from characters.inventions.forms.fields import (
    DurationField,
    IgnoresStrengthField,
    PriceField,
    SkillNameField,
    StatField,
)
from characters.inventions.text import cards
from characters.inventions.text.professions import group_labels
from characters.powers.forms.editor import HeldMechanicsField, Home, MechanicsField
from characters.rules import specs
from characters.rules.armour_class import as_typed
from characters.rules.mechanics import MAX_SKILL, Harm
from characters.rules.powers.flaws import flaw_as_held
from characters.rules.specs import ThingKind
from characters.sheets.text.mechanics import DAMAGE_TYPES, SKILL_KINDS, THING_KINDS


def _skill_value(label: StrOrPromise, initial: int, **options: Any) -> NumberField:
    return NumberField(label=label, min_value=0, max_value=MAX_SKILL, initial=initial, **options)


class TraitForm(SpecForm[specs.TraitSpec]):
    of = specs.TraitSpec

    mechanics = HeldMechanicsField()
    price = PriceField()


class InbornTraitRow(RowForm[specs.TraitSpec]):
    of, slug, icon, title = specs.TraitSpec, "trait", "trait", _("Trait")
    previewed = True

    name = NameField(label=_("Name of the trait"))
    description = DescriptionField(label=_("What is played out"), rows=2)
    mechanics = HeldMechanicsField()


class RaceForm(SpecForm[specs.RaceSpec]):
    of = specs.RaceSpec

    traits = RowsField(
        InbornTraitRow, label=_("Traits, good and bad"), add=_("Add a trait"), most=20
    )
    price = PriceField(
        help_text=_("None if the good and the bad balance. Otherwise pay (−) or gain (+).")
    )


class StartingSkillRow(RowForm[specs.StartingSkill]):
    of, slug, icon, title = specs.StartingSkill, "starting_skill", "skill", _("Starting skill")

    name = SkillNameField(label=_("Skill"))
    value = _skill_value(_("At least"), 3)


class KitRow(EntryRow):
    slug, icon, title = "kit", "thing", _("Starting gear")

    entry = EntryField(kinds.THING.name, label=_("Thing"))


class ProfessionForm(SpecForm[specs.ProfessionSpec]):
    of = specs.ProfessionSpec
    template_name = "characters/inventions/forms.html#profession"

    skills = RowsField(StartingSkillRow, label=_("Starting skills"), add=_("Add a skill"), most=30)
    specialty = NameField(
        label=_("Specialty"),
        required=False,
        help_text=_("One of the skills above, if you know which. It gains 1 at every level."),
    )
    all_weapons = _skill_value(
        _("Every weapon skill at least"),
        0,
        help_text=_("It covers weapons invented later too. 0 for none."),
    )
    casts = forms.BooleanField(label=_("Its members cast spells"), required=False)
    spell_groups = forms.MultipleChoiceField(
        label=_("Groups of spells"), required=False, widget=forms.CheckboxSelectMultiple
    )
    schools = forms.MultipleChoiceField(
        label=_("Schools of magic"), required=False, widget=forms.CheckboxSelectMultiple
    )
    kit = RowsField(KitRow, label=_("Suggested gear"), add=_("Add a thing"), most=30)

    def __init__(self, viewer: Viewer, data: Any = None, **options: Any) -> None:
        super().__init__(viewer, data, **options)
        groups = {name: name for name in self.initial.get("spell_groups", ())}
        offered = {
            "spell_groups": list((groups | group_labels(viewer)).items()),
            "schools": entry_choices(viewer, "school", archived=True),
        }
        for name, choices in offered.items():
            field = self.fields[name]
            assert isinstance(field, forms.ChoiceField)
            field.choices = choices

    def clean(self) -> dict[str, Any]:
        typed = self.cleaned_data
        if typed.get("skills") == () and not typed.get("all_weapons") and not self.sketch:
            self.add_error("skills", gettext("A profession needs a skill to be the specialty."))
        if typed.get("specialty") and "skills" in typed:
            names = {fold(skill.name): skill.name for skill in typed["skills"]}
            typed["specialty"] = names.get(fold(typed["specialty"]), "")
            if not typed["specialty"] and not self.sketch:
                sentence = gettext("The specialty must be one of the profession's skills.")
                self.add_error("specialty", sentence)
        return typed

    def build(self, typed: dict[str, Any]) -> specs.ProfessionSpec:
        for name in ("spell_groups", "schools"):
            # Ticks come in the order of the screen, and that alone must not make a new revision.
            before = getattr(self.start, name, ())
            typed[name] = before if set(before) == set(typed[name]) else tuple(typed[name])
        return super().build(typed)


class PerkRow(RowForm[specs.Perk]):
    of, slug, icon, title = specs.Perk, "perk", "star", _("With mastery")
    previewed = True

    from_value = _skill_value(_("From this value up"), 10)
    mechanics = HeldMechanicsField()


class SkillForm(SpecForm[specs.SkillSpec]):
    of = specs.SkillSpec

    kind = OneOfField(
        SKILL_KINDS,
        label=_("Kind of skill"),
        initial=specs.SkillKind.GENERAL,
        widget=forms.RadioSelect,
        help_text=_("A weapon or defence skill gives +1 for every 3 points. Any other is checked."),
    )
    stat = StatField(
        label=_("Tied to a stat"),
        blank=pgettext_lazy("stat", "None"),
        help_text=_("Its modifier adds to checks."),
    )
    perks = RowsField(
        PerkRow, label=_("What mastery brings"), add=_("Add a step of mastery"), most=10
    )


class ThingForm(SpecForm[specs.ThingSpec]):
    of = specs.ThingSpec
    template_name = "characters/inventions/forms.html#thing"

    kind = OneOfField(
        THING_KINDS, label=_("Kind of thing"), initial=ThingKind.OTHER, widget=forms.RadioSelect
    )
    price = NumberField(label=_("List price"), min_value=0, max_value=specs.MAX_COINS, initial=0)
    damage = DiceField(label=_("Damage"), required=False, initial=Dice.parse("1d6"))
    damage_type = OneOfField(DAMAGE_TYPES, label=_("Damage type"))
    skill = SkillNameField(label=_("Weapon skill"), required=False)
    rounds = NumberField(label=_("Strikes for, in rounds"), min_value=1, max_value=100, initial=1)
    ignores_strength = IgnoresStrengthField()
    ac = NumberField(label=_("AC in this armour"), min_value=-99, max_value=99)
    shield = NumberField(label=_("Changes AC by"), min_value=-99, max_value=99)
    mechanics = MechanicsField(home=Home.ANY)
    consumable = forms.BooleanField(label=_("Used up, like a potion or a scroll"), required=False)
    duration = DurationField()

    ONLY_FOR = {
        ThingKind.WEAPON: ("damage", "damage_type", "skill", "rounds", "ignores_strength"),
        ThingKind.ARMOUR: ("ac",),
        ThingKind.SHIELD: ("shield",),
        ThingKind.OTHER: ("consumable", "duration"),
    }

    def __init__(self, viewer: Viewer, data: Any = None, **options: Any) -> None:
        super().__init__(viewer, data, **options)
        rules = viewer.house_rules
        self.fields["ac"].initial = as_typed(rules.bare_ac + 2, rules)
        self.fields["shield"].initial = as_typed(1, rules, bonus=True)
        if self.is_bound:
            chosen = self.data.get(self.add_prefix("kind"))
            for kind, names in self.ONLY_FOR.items():
                if kind != chosen:
                    for name in names:
                        del self.fields[name]

    def clean(self) -> dict[str, Any]:
        typed = self.cleaned_data
        if "damage" in typed and typed["damage"] is None:
            self.add_error("damage", gettext("A weapon needs its damage, such as 1d6."))
        # A potion starts what it holds, and a weapon deals its harm with each hit.
        held = [
            one
            for one in typed.get("mechanics", ())
            if not (isinstance(one, Harm) and "damage" in self.fields)
        ]
        if not (typed.get("consumable") or self.sketch):
            for flaw in islice(filter(None, map(flaw_as_held, held)), 1):
                self.add_error("mechanics", gettext(flaw))
        return typed

    def initial_from(self, value: specs.ThingSpec) -> dict[str, Any]:
        initial, rules = super().initial_from(value), self.viewer.house_rules
        del initial["ac"]
        if value.kind is ThingKind.ARMOUR:
            initial["ac"] = as_typed(value.ac, rules)
        elif value.kind is ThingKind.SHIELD:
            initial["shield"] = as_typed(value.ac, rules, bonus=True)
        return initial

    def build(self, typed: dict[str, Any]) -> specs.ThingSpec:
        """Builds the thing afresh, so that a sword remade as a shield keeps no damage."""
        rules = self.viewer.house_rules
        if "ac" in typed:
            typed["ac"] = as_typed(typed["ac"], rules)
        if "shield" in typed:
            typed["ac"] = as_typed(typed.pop("shield"), rules, bonus=True)
        return specs.ThingSpec(**typed)


class ConditionForm(SpecForm[specs.ConditionSpec]):
    of = specs.ConditionSpec

    mechanics = MechanicsField()
    duration = DurationField()


class EffectForm(ConditionForm):
    """A condition made up on the spot, away from the library's page and its preview."""

    previewed = False


RACES = shelve(Shelf(kinds.RACE, RaceForm, cards.race_card, _("New race"), 10))
TRAITS = shelve(Shelf(kinds.TRAIT, TraitForm, cards.trait_card, _("New trait"), 20))
PROFESSIONS = shelve(
    Shelf(kinds.PROFESSION, ProfessionForm, cards.profession_card, _("New profession"), 30)
)
SKILLS = shelve(Shelf(kinds.SKILL, SkillForm, cards.skill_card, _("New skill"), 40))
THINGS = shelve(Shelf(kinds.THING, ThingForm, cards.thing_card, _("New thing"), 50))
CONDITIONS = shelve(
    Shelf(kinds.CONDITION, ConditionForm, cards.condition_card, _("New condition"), 60)
)
