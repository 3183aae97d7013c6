"""An encounter that the GM has prepared: who waits for the party, and how many."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from campaigns.rules.names import Key, Name, Text
from characters.rules.sheet import Side

MAX_GROUPS = 20
MAX_IN_GROUP = 30


@dataclass(frozen=True, slots=True)
class Group:
    """Several of one creature of the bestiary. On the party's side they are allies."""

    creature: Key
    count: Annotated[int, Field(ge=1, le=MAX_IN_GROUP)] = 1
    rolled_hp: bool = False
    hidden: bool = False
    side: Side = Side.FOES


@dataclass(frozen=True, slots=True)
class EncounterSpec:
    name: Name
    description: Text = ""
    groups: Annotated[tuple[Group, ...], Field(max_length=MAX_GROUPS)] = ()
    # The level of the party of four that it was made for.
    level: Annotated[int, Field(ge=0, le=99)] | None = None
    # The side that misses the first round.
    surprised: Side | None = None
