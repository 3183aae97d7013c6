"""The variants that a table agrees on: one validated value per campaign."""

from dataclasses import dataclass, fields, replace
from enum import StrEnum
from functools import cache
from itertools import pairwise
from typing import Annotated, get_args, get_type_hints

from pydantic import AfterValidator, Field, StringConstraints, TypeAdapter, ValidationError

from campaigns.rules.dice import Dice
from campaigns.rules.names import spelling
from campaigns.rules.refusals import Refusal, gettext_noop

D4, D6, D18, D20, THREE_D6 = map(Dice.parse, ("d4", "d6", "d18", "d20", "3d6"))
CHECK_DICE = (D20, THREE_D6)
RESEARCH_DICE = (D20, D18, D6)
MAX_LEVELS = 50
MAX_THRESHOLD = 100_000_000
MAX_GAIN = 1000
MAX_OWN_NAME = 24


class AcDisplay(StrEnum):
    ASCENDING = "ascending"
    CLASSIC = "classic"
    BOTH = "both"


class WeaponBonus(StrEnum):
    TO_HIT = "to_hit"
    TO_DAMAGE = "to_damage"
    CHOICE = "choice"
    BOTH = "both"


class XpFor(StrEnum):
    ANY_SUCCESS = "any_success"
    DEFEATED = "defeated"


class Merits(StrEnum):
    SUGGEST = "suggest"
    AUTOMATIC = "automatic"
    OFF = "off"


class TurnOrder(StrEnum):
    INITIATIVE = "initiative"
    SIDES = "sides"
    ARRANGED = "arranged"


class Tie(StrEnum):
    MISSES = "misses"
    HITS = "hits"


class BookSpells(StrEnum):
    KNOWN = "known"
    RESEARCHED = "researched"


class SpellAccess(StrEnum):
    OPEN = "open"
    PROFESSION = "profession"
    SCHOOL = "school"


class TopicsPerPause(StrEnum):
    ONE = "one"
    ALL = "all"


class SheetTrust(StrEnum):
    OPEN = "open"
    STRICT = "strict"


class DiceRule(StrEnum):
    EITHER = "either"
    SERVER = "server"
    REAL = "real"


class BadRule(Refusal, ValueError):
    """Refuses a value for an option. As a ValueError, pydantic reports it at its field."""


def _one_of(allowed: tuple[Dice, ...]) -> AfterValidator:
    def check(dice: Dice) -> Dice:
        if dice not in allowed:
            choices = ", ".join(map(str, allowed))
            raise BadRule(gettext_noop("Choose one of these dice: %(dice)s."), dice=choices)
        return dice

    return AfterValidator(check)


def _check_gain(dice: Dice) -> Dice:
    if dice.min < 0 or dice.max > MAX_GAIN:
        raise BadRule(gettext_noop("These dice must give from 0 to %(most)s."), most=MAX_GAIN)
    return dice


def _check_rising(table: tuple[int, ...]) -> tuple[int, ...]:
    if not 1 <= len(table) <= MAX_LEVELS:
        raise BadRule(gettext_noop("The table holds from 1 to %(most)s levels."), most=MAX_LEVELS)
    for level, (before, threshold) in enumerate(pairwise((0, *table)), 1):
        if not before < threshold <= MAX_THRESHOLD:
            raise BadRule(
                gettext_noop("Level %(level)s needs more than %(before)s XP, up to %(most)s."),
                level=level,
                before=before,
                most=MAX_THRESHOLD,
            )
    return table


def _check_distinct(names: tuple[str, ...]) -> tuple[str, ...]:
    # This runs on stored rules too, so it must pass whatever release 1.0 let in.
    given = [spelling(name) for name in names if name]
    if len(set(given)) < len(given):
        raise BadRule(gettext_noop("Two stats cannot share a name."))
    return names


Gain = Annotated[Dice, AfterValidator(_check_gain)]
OwnName = Annotated[str, StringConstraints(strip_whitespace=True, max_length=MAX_OWN_NAME)]
"""The table may use its own word. Empty means the usual one, in the reader's language."""
StatNames = Annotated[
    tuple[OwnName, ...], Field(min_length=5, max_length=5), AfterValidator(_check_distinct)
]


