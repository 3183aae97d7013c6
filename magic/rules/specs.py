"""What the library says of schools, spells and books."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from pydantic import Field

from campaigns.rules.names import Key, Name, OptionalName, Text
from characters.rules.durations import UNTIL_REMOVED, Duration
from characters.rules.mechanics import ChangeNumber, ChangeStat, Harm, Heal
from characters.rules.powers.power import Mechanics, is_hostile
from characters.rules.specs import ConditionSpec
from characters.rules.stats import Stat

MAX_SPELL_LEVEL = 50
MAX_COST = 1000
MAX_TARGETS = 50
MAX_ANALOGUES = 20
MAX_BOOK = 1000


class SpellGroup(StrEnum):
    """The usual groups of spells. A table may name others."""

    BATTLE = "battle"
    HEALING = "healing"
    CONTROL = "control"
    UTILITY = "utility"


class Aim(StrEnum):
    SELF = "self"
    ONE = "one"
    SEVERAL = "several"
    NOBODY = "nobody"  # a place or a thing: the GM tells what comes of it


class Working(StrEnum):
    ITSELF = "itself"
    ATTACK = "attack"  # d20 + INT modifier above each target's AC
    CHECK = "check"  # the caster's INT check


@dataclass(frozen=True, slots=True)
class SchoolSpec:
    name: Name
    description: Text = ""


@dataclass(frozen=True, slots=True)
class SpellSpec:
    name: Name
    description: Text = ""
    school: Key = ""
    group: OptionalName = ""
    level: Annotated[int, Field(ge=0, le=MAX_SPELL_LEVEL)] = 0
    cost: Annotated[int, Field(ge=0, le=MAX_COST)] = 1
    aim: Aim = Aim.ONE
    # Counts only when the spell is aimed at several.
    most_targets: Annotated[int, Field(ge=2, le=MAX_TARGETS)] = MAX_TARGETS
    working: Working = Working.ITSELF
    # The stat whose check halves the damage.
    save: Stat | None = None
    mechanics: Mechanics = ()
    duration: Duration = UNTIL_REMOVED
    # Keys of spells that reach the same goal in other schools. A link holds both ways.
    analogues: Annotated[tuple[Key, ...], Field(max_length=MAX_ANALOGUES)] = ()
    inventor: OptionalName = ""

    @property
    def condition(self) -> ConditionSpec:
        return ConditionSpec(self.name, self.description, self.mechanics, self.duration)

    @property
    def target_limit(self) -> int:
        if self.aim is Aim.SEVERAL:
            return self.most_targets
        return 0 if self.aim is Aim.NOBODY else 1

    @property
    def is_hostile(self) -> bool:
        """Tells whether it harms or controls. Harm to its caster is a price, not an attack."""
        harms = any(
            is_hostile([one])
            for one in self.mechanics
            if not isinstance(one, ChangeStat | ChangeNumber)
        )
        return self.aim is not Aim.SELF and (self.group == SpellGroup.CONTROL or harms)

    def mean(self, kind: type[Harm] | type[Heal], *, rounds: int = 10) -> float:
        """Returns the mean damage or healing to one target, over at most `rounds` rounds."""
        strikes = min(rounds, self.duration.minutes or rounds)
        return sum(
            max(1, m.dice.mean) * (strikes if m.each_round else 1)
            for m in self.mechanics
            if isinstance(m, kind)
        )


@dataclass(frozen=True, slots=True)
class BookSpec:
    """Every caster has a `standard` book from the start. The others are found in play."""

    name: Name
    description: Text = ""
    standard: bool = False
    spells: Annotated[tuple[Key, ...], Field(max_length=MAX_BOOK)] = ()
