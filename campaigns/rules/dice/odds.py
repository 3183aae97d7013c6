"""Exact odds, found by counting throws."""

from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from operator import sub

from campaigns.rules.dice.expression import Dice
from campaigns.rules.dice.pools import Pool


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
    ways = [1]
    pools = [pool for pool in dice.pools if pool.factor]
    # Pools that drop dice cost the most to add, so they go in while the list is short.
    for pool in pools:
        if pool.drops:
            ways = _add_pool(ways, pool)
    for pool in pools:
        if not pool.drops:
            for _ in range(pool.count):
                ways = _add_die(ways, pool.sides, step=abs(pool.factor))
    return Fraction(sum(ways[: number - dice.min + 1]), sum(ways))


def _add_pool(ways: list[int], pool: Pool) -> list[int]:
    added = pool.ways() if pool.factor > 0 else pool.ways()[::-1]
    result = [0] * (len(ways) + pool.max - pool.min)
    for index, throws in enumerate(added):
        for total, before in enumerate(ways, index * abs(pool.factor)):
            result[total] += before * throws
    return result


def _add_die(ways: list[int], sides: int, *, step: int) -> list[int]:
    """Adds a die. Each new count sums a window of old ones, as a difference of running sums."""
    if sides == 1:
        return ways
    result = ways + [0] * (step * (sides - 1))
    for start in range(min(step, len(ways))):
        running = list(accumulate(result[start::step]))
        result[start::step] = map(sub, running, [0] * sides + running)
    return result
