"""Reads the Markdown tables that can be rolled: those whose first column is a die's ranges."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import TypeAlias

from markdown_it import MarkdownIt

from campaigns.rules.dice import BadDice, Dice
from campaigns.rules.names import fold

Stretch: TypeAlias = tuple[int, int]
"""The least and the greatest of some totals that follow one another."""

MOST_TOTALS = 1000
_ENDLESS = 10**9
_USUAL_SIDES = (4, 6, 8, 10, 12, 20, 100)
_TENS_AND_UNITS = Dice.parse("1d6*10+1d6")

_LINK = re.compile(r"\[\[[^\[\]|\n]{1,200}\|(?=(?:(?!\[\[).)*?\]\])")
_MASKED_BAR = "\ue000"
_POOL = r"\d{0,3}[dкд](?:\d{1,4}|%)(?:[kd][hl]\d{0,2})?"
_DIE = re.compile(rf"(?<!\w){_POOL}(?: ?[-+] ?(?:{_POOL}|\d{{1,4}}))*(?!\w)")
_ASKS_FOR_A_ROLL = re.compile(r"^[dкд]?$|\b(?:roll|die\b|dice|брос|кост[ьи]\b|кубик)")
_NUMBER = r"(-?\d{1,4})"
_BETWEEN = re.compile(rf"(?:от )?{_NUMBER}(?: ?(?:--?|\.{{2,3}}|to|до) ?{_NUMBER})?[.%]?")
_OR_MORE = re.compile(rf"{_NUMBER} ?(?:\+|or more|or higher|и(?:ли)? (?:больше|более|выше))")
_OR_LESS = re.compile(rf"{_NUMBER} ?(?:-|or less|or lower|и(?:ли)? (?:меньше|менее|ниже))")
_COMPARED = re.compile(rf"(<=|>=|[<>≤≥]) ?{_NUMBER}")
_LISTED = re.compile(r"[,;]|(?: or | или )(?=\d)")

_BLOCKS = MarkdownIt("js-default").disable("inline")


@dataclass(frozen=True, slots=True)
class TableRow:
    """Holds a row. `label` is its first cell as written, and `text` the rest as Markdown."""

    label: str
    totals: tuple[Stretch, ...]
    text: str

    def holds(self, total: int) -> bool:
        return any(low <= total <= high for low, high in self.totals)


@dataclass(frozen=True, slots=True)
class RollTable:
    """Holds a table, and what is wrong with it.

    `title` is the heading above it, if any. `lines` are its first line in the text and the one
    after its last, counted from 0. `idle` has the labels of rows that the dice can never give.
    """

    title: str
    dice: Dice
    rows: tuple[TableRow, ...]
    lines: tuple[int, int]
    gaps: tuple[Stretch, ...] = ()
    overlaps: tuple[Stretch, ...] = ()
    idle: tuple[str, ...] = ()

    def row_for(self, total: int) -> TableRow | None:
        """Returns the first row that holds the total, or None if it falls in a gap."""
        return next((row for row in self.rows if row.holds(total)), None)


def tables_in(text: str) -> list[RollTable]:
    """Returns the tables of the text that can be rolled, in their order."""
    if "|" not in text:
        return []
    found = (_table(title, grid, lines) for title, grid, lines in _grids(text))
    return [table for table in found if table]


def _grids(text: str) -> Iterator[tuple[str, list[list[str]], tuple[int, int]]]:
    """Yields each table's heading, its cells with the header first, and its lines."""
    masked = _LINK.sub(lambda link: link[0][:-1].removesuffix("\\") + _MASKED_BAR, text)
    title, lines, grid = "", (0, 0), list[list[str]]()
    for token, following in pairwise([*_BLOCKS.parse(masked), None]):
        assert token
        words = following.content.replace(_MASKED_BAR, "|") if following else ""
        if token.type == "heading_open":
            title = words
        elif token.type == "table_open" and token.map:
            lines, grid = (token.map[0], token.map[1]), []
        elif token.type == "tr_open":
            grid.append([])
        elif token.type in ("th_open", "td_open"):
            grid[-1].append(words)
        elif token.type == "table_close":
            yield title, grid, lines


