"""Like dice thrown together, and the number of ways in which they make each sum."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from math import comb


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
