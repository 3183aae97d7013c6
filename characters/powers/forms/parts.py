"""A row of the editor for each kind of part, made from its fields and its registered words."""

from dataclasses import MISSING, fields
from enum import StrEnum
from types import NoneType, UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin, get_type_hints

from django import forms
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from campaigns.core.forms.base import DiceField, NameField, NumberField, TextField
from campaigns.core.forms.values import CampaignField, CampaignForm, OneOfField, RowForm
from campaigns.rules.dice import Dice
from characters.inventions.forms.fields import (
    SPANS,
    SkillNameField,
    StatField,
    SuggestingInput,
)
from characters.powers.text import sentences  # noqa: F401 (it registers the words of every kind)
from characters.powers.text.terms import ENDINGS, PERIODS
from characters.powers.text.voice import PART_WORDS, usual_tags
from characters.rules.durations import Span
from characters.rules.mechanics import Chance, DamageType, Degree, Measure, Scale
from characters.rules.powers import results as r
from characters.rules.powers.moments import When, Whose
from characters.rules.powers.terms import Per
from characters.rules.stats import Stat
from characters.sheets.text.mechanics import DAMAGE_TYPES

T = TypeVar("T")

DEGREES = {
    Degree.RESISTS: _("half damage"),
    Degree.IMMUNE: _("no damage"),
    Degree.VULNERABLE: _("double damage"),
}
MEASURES = {
    Measure.MY_LEVEL: _("my level"),
    Measure.OTHER_LEVEL: _("the other's level"),
    Measure.MODIFIER: _("my modifier of a stat"),
    Measure.MANA: _("the mana spent"),
    Measure.COUNTER: _("a counter"),
    Measure.DAMAGE: _("this blow's damage"),
    Measure.HALF_DAMAGE: _("half this blow's damage"),
}
_CHOICES: dict[type, dict[Any, Any]] = {
    DamageType: DAMAGE_TYPES,
    Degree: DEGREES,
    Per: PERIODS,
    Span: SPANS,
    When: ENDINGS,
    Whose: {Whose.MINE: pgettext_lazy("who", "Me"), Whose.OTHERS: _("The other")},
    r.Ban: {
        r.Ban.ACT: pgettext_lazy("cannot", "act"),
        r.Ban.ATTACK: pgettext_lazy("cannot", "attack"),
        r.Ban.CAST: pgettext_lazy("cannot", "cast"),
        r.Ban.BE_HEALED: pgettext_lazy("cannot", "be healed"),
    },
    r.Fate: {r.Fate.FALLS: _("falls"), r.Fate.DIES: _("dies")},
    r.Rolls: {
        r.Rolls.ATTACKS: _("Attacks"),
        r.Rolls.CHECKS: _("Checks"),
        r.Rolls.ATTACKS_ON_ME: _("Attacks against me"),
    },
    r.Shifting: {r.Shifting.GAIN: _("Gain"), r.Shifting.LOSE: _("Lose")},
}
_LABELS = {
    "ac": _("AC"),
    "attacks_per_round": _("Attacks in a round"),
    "ban": _("Cannot"),
    "bonus": _("To hit"),
    "charges": _("Charges"),
    "circumstance": _("Circumstance"),
    "counter": _("Name of the counter"),
    "damage_type": _("Damage type"),
    "degree": _("Takes"),
    "dice": _("A number or dice"),
    "effect": _("Name of the effect"),
    "fate": _("The target"),
    "halves": _("Passing only halves the damage"),
    "how": _("Which way"),
    "hp": _("HP"),
    "in_secret": _("Only the GM reads the result"),
    "least": _("At least"),
    "level": _("Level, at most"),
    "mana": _("Mana"),
    "modifier": _("Modifier"),
    "moment": pgettext_lazy("an effect ends", "Until"),
    "most": _("Counts up to"),
    "name": _("Name"),
    "negated": _("The opposite must hold"),
    "nth": _("Which blow"),
    "or_more": _("Or more, as I choose"),
    "per": _("How often"),
    "restored": _("A rest restores"),
    "rolls": _("Which rolls"),
    "score": _("At least"),
    "skill": _("Skill"),
    "span": _("Lasts"),
    "stat": _("Stat"),
    "table": _("Title of the table's page"),
    "tag": _("Tag"),
    "takes": _("A use takes"),
    "targets": _("Targets, at most"),
    "text": _("The words"),
    "times": _("How many times"),
    "weapon": _("Weapon, skill or attack"),
    "whose": _("About whom"),
    "worse": _("The worse counts"),
}


