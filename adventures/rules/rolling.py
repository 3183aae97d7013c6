"""Rolling a table, and the further tables that its result names."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import TypeAlias

from adventures.rules.tables import RollTable
from campaigns.rules.dice import Dice, Purpose, Roll, Roller
from campaigns.rules.names import Key
from campaigns.rules.refusals import gettext_noop

MOST_ROLLS = 20


@dataclass(frozen=True, slots=True)
class Placed:
    """A table with its page's key, and the name that it goes by, which may be empty."""

    table: RollTable
    page: Key
    name: str


@dataclass(frozen=True, slots=True)
class TableDraw:
    """One roll on a table. `text` is the row as Markdown, or None if the roll fell in a gap."""

    page: Key
    name: str
    roll: Roll
    text: str | None


Calls: TypeAlias = Callable[[Placed, str], Iterable[tuple[Dice | None, Placed]]]
"""Yields the tables that a row of this table names, each with how often it is to be rolled."""


def roll_through(first: Placed, calls: Calls, roller: Roller) -> tuple[TableDraw, ...]:
    """Returns the rolls in reading order. The limit on their number is what ends a circle."""

    def draw(one: Placed) -> Iterator[TableDraw]:
        roll = roller.roll(one.table.dice, Purpose(gettext_noop("a table"), subject=one.name))
        row = one.table.row_for(roll.total)
        yield TableDraw(one.page, one.name, roll, row.text if row else None)
        for times, further in calls(one, row.text) if row else ():
            purpose = Purpose(gettext_noop("how many rolls"), subject=further.name)
            for _ in range(roller.roll(times, purpose).total if times else 1):
                yield from draw(further)

    return tuple(islice(draw(first), MOST_ROLLS))


def circle_from(first: Placed, calls: Calls) -> tuple[str, ...]:
    """Returns the names along the shortest way from a table back to itself, if there is one."""
    ways: list[tuple[Placed, ...]] = [(first,)]
    seen = set[Key]()
    for way in ways:  # which grows
        for row in way[-1].table.rows:
            for _, further in calls(way[-1], row.text):
                if further == first:
                    return tuple(one.name for one in (*way, first))
                if further.page not in seen:
                    seen.add(further.page)
                    ways.append((*way, further))
    return ()
