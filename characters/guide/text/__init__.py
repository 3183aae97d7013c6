"""The two guides: the game as this campaign's house rules have it, and how to run it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns.rules.house_rules import HouseRules
from characters.guide.text import adventuring, heroes, running
from characters.guide.text.rule import Rule, Sentence


@dataclass(frozen=True, slots=True)
class Chapter:
    """A chapter of the guide. `key` is the anchor by which other screens link to it."""

    key: str
    title: str
    icon: str
    rules: list[Rule]


def chapters(rules: HouseRules) -> list[Chapter]:
    return _told(
        rules,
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


def running_chapters(rules: HouseRules) -> list[Chapter]:
    return _told(
        rules,
        ("start", _("Before the first game"), "hearth", running.start),
        ("table", _("At the table"), "people", running.table),
        ("mistakes", _("Mending a mistake"), "undo", running.mistakes),
        ("fights", _("Running a fight"), "sword", running.fights),
        ("inventions", _("Judging inventions"), "scales", running.inventions),
        ("world", _("The world and adventures"), "map", running.world),
        ("after", _("After the game"), "archive", running.after),
    )


def _told(
    rules: HouseRules, *contents: tuple[str, str, str, Callable[[HouseRules], Iterable[Sentence]]]
) -> list[Chapter]:
    return [
        Chapter(key, title, icon, [Rule(rules, sentence) for sentence in tell(rules)])
        for key, title, icon, tell in contents
    ]
