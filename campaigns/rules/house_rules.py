"""The variants that a table agrees on: one validated value per campaign."""

from dataclasses import dataclass
from enum import StrEnum


class DiceRule(StrEnum):
    EITHER = "either"
    SERVER = "server"
    REAL = "real"


@dataclass(frozen=True, slots=True)
class HouseRules:
    dice: DiceRule = DiceRule.EITHER
