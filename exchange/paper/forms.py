"""The one page on which a sheet is typed as it stands."""

from typing import Any

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaigns.core.forms.base import DescriptionField, NameField, NumberField
from campaigns.core.forms.values import ValueForm
from campaigns.core.viewer import Viewer
from campaigns.library.kinds import Kind
from campaigns.library.queries.entries import listed
from characters.kinds import PROFESSION, RACE
from characters.rules.edits import MAX_LEVEL
from characters.rules.levels import threshold
from characters.rules.sheet import MAX_POINTS, MAX_XP
from characters.rules.specs import MAX_COINS
from characters.rules.stats import HIGHEST_SCORE, LOWEST_SCORE, Stat, Stats
from characters.sheets.text.numbers import stat_short
from exchange.paper.sheet import Paper


def _number(label: Any, most: int, least: int = 0) -> NumberField:
    return NumberField(label=label, min_value=least, max_value=most, required=bool(least))


def _lines(label: Any, example: Any) -> DescriptionField:
    field = DescriptionField(label=label, rows=4)
    field.widget.attrs["placeholder"] = example
    return field


class PaperForm(ValueForm[Paper]):
    of = Paper
    template_name = "exchange/paper/form.html"

    name = NameField(label=pgettext_lazy("person", "Name"))
    race = NameField(label=_("Race"), required=False)
    profession = NameField(label=_("Profession"), required=False)
    specialty = NameField(label=_("Specialty"), required=False)
    level = _number(_("Level"), MAX_LEVEL)
    xp = _number(_("XP"), MAX_XP)
    coins = _number(_("Coins"), MAX_COINS)
    max_hp = _number(_("Greatest HP"), MAX_POINTS, least=1)
    hp = _number(_("HP now"), MAX_POINTS)
    max_mana = _number(_("Greatest mana"), MAX_POINTS)
    mana = _number(_("Mana now"), MAX_POINTS)
    skills = _lines(_("Skills"), _("sword 7\nswimming 4"))
    things = _lines(_("Things"), _("3 torches\nsword +1\nWand of frost: 2d6 cold, 5 charges"))
    traits = _lines(_("Traits"), _("Night eyes\nScaly skin: +1 AC, immune to poison"))
    spells = _lines(_("Known spells"), _("Fireball\nIce needle: 2d6 cold, level 3, 4 mana"))
    research = _lines(_("Open research, with its points"), _("Walk on water 3"))
    companions = _lines(_("Companions"), _("Grey: wolf\nDobbin (AC 11, HP 14, kick +1 (1d6))"))

    def __init__(self, viewer: Viewer, data: Any = None, **options: Any) -> None:
        super().__init__(viewer, data, **options)
        for stat in Stat:
            label = stat_short(stat, viewer.house_rules)
            self.fields[stat] = _number(label, HIGHEST_SCORE, least=LOWEST_SCORE)
        for name in ("race", "profession"):
            self.fields[name].widget.attrs["list"] = f"known-{name}"

    def stat_fields(self) -> list[Any]:
        return [self[stat] for stat in Stat]

    def suggestions(self) -> dict[str, list[str]]:
        kinds: tuple[Kind[Any], ...] = (RACE, PROFESSION)
        return {kind.name: [one.row.name for one in listed(self.viewer, kind)] for kind in kinds}

    def initial_from(self, value: Paper) -> dict[str, Any]:
        return super().initial_from(value) | {stat.value: value.stats[stat] for stat in Stat}

    def clean(self) -> dict[str, Any]:
        typed = self.cleaned_data
        for name in ("hp", "mana"):
            if f"max_{name}" in typed and (typed.get(name) or 0) > (typed[f"max_{name}"] or 0):
                self.add_error(name, _("This is more than the greatest."))
        return typed

    def build(self, typed: dict[str, Any]) -> Paper:
        """Fills in what was left empty: full HP and mana, and the least XP for the level."""
        level, max_mana = typed["level"] or 0, typed["max_mana"] or 0
        least_xp = min(MAX_XP, threshold(level, self.viewer.house_rules) + bool(level))
        usual = {"level": 0, "coins": 0, "max_mana": 0, "xp": least_xp}
        usual |= {"hp": typed["max_hp"], "mana": max_mana}
        stats = Stats(*(typed.pop(stat) for stat in Stat))
        typed |= {name: value for name, value in usual.items() if typed[name] is None}
        return Paper(stats=stats, **typed)
