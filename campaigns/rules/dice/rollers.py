"""Where faces come from: the server's randomness, real dice typed in, or a script."""

from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from random import Random, SystemRandom
from typing import Protocol

from campaigns.rules.dice.expression import Dice
from campaigns.rules.facts import Who
from campaigns.rules.refusals import Refusal, gettext_noop


@dataclass(frozen=True, slots=True)
class Face:
    sides: int
    value: int
    dropped: bool = False


@dataclass(frozen=True, slots=True)
class Roll:
    dice: Dice
    faces: tuple[Face, ...]
    total: int
    typed: bool = False


@dataclass(frozen=True, slots=True)
class Purpose:
    """Says what a roll is for, to whoever has to throw real dice.

    `what` is translatable. `subject` is the table's own name for a skill or the like.
    """

    what: str
    who: Who | None = None
    subject: str = ""


class Roller(Protocol):
    def roll(self, dice: Dice, purpose: Purpose) -> Roll: ...

    def pick(self, n: int) -> int:
        """Returns a random index below `n`. Nobody is asked to throw a real die for it."""


class DiceNeeded(Exception):
    """The action needs more real dice: it is rolled back, then replayed with their faces added.

    `news` tells the thrower what has happened so far that changes what the dice are for. It is a
    sentence to translate, with the details that fill it.
    """

    def __init__(self, dice: Dice, purpose: Purpose, sides: tuple[int, ...]) -> None:
        super().__init__(dice, purpose, sides)
        self.dice = dice
        self.purpose = purpose
        self.sides = sides
        self.news: list[tuple[str, dict[str, str]]] = []


class RandomRoller:
    def __init__(self, rng: Random | None = None) -> None:
        self.rng = rng or SystemRandom()

    def roll(self, dice: Dice, purpose: Purpose) -> Roll:
        # The forecast lives in this loop. Scaling random() is several times quicker than
        # randrange(), and its bias is below one part in 10^12.
        random = self.rng.random
        total = dice.constant
        faces = []
        for pool in dice.pools:
            sides = pool.sides
            if pool.kept < pool.count:
                return _roll_of(dice, [int(random() * each) + 1 for each in dice.sides])
            die = _faces_of(sides)
            for _ in range(pool.count):
                face = die[int(random() * sides)]
                faces.append(face)
                total += face.value * pool.factor
        return Roll(dice, tuple(faces), total // dice.divisor)

    def pick(self, n: int) -> int:
        return self.rng.randrange(n)


class TypedRoller:
    """Uses real dice. Seed `rng` alike on every replay of an action, so that its picks hold."""

    def __init__(self, faces: Iterable[int], rng: Random | None = None) -> None:
        self.unused = deque(faces)
        self.rng = rng or SystemRandom()

    def roll(self, dice: Dice, purpose: Purpose) -> Roll:
        values: list[int] = []
        for sides in dice.sides:
            if not self.unused:
                raise DiceNeeded(dice, purpose, dice.sides[len(values) :])
            value = self.unused.popleft()
            if not 1 <= value <= sides:
                raise Refusal(
                    gettext_noop("A d%(sides)s shows 1 to %(sides)s, so it cannot show %(face)s."),
                    sides=sides,
                    face=value,
                )
            values.append(value)
        return _roll_of(dice, values, typed=bool(values))

    def pick(self, n: int) -> int:
        return self.rng.randrange(n)


class ScriptedRoller:
    """Passes given faces off as the server's. A pick takes a face, counted from 1."""

    def __init__(self, faces: Iterable[int] = ()) -> None:
        self.unused = deque(faces)

    def roll(self, dice: Dice, purpose: Purpose) -> Roll:
        return _roll_of(dice, [self._next(each, f"{dice} ({purpose.what})") for each in dice.sides])

    def pick(self, n: int) -> int:
        return self._next(n, f"a pick among {n}") - 1

    def _next(self, sides: int, wanted_for: str) -> int:
        if not self.unused:
            raise AssertionError(f"The script has no face left for {wanted_for}.")
        value = self.unused.popleft()
        if not 1 <= value <= sides:
            raise AssertionError(f"The scripted face {value} does not fit {wanted_for}.")
        return value


@lru_cache(maxsize=64)
def _faces_of(sides: int) -> tuple[Face, ...]:
    return tuple(Face(sides, value) for value in range(1, sides + 1))


def _roll_of(dice: Dice, values: Sequence[int], *, typed: bool = False) -> Roll:
    faces: list[Face] = []
    total = dice.constant
    for pool in dice.pools:
        thrown = values[len(faces) : len(faces) + pool.count]
        best_first = sorted(range(pool.count), key=thrown.__getitem__, reverse=pool.highest)
        kept = set(best_first[: pool.kept])
        faces += (Face(pool.sides, value, at not in kept) for at, value in enumerate(thrown))
        total += pool.factor * sum(thrown[at] for at in kept)
    return Roll(dice, tuple(faces), total // dice.divisor, typed)
