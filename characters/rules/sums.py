"""Numbers that carry their terms, so that a screen can explain them."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum


class Cause(StrEnum):
    """Where a term comes from."""

    BASE = "base"
    BARE = "bare"  # AC without armour
    LISTED = "listed"  # in the bestiary
    NAMED = "named"  # a trait, race, profession, thing or effect: the term has its name
    STAT = "stat"  # a modifier: the term's name is the stat
    SKILL = "skill"
    SITUATION = "situation"
    LEAST = "least"  # what it takes to reach the lowest value allowed


@dataclass(frozen=True, slots=True)
class Term:
    amount: int
    cause: Cause
    name: str = ""


@dataclass(frozen=True, slots=True)
class Sum:
    total: int = 0
    terms: tuple[Term, ...] = ()

    def plus(self, amount: int, cause: Cause = Cause.SITUATION, name: str = "") -> "Sum":
        if not amount:
            return self
        return Sum(self.total + amount, (*self.terms, Term(amount, cause, name)))

    def at_least(self, least: int) -> "Sum":
        return self.plus(max(0, least - self.total), Cause.LEAST)


NOTHING = Sum()


def add_up(terms: Iterable[Term]) -> Sum:
    terms = tuple(terms)
    return Sum(sum(term.amount for term in terms), terms)
