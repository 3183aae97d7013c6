"""An encounter that the GM has prepared: who waits for the party, how many, and what they own."""

from dataclasses import dataclass
from typing import Annotated, TypeAlias

from pydantic import Field

from campaigns.rules.arguments import MAX_AMOUNT
from campaigns.rules.dice import Dice, Purpose, Roller
from campaigns.rules.names import Key, Name, OptionalName, Text
from campaigns.rules.refusals import BadValue, gettext_noop
from characters.rules.sheet import MAX_QUANTITY, Side

FULL_PARTY = 4
MAX_GROUPS = 20
MAX_IN_GROUP = 30
MAX_FINDS = 20
HOW_MANY = gettext_noop("the number of creatures")

HowMany: TypeAlias = int | Dice
"""It is a fixed number, or dice that are rolled each time. A roll below 0 counts as 0."""
Headcounts = Annotated[
    tuple[Annotated[int, Field(ge=0, le=MAX_IN_GROUP)], ...], Field(max_length=MAX_GROUPS)
]
"""These say how many come of each of an encounter's groups, in their order."""


def require_within(count: HowMany, most: int) -> None:
    if not 1 <= (count.max if isinstance(count, Dice) else count) <= most:
        sentence = gettext_noop("Give a number from 1 to %(most)s, or dice that show no more.")
        raise BadValue(sentence, most=most)


def rolled(count: HowMany, roller: Roller, what: str) -> int:
    return max(0, roller.roll(count, Purpose(what)).total) if isinstance(count, Dice) else count


def usual(count: HowMany) -> int:
    """Returns the mean, rounded to the nearest whole number and up from a half."""
    return max(1, int(count.mean + 0.5)) if isinstance(count, Dice) else count


@dataclass(frozen=True, slots=True)
class Group:
    """Several of one creature of the bestiary. On the party's side they are allies."""

    creature: Key
    count: HowMany = 1
    rolled_hp: bool = False
    hidden: bool = False
    side: Side = Side.FOES

    def __post_init__(self) -> None:
        require_within(self.count, MAX_IN_GROUP)


def thinned(group: Group, number: int, heads: int) -> int:
    """Returns how many of a group that was made for a full party meet so many characters."""
    return max(1, number * heads // FULL_PARTY) if number and group.side is Side.FOES else number


@dataclass(frozen=True, slots=True)
class Find:
    """Part of a treasure: the library's `thing` or, without one, a plain thing of this `name`."""

    thing: Key = ""
    count: HowMany = 1
    name: OptionalName = ""

    def __post_init__(self) -> None:
        require_within(self.count, MAX_QUANTITY)
        if not (self.thing or self.name):
            raise BadValue(gettext_noop("Name the thing that is found."))


@dataclass(frozen=True, slots=True)
class EncounterSpec:
    name: Name
    description: Text = ""
    groups: Annotated[tuple[Group, ...], Field(max_length=MAX_GROUPS)] = ()
    # The level of the party of four that it was made for.
    level: Annotated[int, Field(ge=0, le=99)] | None = None
    # The side that misses the first round.
    surprised: Side | None = None
    # Its treasure.
    coins: HowMany | None = None
    things: Annotated[tuple[Find, ...], Field(max_length=MAX_FINDS)] = ()

    def __post_init__(self) -> None:
        if self.coins is not None:
            require_within(self.coins, MAX_AMOUNT)