class TagField(NameField, CampaignField):
    """Takes any tag, or several with commas, and suggests the usual ones."""

    widget = SuggestingInput

    def join(self, form: CampaignForm) -> None:
        self.widget.suggestions = list(usual_tags().values())


class ChanceRow(RowForm[T]):
    """Edits a value that has a `chance`."""

    times = NumberField(label=_("Chances"), min_value=1, max_value=100, initial=3)
    out_of = NumberField(label=_("Out of"), min_value=2, max_value=100, initial=6)

    def clean(self) -> dict[str, Any]:
        typed = self.cleaned_data
        if typed.get("times", 0) > typed.get("out_of", 100):
            self.add_error("times", gettext("A chance of N in M needs N to be at most M."))
        return typed

    def initial_from(self, value: Any) -> dict[str, Any]:
        chance = {"times": value.chance.times, "out_of": value.chance.out_of}
        return super().initial_from(value) | chance

    def build(self, typed: dict[str, Any]) -> T:
        chance = Chance(typed.pop("times"), typed.pop("out_of"))
        return super().build(typed | {"chance": chance})


class ScaledRow(RowForm[T]):
    """Edits a value that has a `scale`, which stays folded until it is wanted."""

    template_name = "characters/powers/editor.html#scaled"

    scale_measure = OneOfField(MEASURES, label=_("Depends on"), blank=_("nothing"))
    scale_times = forms.BooleanField(label=_("Multiply, not add"), required=False)
    scale_stat = StatField(label=_("Stat"))
    scale_counter = NameField(label=_LABELS["counter"], required=False)
    scale_cap = NumberField(label=_("Counts up to"), min_value=1, max_value=999, required=False)

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.fields["scale_stat"].required = False

    def own_fields(self) -> list[forms.BoundField]:
        return [field for field in self if not field.name.startswith("scale_")]

    def initial_from(self, value: Any) -> dict[str, Any]:
        parts = fields(Scale) if value.scale else ()
        scale = {f"scale_{part.name}": getattr(value.scale, part.name) for part in parts}
        return super().initial_from(value) | scale

    def scale_in(self, typed: dict[str, Any]) -> Scale | None:
        """Takes the scale's fields out of what was typed."""
        said = {part.name: typed.pop(f"scale_{part.name}") for part in fields(Scale)}
        said["stat"] = said["stat"] or Stat.STR
        return Scale(**said) if said["measure"] else None

    def build(self, typed: dict[str, Any]) -> T:
        scale = self.scale_in(typed)
        return super().build(typed | {"scale": scale})


def row_for(kind: type, family: str, **own: Any) -> type[RowForm[Any]]:
    """Returns the row of a kind of part. `own` has the fields that cannot be told from types."""
    words, hints = PART_WORDS[kind], get_type_hints(kind, include_extras=True)
    base = ChanceRow if "chance" in hints else ScaledRow if "scale" in hints else RowForm
    declared: dict[str, Any] = {}
    for one in fields(kind):
        if one.name not in ("kind", "chance", "scale"):
            start = None if one.default is MISSING else one.default
            declared[one.name] = own.get(one.name) or _field(one.name, hints[one.name], start)
    slug = f"{family}_{fields(kind)[-1].default}"
    about = {"title": words.title, "example": words.example, "icon": words.icon}
    return type(f"{kind.__name__}Row", (base,), {"of": kind, "slug": slug, **about, **declared})


def _field(name: str, hint: Any, start: object) -> forms.Field:
    optional = get_origin(hint) in (Union, UnionType)
    if optional:
        (hint,) = set(get_args(hint)) - {NoneType}
    kind, *limits = get_args(hint) if get_origin(hint) is Annotated else (hint,)
    options: dict[str, Any] = {"label": _LABELS[name], "initial": start}
    if kind is Stat:
        return StatField(**options)
    if issubclass(kind, StrEnum):
        blank: StrOrPromise = pgettext_lazy("damage type", "any") if optional else ""
        return OneOfField(_CHOICES[kind], blank=blank, **options)
    if kind is bool:
        return forms.BooleanField(required=False, **options)
    if kind is int:
        least, most = limits[0].metadata
        return NumberField(min_value=least.ge, max_value=most.le, **options)
    if kind is Dice:
        return DiceField(required=not optional, **options)
    if name == "text":
        return TextField(required=True, rows=2, **options)
    return {"tag": TagField, "skill": SkillNameField}.get(name, NameField)(**options)
