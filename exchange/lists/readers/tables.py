"""Finds the header of each table, and reads the rows below it."""

import re
from collections.abc import Sequence

from campaigns.rules.names import fold
from campaigns.rules.refusals import Refusal, gettext_noop
from exchange.lists.columns import Header, header_in
from exchange.lists.limits import ABOVE_HEADER
from exchange.lists.readers.grids import Grid
from exchange.lists.readers.rows import read_row
from exchange.lists.records import FilePlace, Reading, Sort, excerpt, remark

NO_HEADER = gettext_noop(
    "No header row was found. A table needs one that names its columns, such as name, hp and ac."
)
_RULE = re.compile(r"[-=:_+ ]{3,}")
_TOTAL = re.compile(r"(grand |sub)?totals?:?|итого:?|всего:?")
_NAME_TITLES = {"name", "название", "имя", "наименование"}


def read_grids(grids: Sequence[Grid], reading: Reading) -> None:
    starts = [_first_header(grid) for grid in grids]
    if not any(starts):
        raise Refusal(NO_HEADER)
    for grid, start in zip(grids, starts, strict=True):
        if start:
            _read_table(grid, *start, reading, sheet=grid.sheet if len(grids) > 1 else "")
        else:
            skipped = gettext_noop("The sheet “%(sheet)s” has no header row, and was left out.")
            reading.warnings.append(remark(skipped, sheet=excerpt(grid.sheet)))


def _first_header(grid: Grid) -> tuple[int, Header] | None:
    """Finds the header. One with "name" wins, since a title may hold two column names too."""
    early = enumerate(grid.rows[:ABOVE_HEADER])
    found = [(at, header) for at, (_, cells) in early if (header := header_in(cells))]
    return min(found, key=lambda pair: not pair[1].has("name"), default=None)


def _read_table(grid: Grid, start: int, header: Header, reading: Reading, sheet: str) -> None:
    _accept(header, reading)
    for number, cells in grid.rows[start + 1 :]:
        filled = [cell for cell in cells if cell]
        if all(_RULE.fullmatch(cell) for cell in filled) or cells == header.titles:
            continue
        if (another := _another_header(cells)) is not None:
            header = another
            _accept(header, reading)
        elif _is_comment_or_total(filled) or not any(
            any(cells[at : at + 1]) for at in header.places.values()
        ):
            aside = gettext_noop("Row %(row)s, “%(text)s”, is not a record, and was left out.")
            reading.warnings.append(remark(aside, row=number, text=excerpt(filled[0])))
        else:
            reading.add(read_row(header, FilePlace(number, sheet), cells))


def _another_header(cells: Sequence[str]) -> Header | None:
    if not any(cell.lower() in _NAME_TITLES for cell in cells):
        return None
    header = header_in(cells)
    is_plain = header and header.has("name") and not any(cell.isdigit() for cell in cells)
    return header if is_plain else None


def _is_comment_or_total(filled: Sequence[str]) -> bool:
    """Says whether the row is a comment or a row of totals."""
    if len(filled) == 1 and filled[0].startswith(("#", "//")):
        return True
    return bool(_TOTAL.fullmatch(fold(filled[0][:20]))) and all(
        not re.search(r"[^\W\d]", cell) for cell in filled[1:]
    )


def _accept(header: Header, reading: Reading) -> None:
    if header.repeated:
        raise Refusal(
            gettext_noop("Two columns mean the same as “%(title)s”. Remove or rename one."),
            title=excerpt(header.repeated[0]),
        )
    needed: list[tuple[str, ...]] = [("name",)]
    if header.sort is Sort.CREATURE:
        needed += [("hp", "hp_dice"), ("ac", "classic_ac")]
    for choices in needed:
        if not any(header.has(column) for column in choices):
            raise Refusal(
                gettext_noop("The header has no “%(column)s” column. Add it, or rename yours."),
                column=choices[0],
            )
    if unknown := [excerpt(header.titles[at]) for at in header.unknown if header.titles[at]]:
        kept = gettext_noop("These columns have no meaning here, and go to the notes: %(titles)s.")
        reading.warnings.append(remark(kept, titles=", ".join(unknown)))
