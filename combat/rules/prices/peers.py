"""Placing a thing or a spell among the library's, by how many of them it outdoes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

S = TypeVar("S")

MOST_PEERS = 12
FEWEST_PEERS = 3
NEIGHBOURS = 3


@dataclass(frozen=True, slots=True)
class Peer(Generic[S]):
    spec: S
    strength: float
    mark: int  # its list price, or its level


def spread(specs: Sequence[S], mark: Callable[[S], int]) -> list[S]:
    """Returns no more than can be played in good time, evenly from the lowest to the highest."""
    ordered = sorted(specs, key=mark)
    if len(ordered) <= MOST_PEERS:
        return ordered
    return [ordered[round(at * (len(ordered) - 1) / (MOST_PEERS - 1))] for at in range(MOST_PEERS)]


def mark_among(peers: Sequence[Peer[S]], strength: float) -> float:
    """Returns the nth lowest mark for the nth lowest strength, and in between for the rest.

    Going by rank means that a stronger one never gets a lower mark, however oddly one peer is
    marked.
    """
    strengths, marks = sorted(one.strength for one in peers), sorted(one.mark for one in peers)
    for at, above in enumerate(strengths):
        if strength <= above:
            if at == 0:
                return marks[0]
            share = (strength - strengths[at - 1]) / (above - strengths[at - 1])
            return marks[at - 1] + share * (marks[at] - marks[at - 1])
    return marks[-1]


def nearest(peers: Sequence[Peer[S]], strength: float) -> list[S]:
    near = sorted(peers, key=lambda one: abs(one.strength - strength))[:NEIGHBOURS]
    return [one.spec for one in sorted(near, key=lambda one: one.mark)]
