"""Small files that would swell in memory are refused before they do."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
import pytest

from campaigns.rules.refusals import Refusal
from exchange.lists import limits
from exchange.lists.reading import read
from tests.memory import needs_linux, run_capped

ROWS_END = "</sheetData>"


def workbook(part="sheet1.xml", before=ROWS_END, put=""):
    """A list of one rat, with more XML put into one part."""
    book, plain, changed = openpyxl.Workbook(), BytesIO(), BytesIO()
    book.active.append(["name", "hp", "ac"])
    book.active.append(["Rat", 1, 10])
    book.save(plain)
    with ZipFile(plain) as old, ZipFile(changed, "w", ZIP_DEFLATED) as new:
        for name in old.namelist():
            text = old.read(name).decode()
            new.writestr(name, text.replace(before, put + before) if name.endswith(part) else text)
    return changed.getvalue()


SWOLLEN = {
    "a row of millions of empty cells": (
        lambda: workbook(put=f"<row>{'<c/>' * 9_500_000}</row>"),
        "too many cells",
    ),
    "a row of fewer, under the count": (
        lambda: workbook(put=f"<row>{'<c/>' * 1_900_000}</row>"),
        "too many cells",
    ),
    "rows that reach the last column": (
        lambda: workbook(put='<row><c r="XFD1"/></row>' * 100_000),
        "too many cells",
    ),
    "a million styles": (
        lambda: workbook("styles.xml", "</cellXfs>", "<xf/>" * 1_500_000),
        "too many cells",
    ),
    "a line of commas": (lambda: b"name,hp,ac\nRat,1,10" + b"," * 10**7, "150 columns"),
    "a list of lists": (lambda: b"[" + b"[]," * 3_000_000 + b"[]]", "lists and objects"),
}


@needs_linux
@pytest.mark.parametrize("kind", SWOLLEN)
def test_a_file_that_would_swell_is_refused_in_little_memory(kind):
    make, sentence = SWOLLEN[kind]

    said, megabytes = run_capped(read, make())

    assert sentence in said
    assert megabytes < 200


def test_a_workbook_that_keeps_the_processor_busy_is_given_up(monkeypatch):
    monkeypatch.setattr(limits, "WORKBOOK_SECONDS", 0)

    with pytest.raises(Refusal, match="too many cells"):
        read(workbook(put="<row><c/></row>" * 100_000))


def test_rows_that_were_coloured_to_the_edge_of_the_sheet_still_read():
    coloured = "<row>" + '<c s="0"/>' * 16_384 + "</row>"

    assert [found.spec.name for found in read(workbook(put=coloured * 3)).records] == ["Rat"]
