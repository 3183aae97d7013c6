"""How much one import may hold. Each limit is far above a real bestiary."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from campaigns.rules.refusals import Refusal, gettext_noop

Row: TypeAlias = tuple[int, Sequence[str]]

MEGABYTE = 1024 * 1024
MAX_BYTES = 10 * MEGABYTE
MAX_UNPACKED = 40 * MEGABYTE
MAX_PARTS = 500  # of a workbook's archive
MAX_RECORDS = 10_000
MAX_LINES = 1_100_000  # empty ones included: a spreadsheet has a little over a million
MAX_TEXT_LINES = 200_000  # of stat blocks
MAX_COLUMNS = 150
SHEET_COLUMNS = 16_384  # empty ones included: a spreadsheet has no more
ABOVE_HEADER = 50  # rows with something in them
MAX_NESTING = 40
MAX_CONTAINERS = 300_000  # lists and objects of JSON
MAX_TAGS = 5_000_000  # of a workbook's XML, where a filled cell takes four to six
MAX_CELLS = 20_000_000  # empty ones included, up to the last that each row has
WORKBOOK_MEMORY = 250 * MEGABYTE
WORKBOOK_SECONDS = 30  # of the processor's time


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise Refusal(
            gettext_noop("The file is larger than %(most)s MB. Split it and import each part."),
            most=MAX_BYTES // MEGABYTE,
        )


def check_count(records: int, *, spare: int = 0) -> None:
    """Refuses too many records. `spare` allows for other rows, such as titles and headers."""
    if records > MAX_RECORDS + spare:
        raise too_many_rows()


def filled_rows(rows: Iterable[list[str]]) -> list[Row]:
    """Numbers the rows, and leaves the empty ones out."""
    kept: list[Row] = []
    for number, cells in enumerate(rows, 1):
        if number > MAX_LINES:
            raise too_many_rows()
        if any(cells):
            if any(cells[MAX_COLUMNS:]):
                raise too_many_columns(number)
            kept.append((number, cells[:MAX_COLUMNS]))
            check_count(len(kept), spare=ABOVE_HEADER)
    return kept


def too_many_rows() -> Refusal:
    return Refusal(
        gettext_noop("The file has more than %(most)s rows. Split it and import each part."),
        most=MAX_RECORDS,
    )


def too_many_columns(row: int) -> Refusal:
    return Refusal(
        gettext_noop("Row %(row)s has more than %(most)s columns. Remove those you do not need."),
        row=row,
        most=MAX_COLUMNS,
    )
