"""Separated text and xlsx workbooks as numbered rows of text."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import islice
from typing import Any, TypeAlias

from campaigns.rules.refusals import Refusal, gettext_noop
from combat.exchange import limits
from combat.exchange.cells import unguarded
from combat.exchange.columns import header_in

Row: TypeAlias = tuple[int, Sequence[str]]

SEPARATORS = ",;\t|"
ABOVE_HEADER = 50  # rows with something in them
_FILLED_LINE = re.compile(r"^[ ,;\t|\"]*[^\s,;|\"].*", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class Grid:
    rows: list[Row]  # the empty ones left out
    sheet: str = ""


def separator_of(text: str) -> str | None:
    """The one under which some early line reads best as a header."""
    best, separator = 0, None
    for line in islice(_FILLED_LINE.finditer(text), ABOVE_HEADER):
        for candidate in SEPARATORS:
            cells = next(csv.reader([line[0][:5000]], delimiter=candidate, skipinitialspace=True))
            header = header_in([cell.strip() for cell in cells[: limits.MAX_COLUMNS]])
            if header and len(header.places) > best:
                best, separator = len(header.places), candidate
    return separator


def from_text(text: str, separator: str) -> Grid:
    try:
        return Grid(_filled(_split(text, separator, strict=True)))
    except _BadQuotes as error:
        # A stray quotation mark is harmless, unless it swallowed the rows after it.
        rows = _filled(_split(text, separator, strict=False))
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
            yield [unguarded(cell.strip()) for cell in cells] if any(cells) else []
    except csv.Error as error:
        raise _BadQuotes(done + 1) from error


def _filled(rows: Iterable[list[str]]) -> list[Row]:
    kept: list[Row] = []
    for number, cells in enumerate(rows, 1):
        if number > limits.MAX_LINES:
            raise limits.too_many_rows()
        if any(cells):
            if any(cells[limits.MAX_COLUMNS :]):
                raise limits.too_many_columns(number)
            kept.append((number, cells[: limits.MAX_COLUMNS]))
            limits.check_count(len(kept), spare=ABOVE_HEADER)
    return kept


def from_workbook(content: bytes) -> list[Grid]:
    try:
        _check_archive(content)
        with warnings.catch_warnings(action="ignore"):  # of styles and the like, which we skip
            return _sheets(content)
    except Refusal:
        raise
    except Exception as error:  # zipfile and openpyxl raise anything at all on a damaged file
        raise Refusal(
            gettext_noop("This workbook is damaged, or is not xlsx. Save it again as xlsx or CSV.")
        ) from error


def _check_archive(content: bytes) -> None:
    """A part cannot unpack to more than it declares, so nothing need be unpacked to know."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        parts = archive.infolist()
    if len(parts) > limits.MAX_PARTS or sum(p.file_size for p in parts) > limits.MAX_UNPACKED:
        raise Refusal(
            gettext_noop("This workbook unpacks to more than %(most)s MB or %(parts)s parts."),
            most=limits.MAX_UNPACKED // limits.MEGABYTE,
            parts=limits.MAX_PARTS,
        )


def _sheets(content: bytes) -> list[Grid]:
    import openpyxl  # slow to load, and seldom needed

    book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
    grids: list[Grid] = []
    sheet: Any
    for sheet in book.worksheets:
        if sheet.sheet_state != "visible":
            continue
        sheet.reset_dimensions()  # some programs declare a wrong size
        rows = _filled([_text_of(cell) for cell in row] for row in sheet.iter_rows())
        if rows:
            grids.append(Grid(rows, sheet.title))
        limits.check_count(sum(len(grid.rows) - 1 for grid in grids), spare=ABOVE_HEADER)
    return grids


def _text_of(cell: Any) -> str:
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, date):
        if "d" not in cell.number_format.lower():  # "3-18", taken for March 2018
            return f"{value:%b-%y}"
        return f"{value:%Y-%m-%d}"
    if isinstance(value, float):
        # With a fraction of three digits it would pass for a number in thousands.
        return str(int(value)) if value.is_integer() else re.sub(r"\.\d{3}$", r"\g<0>0", str(value))
    return str(value).replace("_x000D_", "").replace("\r\n", "\n").strip()
