"""What the GM puts to characters: a call for a roll, a gate or a dilemma, with its answers."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from campaigns.rules.house_rules import HouseRules
from campaigns.rules.names import Key, Name, OptionalName
from characters.rules.checks import Checked, skill_target
from characters.rules.derive import derive
from characters.rules.mechanics import Bonus
from characters.rules.sheet import SheetValue
from characters.rules.specs import ConditionSpec
from characters.rules.stakes import NO_STAKES, Stakes
from characters.rules.stats import Stat
from characters.rules.sums import Sum

MAX_OPTIONS = 4


@dataclass(frozen=True, slots=True)
class Trial:
    """What a call asks to roll. With both a stat and a skill, it counts as the skill's use."""

    stat: Stat | None = None
    skill: OptionalName = ""
    bonus: Bonus = 0
    is_luck: bool = False

    def target(self, sheet: SheetValue, rules: HouseRules) -> Sum:
        if self.stat:
            return derive(sheet, rules).scores[self.stat].plus(self.bonus)
        return skill_target(sheet, self.skill, rules).plus(self.bonus)


@dataclass(frozen=True, slots=True)
class Call:
    """A call for a roll. Only the GM learns how a secret one went."""

    trial: Trial
    title: OptionalName = ""
    secret: bool = False
    results: tuple[Checked, ...] = ()
    stakes: Stakes = NO_STAKES
    kind: Literal["call"] = "call"

    def result_of(self, key: Key) -> Checked | None:
        return next((result for result in self.results if result.who.key == key), None)

    def awaits(self, key: Key) -> bool:
        return self.result_of(key) is None


@dataclass(frozen=True, slots=True)
class Gate:
    """A score to beat. `scores` holds all who have joined or tried, as of their latest try."""

    title: Name
    stat: Stat
    above: Annotated[int, Field(ge=0, le=9999)]
    joint: bool = False
    secret: bool = False
    scores: tuple[tuple[Key, int], ...] = ()
    opened: bool = False
    kind: Literal["gate"] = "gate"

    def awaits(self, key: Key) -> bool:
        return not self.opened and key not in dict(self.scores)


@dataclass(frozen=True, slots=True)
class Dilemma:
    """A choice of options. `time` counts how often it was put, so that no answer serves twice."""

    title: Name
    options: Annotated[tuple[ConditionSpec, ...], Field(min_length=2, max_length=MAX_OPTIONS)]
    time: int = 1
    choices: tuple[tuple[Key, int], ...] = ()
    kind: Literal["dilemma"] = "dilemma"

    def choice_of(self, key: Key) -> ConditionSpec | None:
        index = dict(self.choices).get(key)
        return None if index is None else self.options[index]

    def awaits(self, key: Key) -> bool:
        return key not in dict(self.choices)


Question: TypeAlias = Annotated[Call | Gate | Dilemma, Field(discriminator="kind")]
