"""The players' guide: the game in short sentences, as this campaign's house rules have it."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns.rules.house_rules import HouseRules
from characters.guide.text import adventuring, heroes
from characters.guide.text.rule import Rule


@dataclass(frozen=True, slots=True)
class Chapter:
    """A chapter of the guide. `key` is the anchor by which other screens link to it."""

    key: str
    title: str
    icon: str
    rules: list[Rule]


def chapters(rules: HouseRules) -> list[Chapter]:
    contents = (
        ("stats", _("Stats"), "person", heroes.stats),
        ("health", _("Health, mana and armour"), "heart", heroes.health),
        ("races", _("Races, traits and professions"), "race", heroes.races),
        ("skills", _("Skills"), "skill", heroes.skills),
        ("levels", _("Experience and levels"), "star", heroes.levels),
        ("rest", _("Pauses and rest"), "tent", heroes.rest),
        ("things", _("Things and coins"), "coins", adventuring.things),
        ("effects", _("Effects and time"), "condition", adventuring.effects),
        ("fights", _("Fights"), "sword", adventuring.fights),
        ("magic", _("Magic"), "spell", adventuring.magic),
        ("research", _("Research"), "flask", adventuring.research),
        ("gm", _("You and the GM"), "scales", adventuring.gm),
        ("dice", _("Rolling dice"), "dice", adventuring.dice),
    )
    return [
        Chapter(key, title, icon, [Rule(rules, sentence) for sentence in tell(rules)])
        for key, title, icon, tell in contents
    ]
