"""Finds dice, coins and XP in prose, and the number that stands before a link."""

import re
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from campaigns.rules.dice import Dice

_NUMBER = r"(?:[0-9]{1,3}(?:[, \u00a0\u202f][0-9]{3}(?![0-9dDкКдД])){1,3}|[0-9]{1,12})"
# Without a count, only a small letter is a die: D4 and К12 are rooms on a map.
_POOL = r"(?:[0-9]{1,9}[dDкКдД]|[dкд])(?:[0-9]{1,9}|%)(?:(?:k[hl]?|d[hl])[0-9]{0,3})?"
_TERM = rf"(?:\s?[-+−]\s?|–)(?:{_POOL}|{_NUMBER})|(?:\s?[*×xх·]\s?|/){_NUMBER}(?![0-9dDкКдД])"
_SUM = rf"(?:{_NUMBER}(?:\s?[*×]\s?|\+))?{_POOL}(?:{_TERM}){{0,12}}"
_DICE = rf"\({_SUM}\)(?:\s?[*×xх·/]\s?{_NUMBER})|{_SUM}"
# It does not begin inside a word, a fraction, or a number with a minus.
_COUNT = rf"(?<!\w)(?:{_DICE}|(?<![-−–])(?<![0-9][.,/:]){_NUMBER}(?:[-–]{_NUMBER})?)"
_COINS = r"(?:gold )?coins?|gold pieces?|gp|(?:золот(?:ых|ые|ая|ую) )?монет[аыу]?|зм"
_XP = r"xp|ио|(?:очк(?:о|а|ов) )?опыта"
_AT_THE_END = re.compile(rf"({_COUNT})\s*[×xх]?\s*\Z")
_GROUPING = re.compile(r"(?<=[0-9])[, \u00a0\u202f](?=[0-9]{3})")


class Unit(StrEnum):
    COINS = "coins"
    XP = "xp"


@dataclass(frozen=True, slots=True)
class Counted:
    """Holds a stretch of prose, and the dice or number in it. With no unit it is just a roll."""

    words: str
    number: str
    unit: Unit | None = None

    @property
    def dice(self) -> Dice:
        """Raises `BadDice` if they cannot be rolled."""
        return Dice.parse(_GROUPING.sub("", self.number))


def split_amounts(prose: str, coin_name: str = "") -> list[str | Counted]:
    """Cuts prose into plain words and what can be rolled or handed out. Nothing is left out."""
    parts: list[str | Counted] = []
    done = 0
    for found in _amounts(coin_name).finditer(prose):
        unit = Unit.COINS if found["coins"] else Unit.XP if found["xp"] else None
        parts += prose[done : found.start()], Counted(found[0], found["count"] or found[0], unit)
        done = found.end()
    return [part for part in (*parts, prose[done:]) if part]


def count_at_end(prose: str) -> tuple[str, Counted | None]:
    """Takes off the number or dice that prose ends in, which count whatever follows."""
    found = _AT_THE_END.search(prose)
    return (prose[: found.start()], Counted(found[0], found[1])) if found else (prose, None)


@lru_cache(maxsize=64)
def _amounts(coin_name: str) -> re.Pattern[str]:
    coins = f"{re.escape(coin_name)}|{_COINS}" if coin_name else _COINS
    unit = rf"(?i:(?P<coins>{coins})|(?P<xp>{_XP}))"
    return re.compile(rf"(?:(?P<count>{_COUNT})\s?{unit}|(?<!\w)(?:{_DICE}))(?!\w)")
