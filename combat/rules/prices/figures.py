"""From the same days played several ways to a number of stat points, with its margin."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean, stdev

from combat.rules.forecast import SURENESS
from combat.rules.prices.bearing import with_points
from combat.rules.prices.trials import FIGHTS_A_DAY, FightTrial, Party

# A few days may all miss the rare one on which an invention decides the fight, and so agree too
# well. The margin allows for one such day, worth this many points.
UNSEEN = 20
YARDSTICK = 3  # points of each of three stats, which moves each modifier by exactly one
POINTS_ON_THE_YARDSTICK = 2 * 3 * YARDSTICK


@dataclass(frozen=True, slots=True)
class Estimate:
    """Stat points, which are below 0 for a flaw. The margin holds 19 times in 20."""

    points: float
    margin: float
    fights: int

    @property
    def low(self) -> float:
        return self.points - self.margin

    @property
    def high(self) -> float:
        return self.points + self.margin

    @property
    def is_nothing(self) -> bool:
        """Tells whether no fight went differently at all."""
        return not (self.points or self.margin)


class Scales:
    """Weighs changed copies of a trial's party. Any of its methods may raise `OutOfTime`."""

    def __init__(self, trial: FightTrial, go_on: Callable[[], bool]) -> None:
        self.trial, self.go_on = trial, go_on
        rules = trial.setting.rules
        self._ends = [with_points(trial.party, each, rules) for each in (YARDSTICK, -YARDSTICK)]

    def gains(self, party: Party, batches: int) -> list[float]:
        return self._between(party, self.trial.party, batches)

    def figure(self, party: Party, batches: int) -> Estimate | None:
        """Returns None while the days played do not show that a stat point is worth anything."""
        gains = self.gains(party, batches)
        fights = len(gains) * FIGHTS_A_DAY
        if not any(gains):
            return Estimate(0, 0, fights)
        yardstick = self._between(self._ends[0], self._ends[1], batches)
        point = [gain / POINTS_ON_THE_YARDSTICK for gain in yardstick]
        if (coin := fmean(point)) <= _margin(point):
            return None
        points = fmean(gains) / coin
        # Both sides of the ratio are noisy, and on the same dice their noise partly cancels.
        residues = [gain - points * one for gain, one in zip(gains, point, strict=True)]
        return Estimate(points, _margin(residues) / coin + UNSEEN / len(gains), fights)

    def _between(self, one: Party, other: Party, batches: int) -> list[float]:
        theirs = self.trial.leads(other, batches, self.go_on)
        mine = self.trial.leads(one, batches, self.go_on)
        return [a - b for a, b in zip(mine, theirs, strict=True)]


def _margin(sample: Sequence[float]) -> float:
    students_t = SURENESS + 2.7 / (len(sample) - 1)
    return students_t * stdev(sample) / sqrt(len(sample))
