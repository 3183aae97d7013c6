"""A change to a sheet in a few words, as a proposal is titled."""

from typing import assert_never

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.rules.house_rules import HouseRules
from characters.rules import edits as e
from characters.rules.edits import Edit, Figure
from characters.rules.mechanics import DamageType
from characters.rules.stats import Stat
from characters.sheets.text.mechanics import DAMAGE_TYPES
from characters.sheets.text.numbers import ac_text, plain, signed, stack_text, stat_name

FIGURES = {
    Figure.HP: gettext_lazy("HP"),
    Figure.MANA: gettext_lazy("Mana"),
    Figure.COINS: gettext_lazy("Coins"),
    Figure.XP: gettext_lazy("XP"),
    Figure.LEVEL: gettext_lazy("Level"),
    Figure.MAX_HP: gettext_lazy("Maximum HP"),
    Figure.MAX_MANA: gettext_lazy("Maximum mana"),
    Figure.AC: gettext_lazy("AC"),
    Figure.WORTH: gettext_lazy("Worth in XP"),
}


def figure_name(figure: Figure, rules: HouseRules) -> str:
    return str(FIGURES[figure]) if figure in FIGURES else stat_name(Stat(figure), rules)


def figure_text(figure: Figure, value: int, rules: HouseRules) -> str:
    return ac_text(value, rules) if figure is Figure.AC else plain(value)


def edit_text(edit: Edit, rules: HouseRules) -> str:
    match edit:
        case e.SetFigure(figure, value):
            return f"{figure_name(figure, rules)} → {figure_text(figure, value, rules)}"
        case e.ShiftFigure(figure, by, damage_type):
            text = f"{figure_name(figure, rules)} {signed(by)}"
            is_usual = damage_type is DamageType.PHYSICAL
            return text if is_usual else f"{text} ({DAMAGE_TYPES[damage_type]})"
        case e.SetSkill(name, value):
            return f"{name} → {value}"
        case e.TakeThing(spec, quantity):
            return _("Add: %(what)s") % {"what": stack_text(spec.name, quantity)}
        case e.DropThing(name=name, quantity=quantity):
            return _("Remove: %(what)s") % {"what": stack_text(name, quantity)}
        case _:
            assert_never(edit)
