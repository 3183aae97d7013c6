"""The answer to "what is it worth?", which is filled in for as long as there is time."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import TypeVar

from combat.rules.prices.bearing import Invention
from combat.rules.prices.blind_spots import BlindSpots
from combat.rules.prices.figures import Estimate
from combat.rules.prices.taming import Curb, ladders

S = TypeVar("S", bound=Invention)

MOST_VERSIONS = 3
# An invention is far beyond the library if it is surely this many times the best there.
FAR_BEYOND = 1.25


@dataclass(frozen=True, slots=True)
class Version:
    """A version to offer, with its fair price or level already written in."""

    spec: Invention
    curb: Curb | None = None
    figure: Estimate | None = None


@dataclass(slots=True)
class Advice:
    blind: BlindSpots
    finished: bool = False
    figure: Estimate | None = None  # if its circumstances never hold
    always: Estimate | None = None  # if they always do
    too_strong: bool = False
    fair: Version | None = None
    tamer: list[Version] = field(default_factory=list)
    by_level: list[tuple[int, Estimate]] = field(default_factory=list)
    # For a thing or a spell: its list price or level among its peers, and the nearest of those.
    mark: int | None = None
    neighbours: list[Invention] = field(default_factory=list)
    idle: bool = False  # a spell that changed no fight for the better


def tamed(invention: S, fits: Callable[[S], bool]) -> Iterator[tuple[Curb, S]]:
    """Yields, for each way of taming, the mildest version that fits."""
    found: list[S] = []
    for curb, rungs in ladders(invention):
        rung = next(filter(fits, rungs), None) if len(found) < MOST_VERSIONS else None
        if rung is not None and rung not in found:
            found.append(rung)
            yield curb, rung
