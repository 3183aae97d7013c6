"""Reads dice as tables write them: 2d6+1, 4d6kh3, 2к6, (1d4+1)*2, 1d6/2, 1-6."""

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
# and much faster for dice that are dropped. The mean of divided dice takes the same work.
MAX_SPREAD = MAX_DICE * MAX_SIDES
MAX_KEPT_SPREAD = 2000

_SPELLINGS = str.maketrans(
    dict.fromkeys("кд", "d") | dict.fromkeys("‐‑‒–—―−", "-") | dict.fromkeys("xх×·", "*")
)
_POOL = re.compile(r"([0-9]*)d([0-9]+|%)(?:(kh|kl|dh|dl|[kd](?=[0-9]))([0-9]*))?")
_RANGE = re.compile(r"([0-9]+)-([0-9]+)(?=$|[-+)])")
_NUMBER = re.compile(r"[0-9]+")
# Slips: "2d6 1" is no die of 61 sides, "8d6 d4" drops no dice, and "4к6к3" might keep or drop.
_SLIP = re.compile(r"[0-9]\s+[0-9]|[dкд]\s*[0-9]+(\s+d|\s*[кд])\s*[0-9]")

_DIVIDE_ONCE = gettext_noop("Divide dice only once, and do not multiply them afterwards.")


class BadDice(Refusal, ValueError):
    """Refuses text that is not dice. As a ValueError, pydantic reports it at its field."""


@dataclass(frozen=True, slots=True)
class DiceReading:
    """Holds an expression's standard spelling, and its pools and constant multiplied out.

    Their sum is divided by `divisor` and rounded down.
    """

    text: str
    pools: tuple[Pool, ...] = ()
    constant: int = 0
    divisor: int = 1

    def times(self, factor: int, text: str) -> "DiceReading":
        pools = tuple(replace(pool, factor=pool.factor * factor) for pool in self.pools)
        return DiceReading(text, pools, self.constant * factor)

    def negated(self) -> "DiceReading":
        """Adds what makes rounding down after the minus the same as rounding down before it."""
        minus = self.times(-1, "-" + self.text)
        return replace(minus, constant=minus.constant + self.divisor - 1, divisor=self.divisor)

    def over(self, divisor: int, text: str) -> "DiceReading":
        if not self.pools:
            return DiceReading(text, constant=self.constant // divisor)
        return replace(self, text=text, divisor=self.divisor * divisor)

    def plus(self, other: "DiceReading") -> "DiceReading":
        """Brings both over one divisor, which is exact while one of them is a whole number."""
        if self.divisor > 1 and other.divisor > 1:
            raise BadDice(_DIVIDE_ONCE)
        left, right = self.times(other.divisor, ""), other.times(self.divisor, "")
        return DiceReading(
            self.text + other.text,
            left.pools + right.pools,
            left.constant + right.constant,
            self.divisor * other.divisor,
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
        lowered = unicodedata.normalize("NFC", typed).lower()
        if _SLIP.search(lowered):
            raise self.unreadable()
        self.rest = "".join(lowered.translate(_SPELLINGS).split())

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
            total = self.product().negated()
        elif found := self.match(_RANGE):
            total = _range(int(found[1]), int(found[2]))
        else:
            total = self.product()
        while sign := self.take("+-"):
            total = total.plus(self.signed(sign))
        return total

    def signed(self, sign: str) -> DiceReading:
        """Reads a term after its sign. It may have a sign of its own, as in 1d20 + -2."""
        is_minus = (sign + self.take("+-")).count("-") == 1
        term = self.product()
        return term.negated() if is_minus else replace(term, text="+" + term.text)

    def product(self) -> DiceReading:
        left = self.atom()
        while sign := self.take("*/"):
            left = (_multiplied if sign == "*" else _divided)(left, self.atom())
        return left

    def atom(self) -> DiceReading:
        if self.take("("):
            inner = self.sum()
            if not self.take(")"):
                raise self.unreadable()
            return replace(inner, text=f"({inner.text})")
        if found := self.match(_POOL):
            sides = 100 if found[2] in ("%", "00") else int(found[2])
            choice = {"k": "kh", "d": "dl"}.get(found[3], found[3] or "")
            return _pool(int(found[1] or 1), sides, choice, int(found[4] or 1))
        if found := self.match(_NUMBER):
            return DiceReading(str(int(found[0])), constant=int(found[0]))
        raise self.unreadable()


def _multiplied(left: DiceReading, right: DiceReading) -> DiceReading:
    if left.pools and right.pools:
        raise BadDice(gettext_noop("Dice can be multiplied only by a plain number."))
    dice, number = (left, right) if left.pools else (right, left)
    if dice.divisor > 1:
        raise BadDice(_DIVIDE_ONCE)
    return dice.times(number.constant, f"{left.text}*{right.text}")


def _divided(left: DiceReading, right: DiceReading) -> DiceReading:
    if right.pools or right.constant < 1:
        raise BadDice(gettext_noop("Dice can be divided only by a plain number above 0."))
    return left.over(right.constant, f"{left.text}/{right.text}")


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
    most_spread = MAX_SPREAD if reading.divisor == 1 else MAX_KEPT_SPREAD
    if reach > MAX_TOTAL or sum(pool.max - pool.min for pool in pools) > most_spread:
        raise BadDice(gettext_noop("The numbers in these dice are too large. Use smaller ones."))
    kept_spread = sum((abs(p.factor) or 1) * p.kept * p.sides for p in pools if p.drops)
    if kept_spread > MAX_KEPT_SPREAD:
        raise BadDice(
            gettext_noop("When some dice are dropped, the rest may add up to %(most)s at most."),
            most=MAX_KEPT_SPREAD,
        )
