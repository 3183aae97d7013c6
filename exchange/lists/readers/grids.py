"""Separated text and xlsx workbooks as numbered rows of text."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from campaigns.rules.refusals import Refusal, gettext_noop
from exchange.lists import limits
from exchange.lists.columns import header_in
from exchange.lists.limits import ABOVE_HEADER, Row
from exchange.lists.readers.cells import unguarded
from exchange.lists.readers.workbooks import sheets_in

SEPARATORS = ",;\t|"
_FILLED_LINE = re.compile(r"^[ ,;\t|\"]*[^\s,;|\"].*", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class Grid:
    rows: list[Row]  # the empty ones left out
    sheet: str = ""


def separator_of(text: str) -> tuple[str | None, bool]:
    """Returns the separator under which an early line is the best header, and if that has names."""
    best, separator = (False, 0), None
    for line in islice(_FILLED_LINE.finditer(text), ABOVE_HEADER):
        for candidate in SEPARATORS:
            cells = next(csv.reader([line[0][:5000]], delimiter=candidate, skipinitialspace=True))
            header = header_in([cell.strip() for cell in cells[: limits.MAX_COLUMNS]])
            if header and (fit := (header.has("name"), len(header.places))) > best:
                best, separator = fit, candidate
    return separator, best[0]


def from_text(text: str, separator: str) -> Grid:
    try:
        return Grid(limits.filled_rows(_split(text, separator, strict=True)))
    except _BadQuotes as error:
        # A stray quotation mark is harmless, unless it swallowed the rows after it.
        rows = limits.filled_rows(_split(text, separator, strict=False))
        if any("\n" in cell for number, cells in rows if number >= error.row for cell in cells):
            raise
        return Grid(rows)


class _BadQuotes(Refusal):
    def __init__(self, row: int) -> None:
        super().__init__(
            gettext_noop("Row %(row)s has a quotation mark that is not closed, or a huge cell."),
            row=row,
        )
        self.row = row


def _split(text: str, separator: str, *, strict: bool) -> Iterator[list[str]]:
    done = 0
    rows = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict)
    try:
        for cells in rows:
            done += 1
            if len(cells) > limits.SHEET_COLUMNS:
                raise limits.too_many_columns(done)
            yield [unguarded(cell.strip()) for cell in cells] if any(cells) else []
    except csv.Error as error:
        raise _BadQuotes(done + 1) from error


def from_workbook(content: bytes) -> list[Grid]:
    return [Grid(rows, title) for title, rows in sheets_in(content)]
