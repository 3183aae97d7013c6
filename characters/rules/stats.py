"""The five stats and what a score is worth."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Annotated

from pydantic import Field

ORDINARY = 12
LOWEST_SCORE = 1
HIGHEST_SCORE = 99

Score = Annotated[int, Field(ge=LOWEST_SCORE, le=HIGHEST_SCORE)]


class Stat(StrEnum):
    STR = "strength"
    DEX = "dexterity"
    WIS = "wisdom"
    CON = "constitution"
    INT = "intelligence"


@dataclass(frozen=True, slots=True)
class Stats:
    strength: Score = ORDINARY
    dexterity: Score = ORDINARY
    wisdom: Score = ORDINARY
    constitution: Score = ORDINARY
    intelligence: Score = ORDINARY

    def __getitem__(self, stat: Stat) -> int:
        score: int = getattr(self, stat.value)
        return score

    def with_score(self, stat: Stat, score: int) -> "Stats":
        return replace(self, **{stat.value: score})


def modifier(score: int) -> int:
    return (score - 11) // 3
