"""Like dice thrown together, and the number of ways in which they make each sum."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from math import comb
from operator import sub


@dataclass(frozen=True, slots=True)
class Pool:
    """Holds `count` dice, whose `kept` highest or lowest are added up and multiplied."""

    count: int
    sides: int
    kept: int
    highest: bool = True
    factor: int = 1

    @property
    def drops(self) -> bool:
        return self.kept < self.count

    @property
    def min(self) -> int:
        return self.factor * self.kept * (1 if self.factor > 0 else self.sides)

    @property
    def max(self) -> int:
        return self.factor * self.kept * (self.sides if self.factor > 0 else 1)

    @property
    def mean(self) -> Fraction:
        if not self.drops:
            return Fraction(self.min + self.max, 2)
        weighted = sum(total * ways for total, ways in enumerate(self.ways(), self.kept))
        return Fraction(self.factor * weighted, self.sides**self.count)

    def ways(self) -> list[int]:
        """Returns how many throws make each sum of the kept dice, from the least up."""
        count, sides, kept = self.count, self.sides, self.kept
        # Group throws by `edge`, the least face kept, and by how many dice are `above` it. Those
        # are plain dice of `room` sides, with the polynomial (x (1 - x^room) / (1 - x))^above.
        # Dividing by 1 - x is a running sum, which Horner's scheme shares between the groups.
        ways = [0] * (kept * sides + 1)
        for above in reversed(range(kept)):
            ways = list(accumulate(ways))
            rest = count - above
            for edge in range(1, sides + 1):
                throws = comb(count, above) * sum(
                    comb(rest, below) * (edge - 1) ** below for below in range(count - kept + 1)
                )
                room = sides - edge
                for power in range(above + 1):
                    total = kept * edge + above + power * room
                    if total < len(ways):
                        ways[total] += (-1) ** power * comb(above, power) * throws
        return ways[kept:] if self.highest else ways[kept:][::-1]


def ways_of(thrown: tuple[Pool, ...]) -> list[int]:
    """Returns how many throws make each sum of several pools, from the least up."""
    ways = [1]
    pools = [pool for pool in thrown if pool.factor]
    # Pools that drop dice cost the most to add, so they go in while the list is short.
    for pool in pools:
        if pool.drops:
            ways = _add_pool(ways, pool)
    for pool in pools:
        if not pool.drops:
            for _ in range(pool.count):
                ways = _add_die(ways, pool.sides, step=abs(pool.factor))
    return ways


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
