"""The answer to "what is it worth?", which is filled in for as long as there is time."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import TypeVar

from combat.rules.prices.bearing import Invention
from combat.rules.prices.blind_spots import BlindSpots
from combat.rules.prices.figures import Estimate
from combat.rules.prices.taming import Curb, ladders

S = TypeVar("S", bound=Invention)

MOST_VERSIONS = 3
# An invention is far beyond the library if it is surely this many times the best there.
FAR_BEYOND = 1.25
# A price is fair within this many points of the figure, or this share of it.
FAIR_POINTS, FAIR_SHARE = 1, 0.2


class Fairness(Enum):
    FAIR = auto()
    CHEAP = auto()
    DEAR = auto()
    UNCLEAR = auto()  # the figure is still too rough to tell


@dataclass(frozen=True, slots=True)
class Version:
    """A version to offer, with its fair price or level already written in."""

    spec: Invention
    curb: Curb | None = None
    figure: Estimate | None = None
    smaller: bool = False  # its numbers are cut as well as its `curb`


@dataclass(slots=True)
class Advice:
    blind: BlindSpots
    finished: bool = False
    figure: Estimate | None = None  # if its circumstances never hold
    always: Estimate | None = None  # if they always do
    too_strong: bool = False
    only_typically: bool = False  # too strong on a typical character, though not on this one
    fair: Version | None = None
    tamer: list[Version] = field(default_factory=list)
    by_level: list[tuple[int, Estimate]] = field(default_factory=list)
    # For a thing or a spell: its list price or level among its peers, and the nearest of those.
    mark: int | None = None
    neighbours: list[Invention] = field(default_factory=list)
    idle: bool = False  # a spell that changed no fight for the better


def fairness(paid: int, advice: Advice) -> Fairness | float:
    """Judges a price. Between a circumstance's two ends, it returns how often that must hold."""
    assert advice.figure
    never, always = advice.figure, advice.always or advice.figure
    least, most = sorted((never, always), key=lambda end: end.points)
    if round(least.points) <= paid <= round(most.points) > round(least.points):
        return max(0.0, min(1.0, (paid - never.points) / (always.points - never.points)))
    near = least if paid < least.points else most
    if abs(paid - near.points) <= max(FAIR_POINTS, FAIR_SHARE * abs(near.points)):
        return Fairness.FAIR
    if near.low <= paid <= near.high and not advice.finished:
        return Fairness.UNCLEAR
    return Fairness.CHEAP if paid < near.points else Fairness.DEAR


def tamed(invention: S, fits: Callable[[S], bool]) -> Iterator[tuple[Curb, bool, S]]:
    """Yields for each curb the mildest version that fits, and whether it is smaller as well."""
    found: list[S] = []
    for curb, plain, smaller in ladders(invention):
        rung = next(filter(fits, [*plain, *smaller]), None) if len(found) < MOST_VERSIONS else None
        if rung is not None and rung not in found:
            found.append(rung)
            yield curb, rung not in plain and curb is not Curb.SMALLER, rung