@dataclass(frozen=True, slots=True)
class HouseRules:
    stat_names: StatNames = ("", "", "", "", "")  # STR, DEX, WIS, CON, INT
    coin_name: OwnName = ""
    points_to_move: Annotated[int, Field(ge=0, le=75)] = 3
    start_coins: Annotated[int, Field(ge=0, le=1_000_000)] = 100

    death_below: Annotated[int, Field(ge=-1000, le=0)] = 0
    last_chance: bool = False
    start_hp: Annotated[int, Field(ge=1, le=1000)] = 10
    hp_per_level: Gain = D6
    start_mana: Annotated[int, Field(ge=0, le=1000)] = 10
    mana_per_level: Gain = D4
    bare_ac: Annotated[int, Field(ge=0, le=30)] = 10
    ac_display: AcDisplay = AcDisplay.ASCENDING

    new_skill: Annotated[int, Field(ge=0, le=20)] = 1
    weapon_bonus: WeaponBonus = WeaponBonus.TO_HIT
    check_die: Annotated[Dice, _one_of(CHECK_DICE)] = D20
    uses_to_grow: Annotated[int, Field(ge=1, le=100)] = 3

    xp_for: XpFor = XpFor.ANY_SUCCESS
    merits: Merits = Merits.SUGGEST
    merit_xp: Annotated[int, Field(ge=1, le=10_000)] = 10
    level_table: Annotated[tuple[int, ...], AfterValidator(_check_rising)] = (
        500, 1000, 2000, 3500, 5000, 7000, 10000,
    )  # fmt: skip
    calm_counts: bool = True
    rest_mana: Gain | None = None  # None restores all
    rest_hp: Gain | None = D6  # None restores all

    turn_order: TurnOrder = TurnOrder.INITIATIVE
    tie: Tie = Tie.MISSES
    naturals: bool = False
    overkill_xp: bool = False
    creatures_gain_xp: bool = False
    morale: bool = False

    book_spells: BookSpells = BookSpells.KNOWN
    book_rp: Annotated[int, Field(ge=1, le=20)] = 10
    spells_by_level: bool = True
    spell_access: SpellAccess = SpellAccess.OPEN
    schools_are_skills: bool = False
    research_die: Annotated[Dice, _one_of(RESEARCH_DICE)] = D20
    topics_per_pause: TopicsPerPause = TopicsPerPause.ONE
    research_heals: bool = True
    successes_to_wish: Annotated[int, Field(ge=1, le=100)] | None = None  # None is no cap

    sheet_trust: SheetTrust = SheetTrust.OPEN
    dice: DiceRule = DiceRule.EITHER

    def with_option(self, name: str, value: object) -> "HouseRules":
        """Returns a copy with one option changed, or refuses at that option's field."""
        try:
            checked = getattr(_ADAPTER.validate_python({name: value}), name)
        except ValidationError as invalid:
            cause = invalid.errors()[0].get("ctx", {}).get("error")
            if not isinstance(cause, BadRule):
                cause = BadRule(gettext_noop("This house rule cannot take that value."))
            raise BadRule(cause.sentence, field=name, **cause.details) from invalid
        return replace(self, **{name: checked})

    def differences(self, other: "HouseRules") -> tuple[str, ...]:
        """Returns the names of the options on which the two disagree."""
        names = (option.name for option in fields(self))
        return tuple(name for name in names if getattr(self, name) != getattr(other, name))


_ADAPTER = TypeAdapter(HouseRules)


@cache
def limits_of(name: str) -> tuple[int, int]:
    """Returns the least and the greatest value of a numeric option."""
    hint = get_type_hints(HouseRules, include_extras=True)[name]
    bounded = hint if hasattr(hint, "__metadata__") else get_args(hint)[0]
    least, most = bounded.__metadata__[0].metadata
    return least.ge, most.le


class Preset(StrEnum):
    DEFAULT = "default"
    CLASSIC = "classic"
    GENTLE = "gentle"

    def over(self, rules: HouseRules) -> HouseRules:
        """Returns the preset's options, keeping the table's names for stats and coins."""
        return replace(PRESETS[self], stat_names=rules.stat_names, coin_name=rules.coin_name)


PRESETS = {
    Preset.DEFAULT: HouseRules(),
    Preset.CLASSIC: HouseRules(ac_display=AcDisplay.CLASSIC, xp_for=XpFor.DEFEATED),
    Preset.GENTLE: HouseRules(
        points_to_move=6,
        death_below=-10,
        last_chance=True,
        start_hp=15,
        new_skill=3,
        rest_hp=None,
        successes_to_wish=3,
    ),
}
