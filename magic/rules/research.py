"""Research: a try at a topic, its odds, the story that a topic keeps, and the GM's verdicts."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from campaigns.rules.dice import Dice, Purpose, Roll, Roller, chance_at_most
from campaigns.rules.facts import Who
from campaigns.rules.house_rules import HouseRules
from campaigns.rules.names import Key, OptionalName, Text
from campaigns.rules.refusals import gettext_noop
from magic.rules.specs import SpellSpec

FIRST_POINTS = 1
MAX_POINTS = 999
RESEARCH = gettext_noop("research")


class PointSource(StrEnum):
    """What brought further points."""

    TEACHER = "teacher"
    BOOK = "book"
    LIBRARY = "library"
    TEMPLE = "temple"
    DREAM = "dream"
    INSIGHT = "insight"


class ResearchOutcome(StrEnum):
    WISHED = "wished"
    RESTRICTED = "restricted"
    OTHER = "other"  # something else in the same field


@dataclass(frozen=True, slots=True)
class Attempt:
    roll: Roll
    points: int  # that the roll was made against
    kind: Literal["attempt"] = "attempt"

    @property
    def succeeded(self) -> bool:
        return self.roll.total <= self.points

    @property
    def points_after(self) -> int:
        return self.points if self.succeeded else self.points + 1


@dataclass(frozen=True, slots=True)
class Help:
    points: int
    source: PointSource
    reason: OptionalName = ""
    kind: Literal["help"] = "help"


@dataclass(frozen=True, slots=True)
class Verdict:
    """The GM's result. `note` says what is restricted, or how it is closer than the last one."""

    outcome: ResearchOutcome
    key: Key
    spell: SpellSpec  # as it was granted
    note: Text = ""
    kind: Literal["verdict"] = "verdict"


@dataclass(frozen=True, slots=True)
class WentOn:
    kind: Literal["went_on"] = "went_on"


Step: TypeAlias = Annotated[Attempt | Help | Verdict | WentOn, Field(discriminator="kind")]
Story: TypeAlias = tuple[Step, ...]


def attempt(points: int, die: Dice, roller: Roller, who: Who) -> Attempt:
    return Attempt(roller.roll(die, Purpose(RESEARCH, who)), points)


def chance_within(points: int, die: Dice, tries: int = 1) -> float:
    """Returns the chance of a success within so many tries, when each failure adds a point."""
    failing = 1.0
    for failures in range(tries):
        failing *= 1 - float(chance_at_most(die, points + failures))
    return 1 - failing


def most_tries(points: int, die: Dice) -> int:
    """Returns the number of the try by which a success is certain."""
    return max(1, die.max - points + 1)


def verdicts(story: Story) -> list[Verdict]:
    return [step for step in story if isinstance(step, Verdict)]


def open_outcomes(story: Story, rules: HouseRules) -> tuple[ResearchOutcome, ...]:
    """Returns the outcomes that the GM may declare for the success that now waits."""
    success = len(verdicts(story)) + 1
    if rules.successes_to_wish and success >= rules.successes_to_wish:
        return (ResearchOutcome.WISHED,)
    return tuple(ResearchOutcome)
