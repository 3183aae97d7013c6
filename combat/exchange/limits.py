"""How much one import may hold. Each limit is far above a real bestiary."""

from campaigns.rules.refusals import Refusal, gettext_noop

MEGABYTE = 1024 * 1024
MAX_BYTES = 10 * MEGABYTE
MAX_UNPACKED = 40 * MEGABYTE
MAX_PARTS = 500  # of a workbook's archive
MAX_RECORDS = 10_000
MAX_LINES = 1_100_000  # empty ones included: a spreadsheet has a little over a million
MAX_COLUMNS = 150
MAX_NESTING = 40


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise Refusal(
            gettext_noop("The file is larger than %(most)s MB. Split it and import each part."),
            most=MAX_BYTES // MEGABYTE,
        )


def check_count(records: int, *, spare: int = 0) -> None:
    """`spare` leaves room for rows that are not records, such as titles and headers."""
    if records > MAX_RECORDS + spare:
        raise too_many_rows()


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
