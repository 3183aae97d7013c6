"""Dice: reading them, rolling them and knowing their odds."""

from campaigns.rules.dice.expression import Dice
from campaigns.rules.dice.free_rolls import FreeRoll, read_roll
from campaigns.rules.dice.notation import BadDice
from campaigns.rules.dice.odds import chance_above, chance_at_most
from campaigns.rules.dice.rollers import (
    DiceNeeded,
    Face,
    Purpose,
    RandomRoller,
    Roll,
    Roller,
    ScriptedRoller,
    TypedRoller,
)

__all__ = [
    "BadDice",
    "Dice",
    "DiceNeeded",
    "Face",
    "FreeRoll",
    "Purpose",
    "RandomRoller",
    "Roll",
    "Roller",
    "ScriptedRoller",
    "TypedRoller",
    "chance_above",
    "chance_at_most",
    "read_roll",
]
