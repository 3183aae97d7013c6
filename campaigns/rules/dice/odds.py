"""Exact odds, found by counting throws."""

from fractions import Fraction
from functools import lru_cache

from campaigns.rules.dice.expression import Dice
from campaigns.rules.dice.pools import ways_of


def chance_at_most(dice: Dice, number: int) -> Fraction:
    if number < dice.min:
        return Fraction(0)
    if number >= dice.max:
        return Fraction(1)
    return _chance_within_range(dice, number)


def chance_above(dice: Dice, number: int) -> Fraction:
    return 1 - chance_at_most(dice, number)


@lru_cache(maxsize=1024)
def _chance_within_range(dice: Dice, number: int) -> Fraction:
    ways = ways_of(dice.pools)
    least = dice.constant + sum(pool.min for pool in dice.pools)
    return Fraction(sum(ways[: (number + 1) * dice.divisor - least]), sum(ways))
