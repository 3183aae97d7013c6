"""The *if* of a power. Every clause must hold, or fail if it is `negated`."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from campaigns.rules.names import Name
from characters.rules.mechanics import Chance, DamageType, Scale
from characters.rules.powers.moments import Whose
from characters.rules.stats import Score, Stat

Small = Annotated[int, Field(ge=0, le=999)]


@dataclass(frozen=True, slots=True)
class BelowHalf:
    whose: Whose = Whose.MINE
    negated: bool = False
    kind: Literal["below_half"] = "below_half"


@dataclass(frozen=True, slots=True)
class Unhurt:
    whose: Whose = Whose.OTHERS
    negated: bool = False
    kind: Literal["unhurt"] = "unhurt"


@dataclass(frozen=True, slots=True)
class Under:
    effect: Name
    whose: Whose = Whose.OTHERS
    negated: bool = False
    kind: Literal["under"] = "under"


@dataclass(frozen=True, slots=True)
class Tagged:
    """Holds for any one of the tags, which commas set apart."""

    tag: Name
    whose: Whose = Whose.OTHERS
    negated: bool = False
    kind: Literal["tagged"] = "tagged"


@dataclass(frozen=True, slots=True)
class LevelAtMost:
    level: Small = 3
    scale: Scale | None = None
    whose: Whose = Whose.OTHERS
    negated: bool = False
    kind: Literal["level"] = "level"


@dataclass(frozen=True, slots=True)
class ScoreAtLeast:
    stat: Stat = Stat.STR
    score: Score = 13
    whose: Whose = Whose.OTHERS
    negated: bool = False
    kind: Literal["score"] = "score"


@dataclass(frozen=True, slots=True)
class CounterAtLeast:
    counter: Name
    least: Small = 1
    whose: Whose = Whose.MINE
    negated: bool = False
    kind: Literal["counter"] = "counter"


@dataclass(frozen=True, slots=True)
class Circumstance:
    """What only people can judge. The GM sets it on the scene or a sheet, or a player ticks it."""

    circumstance: Name
    whose: Whose = Whose.MINE
    negated: bool = False
    kind: Literal["circumstance"] = "circumstance"


@dataclass(frozen=True, slots=True)
class BlowOfType:
    damage_type: DamageType = DamageType.FIRE
    negated: bool = False
    kind: Literal["blow_type"] = "blow_type"


@dataclass(frozen=True, slots=True)
class BlowTagged:
    """Holds for any one of the tags, on a blow or on whatever a check is made against."""

    tag: Name
    negated: bool = False
    kind: Literal["blow_tag"] = "blow_tag"


@dataclass(frozen=True, slots=True)
class MadeWith:
    """Names a weapon skill, a weapon, a natural attack or a spell."""

    weapon: Name
    negated: bool = False
    kind: Literal["made_with"] = "made_with"


@dataclass(frozen=True, slots=True)
class NthBlow:
    """Counts this round's hits on the target, or its attacks while the roll is still to come."""

    nth: Annotated[int, Field(ge=1, le=20)] = 2
    negated: bool = False
    kind: Literal["nth"] = "nth"


@dataclass(frozen=True, slots=True)
class CheckOfStat:
    stat: Stat = Stat.WIS
    negated: bool = False
    kind: Literal["check_stat"] = "check_stat"


@dataclass(frozen=True, slots=True)
class CheckOfSkill:
    skill: Name
    negated: bool = False
    kind: Literal["check_skill"] = "check_skill"


@dataclass(frozen=True, slots=True)
class ByChance:
    chance: Chance = Chance(2, 6)  # noqa: RUF009 (frozen)
    kind: Literal["chance"] = "chance"


OfSomeone: TypeAlias = (
    BelowHalf | Unhurt | Under | Tagged | LevelAtMost | ScoreAtLeast | CounterAtLeast | Circumstance
)
OfTheRoll: TypeAlias = BlowOfType | BlowTagged | MadeWith | NthBlow | CheckOfStat | CheckOfSkill
Clause: TypeAlias = Annotated[OfSomeone | OfTheRoll | ByChance, Field(discriminator="kind")]


def is_of_the_other(clause: Clause) -> bool:
    return isinstance(clause, OfSomeone) and clause.whose is Whose.OTHERS


def opposite_of(clause: OfSomeone | OfTheRoll) -> OfSomeone | OfTheRoll:
    return replace(clause, negated=not clause.negated)
