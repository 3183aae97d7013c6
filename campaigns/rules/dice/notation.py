"""Reads dice as tables write them: 2d6+1, 4d6kh3, 2к6, (1d4+1)*2, 1-6."""

import re
import unicodedata
from dataclasses import dataclass, replace

from campaigns.rules.dice.pools import Pool
from campaigns.rules.refusals import Refusal, gettext_noop

MAX_LENGTH = 200
MAX_DICE = 100
MAX_SIDES = 1000
MAX_TOTAL = 1_000_000
# The work of finding exact odds grows with the distance from the least total to the greatest,
# and much faster for dice that are dropped.
MAX_SPREAD = MAX_DICE * MAX_SIDES
MAX_KEPT_SPREAD = 2000

_SPELLINGS = str.maketrans(
    dict.fromkeys("кд", "d") | dict.fromkeys("‐‑‒–—―−", "-") | dict.fromkeys("xх×·", "*")
)
_POOL = re.compile(r"([0-9]*)d([0-9]+|%)(?:(kh|kl|dh|dl)([0-9]*))?")
_RANGE = re.compile(r"([0-9]+)-([0-9]+)(?=$|[-+)])")
_NUMBER = re.compile(r"[0-9]+")
_SPLIT_NUMBER = re.compile(r"[0-9]\s+[0-9]")


class BadDice(Refusal, ValueError):
    """Refuses text that is not dice. As a ValueError, pydantic reports it at its field."""


@dataclass(frozen=True, slots=True)
class DiceReading:
    """Holds an expression's standard spelling, and its pools and constant multiplied out."""

    text: str
    pools: tuple[Pool, ...] = ()
    constant: int = 0

    def times(self, factor: int, text: str) -> "DiceReading":
        pools = tuple(replace(pool, factor=pool.factor * factor) for pool in self.pools)
        return DiceReading(text, pools, self.constant * factor)

    def plus(self, other: "DiceReading") -> "DiceReading":
        return DiceReading(
            self.text + other.text, self.pools + other.pools, self.constant + other.constant
        )


def read(text: str) -> DiceReading:
    _check_length(text)
    if not text.strip():
        raise BadDice(gettext_noop("Type some dice, such as 2d6+1."))
    reading = _Parser(text).whole()
    _check_length(reading.text)
    _check_size(reading)
    return reading


class _Parser:
    def __init__(self, typed: str) -> None:
        self.typed = typed.strip()
        spelled = unicodedata.normalize("NFC", typed).lower().translate(_SPELLINGS)
        if _SPLIT_NUMBER.search(spelled):  # "2d6 1" is a slip, not a die of 61 sides
            raise self.unreadable()
        self.rest = "".join(spelled.split())

    def unreadable(self) -> BadDice:
        return BadDice(
            gettext_noop("“%(text)s” does not read as dice. Try 2d6+1, 4d6kh3 or 1-6."),
            text=self.typed,
        )

    def take(self, signs: str) -> str:
        sign = self.rest[:1]
        if not sign or sign not in signs:
            return ""
        self.rest = self.rest[1:]
        return sign

    def match(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self.rest):
            self.rest = self.rest[found.end() :]
        return found

    def whole(self) -> DiceReading:
        reading = self.sum()
        if self.rest:
            raise self.unreadable()
        return reading

    def sum(self) -> DiceReading:
        if self.take("+-") == "-":
            total = self.signed("-")
        elif found := self.match(_RANGE):
            total = _range(int(found[1]), int(found[2]))
        else:
            total = self.product()
        while sign := self.take("+-"):
            total = total.plus(self.signed(sign))
        return total

    def signed(self, sign: str) -> DiceReading:
        term = self.product()
        return term.times(-1 if sign == "-" else 1, sign + term.text)

    def product(self) -> DiceReading:
        left = self.atom()
        while self.take("*"):
            right = self.atom()
            if left.pools and right.pools:
                raise BadDice(gettext_noop("Dice can be multiplied only by a plain number."))
            text = f"{left.text}*{right.text}"
            dice, number = (left, right) if left.pools else (right, left)
            left = dice.times(number.constant, text)
        return left

    def atom(self) -> DiceReading:
        if self.take("("):
            inner = self.sum()
            if not self.take(")"):
                raise self.unreadable()
            return replace(inner, text=f"({inner.text})")
        if found := self.match(_POOL):
            sides = 100 if found[2] == "%" else int(found[2])
            return _pool(int(found[1] or 1), sides, found[3] or "", int(found[4] or 1))
        if found := self.match(_NUMBER):
            return DiceReading(str(int(found[0])), constant=int(found[0]))
        raise self.unreadable()


def _pool(count: int, sides: int, choice: str = "", chosen: int = 0) -> DiceReading:
    if count < 1:
        raise BadDice(gettext_noop("Roll at least one die."))
    if not 1 <= sides <= MAX_SIDES:
        raise BadDice(gettext_noop("A die has from 1 to %(most)s sides."), most=MAX_SIDES)
    if not choice:
        return DiceReading(f"{count}d{sides}", (Pool(count, sides, kept=count),))
    kept = chosen if choice.startswith("k") else count - chosen
    if not 1 <= kept <= count:
        raise BadDice(gettext_noop("Keep at least one die, and no more than are rolled."))
    pool = Pool(count, sides, kept, highest=choice in ("kh", "dl"))
    return DiceReading(f"{count}d{sides}{choice}{chosen}", (pool,))


def _range(low: int, high: int) -> DiceReading:
    if low > high:
        raise BadDice(
            gettext_noop("A range starts with its smaller number: %(low)s-%(high)s."),
            low=high,
            high=low,
        )
    if low >= 1 and high % low == 0:
        return _pool(low, high // low)
    return _pool(1, high - low + 1).plus(DiceReading(f"{low - 1:+}", constant=low - 1))


def _check_length(text: str) -> None:
    if len(text) > MAX_LENGTH:
        raise BadDice(
            gettext_noop("That is too long for dice: the limit is %(most)s characters."),
            most=MAX_LENGTH,
        )


def _check_size(reading: DiceReading) -> None:
    pools = reading.pools
    if sum(pool.count for pool in pools) > MAX_DICE:
        raise BadDice(gettext_noop("Roll at most %(most)s dice at once."), most=MAX_DICE)
    reach = abs(reading.constant) + sum(abs(p.factor) * p.kept * p.sides for p in pools)
    if reach > MAX_TOTAL or sum(pool.max - pool.min for pool in pools) > MAX_SPREAD:
        raise BadDice(gettext_noop("The numbers in these dice are too large. Use smaller ones."))
    kept_spread = sum((abs(p.factor) or 1) * p.kept * p.sides for p in pools if p.drops)
    if kept_spread > MAX_KEPT_SPREAD:
        raise BadDice(
            gettext_noop("When some dice are dropped, the rest may add up to %(most)s at most."),
            most=MAX_KEPT_SPREAD,
        )
