"""A character's sheet just as it was typed in from paper."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from campaigns.rules.names import Name, OptionalName, Text
from characters.rules.edits import MAX_LEVEL
from characters.rules.sheet import MAX_POINTS, Xp
from characters.rules.specs import Coins
from characters.rules.stats import Stats

Points = Annotated[int, Field(ge=0, le=MAX_POINTS)]


@dataclass(frozen=True, slots=True)
class Paper:
    """Its numbers are final: they include race, traits and things. Each list has a line an item."""

    name: Name
    stats: Stats
    level: Annotated[int, Field(ge=0, le=MAX_LEVEL)]
    xp: Xp
    hp: Points
    max_hp: Annotated[int, Field(ge=1, le=MAX_POINTS)]
    mana: Points = 0
    max_mana: Points = 0
    coins: Coins = 0
    race: OptionalName = ""
    profession: OptionalName = ""
    specialty: OptionalName = ""
    skills: Text = ""
    things: Text = ""
    traits: Text = ""
    spells: Text = ""
    research: Text = ""
    companions: Text = ""