def _table(title: str, grid: list[list[str]], lines: tuple[int, int]) -> RollTable | None:
    header, *body = _stacked(grid)
    body = [cells for cells in body if any(cells)]
    if len(header) < 2 or not body:
        return None
    named = _named_dice(header[0])
    read = [_totals(cells[0], ten=named == Dice.parse("d10")) for cells in body]
    if not (any(read) if named else all(read)):
        return None
    bounds = [end for totals in read for pair in totals for end in pair if abs(end) < _ENDLESS]
    dice = _chosen_dice(named, header[0], bounds)
    if dice is None or dice.max - dice.min >= MOST_TOTALS:
        return None
    rows = tuple(
        TableRow(cells[0], totals, _result(header[1:], cells[1:]))
        for cells, totals in zip(body, read, strict=True)
    )
    counts = dict.fromkeys(_possible(dice), 0)
    idle = []
    for row in rows:
        reached = (range(max(low, dice.min), min(high, dice.max) + 1) for low, high in row.totals)
        held = counts.keys() & {total for stretch in reached for total in stretch}
        for total in held:
            counts[total] += 1
        if not held:
            idle.append(row.label or row.text)
    gaps = _stretches(total for total, count in counts.items() if not count)
    overlaps = _stretches(total for total, count in counts.items() if count > 1)
    return RollTable(title, dice, rows, lines, gaps, overlaps, tuple(idle))


def _stacked(grid: list[list[str]]) -> list[list[str]]:
    """Puts one under another the parts of a table that a book prints side by side."""
    header, *body = grid
    width = header.index(header[0], 1) if header[0] in header[1:] else len(header)
    if width < 2 or header != header[:width] * (len(header) // width):
        return grid
    starts = range(0, len(header), width)
    return [header[:width], *(cells[at : at + width] for at in starts for cells in body)]


def _bare(cell: str) -> str:
    return fold(re.sub(r"[*_`\\]", "", cell))


def _named_dice(heading: str) -> Dice | None:
    found = _DIE.search(_bare(heading))
    try:
        return Dice.parse(found[0]) if found else None
    except BadDice:
        return None


def _chosen_dice(named: Dice | None, heading: str, bounds: Sequence[int]) -> Dice | None:
    """Returns the dice that the header names, or else those that run from end to end of the rows.

    A list of levels or prices begins with numbers too, so only the usual dice are guessed at,
    unless the header asks for a roll.
    """
    low, high = min(bounds), max(bounds)
    by_digits = low >= 11 and all(re.fullmatch("[1-6]{2}", str(end)) for end in bounds)
    if by_digits and (named == Dice.parse("d66") if named else (low, high) == (11, 66)):
        return _TENS_AND_UNITS
    if named or not 1 <= low < high <= MOST_TOTALS:
        return named
    if low <= 4 and high % low == 0 and high // low in _USUAL_SIDES:
        return Dice.parse(f"{low}d{high // low}")
    return Dice.parse(f"d{high}") if _ASKS_FOR_A_ROLL.search(_bare(heading)) else None


def _totals(label: str, *, ten: bool) -> tuple[Stretch, ...]:
    """Returns the totals that a first cell names, or none if any part of it cannot be read."""
    parts = [_part(part.strip(), ten=ten) for part in _LISTED.split(_bare(label))]
    return tuple(pair for part in parts for pair in part) if all(parts) else ()


def _part(written: str, *, ten: bool) -> tuple[Stretch, ...]:
    def face(digits: str) -> int:
        """Dice show their highest face as noughts."""
        return {"0": 10 if ten else 0, "00": 100, "000": 1000}.get(digits, int(digits))

    if found := _BETWEEN.fullmatch(written):
        low, high = face(found[1]), face(found[2] or found[1])
        if low > high and int(found[1]) == 0:
            return (low, low), (1, high)
        return ((low, high),) if low <= high else ()
    if found := _OR_MORE.fullmatch(written):
        return ((face(found[1]), _ENDLESS),)
    if found := _OR_LESS.fullmatch(written):
        return ((-_ENDLESS, face(found[1])),)
    if found := _COMPARED.fullmatch(written):
        step, number = int(found[1] in ("<", ">")), face(found[2])
        return ((-_ENDLESS, number - step) if found[1][0] in "<≤" else (number + step, _ENDLESS),)
    return ()


def _result(headings: Sequence[str], cells: Sequence[str]) -> str:
    """Returns a row's one cell as it is, or its several on lines of their own, each headed."""
    if len(cells) == 1:
        return cells[0]
    pairs = zip((heading.strip("*_: ") for heading in headings), cells, strict=True)
    return "\n".join(f"{heading}: {cell}" if heading else cell for heading, cell in pairs if cell)


def _possible(dice: Dice) -> list[int]:
    totals = {dice.constant}
    for pool in dice.pools:
        sums = range(pool.kept, pool.kept * pool.sides + 1)
        totals = {total + pool.factor * each for total in totals for each in sums}
    return sorted(totals)


def _stretches(totals: Iterable[int]) -> tuple[Stretch, ...]:
    runs = groupby(enumerate(totals), key=lambda pair: pair[1] - pair[0])
    listed = ([total for _, total in run] for _, run in runs)
    return tuple((run[0], run[-1]) for run in listed)
