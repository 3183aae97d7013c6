"""The *unless*, the *for* and the *limit* of a power."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from campaigns.rules.dice import Dice
from campaigns.rules.names import Name
from characters.rules.durations import Span
from characters.rules.mechanics import Chance, DamageType, Scale
from characters.rules.powers.moments import When
from characters.rules.stats import Stat

MAX_TARGETS = 50
ONE = Dice.parse("1")

Modifier = Annotated[int, Field(ge=-99, le=99)]
Count = Annotated[int, Field(ge=1, le=999)]


@dataclass(frozen=True, slots=True)
class AttackRoll:
    """The owner rolls d20 with the modifier of a stat, against each target's AC."""

    stat: Stat = Stat.DEX
    modifier: Modifier = 0
    kind: Literal["attack_roll"] = "attack_roll"


@dataclass(frozen=True, slots=True)
class Save:
    """Whoever passes is spared all of it or, with `halves`, all but half of the damage."""

    stat: Stat = Stat.CON
    modifier: Modifier = 0
    halves: bool = False
    kind: Literal["save"] = "save"


Escape: TypeAlias = Annotated[AttackRoll | Save, Field(discriminator="kind")]


@dataclass(frozen=True, slots=True)
class Lasts:
    span: Span = Span.ROUNDS
    dice: Dice = ONE
    scale: Scale | None = None
    kind: Literal["lasts"] = "lasts"


@dataclass(frozen=True, slots=True)
class UntilBearer:
    """Ends the effect at a moment of its bearer's, if need be only by one type of damage."""

    moment: When = When.DAMAGED
    damage_type: DamageType | None = None
    kind: Literal["until"] = "until"


@dataclass(frozen=True, slots=True)
class ShakeOff:
    """The bearer checks as each of their turns ends."""

    stat: Stat = Stat.STR
    modifier: Modifier = 0
    kind: Literal["shake_off"] = "shake_off"


@dataclass(frozen=True, slots=True)
class UntilSourceFalls:
    kind: Literal["source_falls"] = "source_falls"


@dataclass(frozen=True, slots=True)
class AddsUp:
    """Put on again, the effect adds its changes of stats and numbers to those that are there."""

    kind: Literal["adds_up"] = "adds_up"


Stop: TypeAlias = UntilBearer | ShakeOff | UntilSourceFalls
Ending: TypeAlias = Annotated[Stop, Field(discriminator="kind")]
Timing: TypeAlias = Annotated[Lasts | Stop | AddsUp, Field(discriminator="kind")]


class Per(StrEnum):
    ROUND = "round"
    FIGHT = "fight"
    REST = "rest"
    DAY = "day"


@dataclass(frozen=True, slots=True)
class Uses:
    times: Count = 1
    per: Per = Per.REST
    kind: Literal["uses"] = "uses"


@dataclass(frozen=True, slots=True)
class Charges:
    """All the powers of one thing or trait draw on the same charges."""

    charges: Count = 7
    takes: Count = 1
    restored: Dice | None = None  # by each rest
    kind: Literal["charges"] = "charges"


@dataclass(frozen=True, slots=True)
class ComesBack:
    """Once used, it is rolled for as each of its owner's turns starts."""

    chance: Chance = Chance(2, 6)  # noqa: RUF009 (frozen)
    kind: Literal["comes_back"] = "comes_back"


@dataclass(frozen=True, slots=True)
class ManaCost:
    """With `or_more`, the owner chooses how much to spend each time."""

    mana: Count = 1
    or_more: bool = False
    kind: Literal["mana_cost"] = "mana_cost"


@dataclass(frozen=True, slots=True)
class HpCost:
    """It is never paid with the last hit point."""

    hp: Count = 1
    kind: Literal["hp_cost"] = "hp_cost"


@dataclass(frozen=True, slots=True)
class CounterCost:
    counter: Name
    takes: Count = 1
    kind: Literal["counter_cost"] = "counter_cost"


@dataclass(frozen=True, slots=True)
class WhenTicked:
    """It works only if its owner ticks it beside the attack or the spell."""

    kind: Literal["ticked"] = "ticked"


@dataclass(frozen=True, slots=True)
class FewTargets:
    targets: Annotated[int, Field(ge=1, le=MAX_TARGETS)] = 3
    kind: Literal["few_targets"] = "few_targets"


@dataclass(frozen=True, slots=True)
class LevelSum:
    """It reaches the lowest levels first, until they add up to this."""

    dice: Dice = Dice.parse("2d4")  # noqa: RUF009 (frozen)
    scale: Scale | None = None
    kind: Literal["level_sum"] = "level_sum"


Expense: TypeAlias = Uses | Charges | ComesBack | ManaCost | HpCost | CounterCost
Limit: TypeAlias = Annotated[
    Expense | WhenTicked | FewTargets | LevelSum, Field(discriminator="kind")
]
