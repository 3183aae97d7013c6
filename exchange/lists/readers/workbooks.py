"""An xlsx workbook as rows of text, read in a process that is ended if it takes too much.

A few kilobytes of cells, styles, ranges or names can make openpyxl build millions of objects.
No check of the XML could foresee every such way, and a thread cannot be stopped.
"""

import io
import multiprocessing
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from itertools import repeat
from typing import Any, TypeAlias

import psutil

from campaigns.rules.refusals import Refusal, gettext_noop
from exchange.lists import limits

UNWORKED = "\ue001"  # begins the text of a formula that has no stored result

Sheets: TypeAlias = list[tuple[str, list[limits.Row]]]


def sheets_in(content: bytes) -> Sheets:
    """Returns the title and the filled rows of each visible sheet that has any."""
    try:
        _check_archive(content)
    except Refusal:
        raise
    except Exception as error:  # zipfile raises anything at all on a damaged file
        raise _damaged() from error
    processes = multiprocessing.get_context("spawn")
    ours, theirs = processes.Pipe()
    reader = processes.Process(target=_read_in_child, args=[theirs])
    with ours:
        with theirs:
            reader.start()
        try:
            watched = psutil.Process(reader.pid)
            ours.send_bytes(content)
            while not ours.poll(0.02):
                _check_use(watched)
            answer: Sheets | Refusal = ours.recv()
        except (EOFError, BrokenPipeError):  # The system has ended it for want of memory.
            raise _too_intricate() from None
        finally:
            reader.kill()
            reader.join()
    if isinstance(answer, Refusal):
        raise answer
    return answer


def _check_archive(content: bytes) -> None:
    """Refuses a workbook that is too large. No part unpacks to more than it declares."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        parts = archive.infolist()
        if len(parts) > limits.MAX_PARTS or sum(p.file_size for p in parts) > limits.MAX_UNPACKED:
            raise Refusal(
                gettext_noop("This workbook unpacks to more than %(most)s MB or %(parts)s parts."),
                most=limits.MAX_UNPACKED // limits.MEGABYTE,
                parts=limits.MAX_PARTS,
            )
        tags = 0
        for part in parts:
            # Other methods are no part of xlsx, and zipfile unpacks them with no limit.
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise _damaged()
            with archive.open(part) as file:
                while chunk := file.read(limits.MEGABYTE):
                    tags += chunk.count(b"<")
    if tags > limits.MAX_TAGS:
        raise _too_intricate()


def _check_use(reader: psutil.Process) -> None:
    with suppress(psutil.NoSuchProcess):  # it has just answered
        memory, times = reader.memory_info().rss, reader.cpu_times()
        if memory > limits.WORKBOOK_MEMORY or times.user + times.system > limits.WORKBOOK_SECONDS:
            raise _too_intricate()


def _read_in_child(parent: Any) -> None:
    """Runs in the other process, and sends back the sheets or a refusal."""
    warnings.simplefilter("ignore")  # openpyxl warns of styles and the like, which we skip
    try:
        parent.send(_Workbook(parent.recv_bytes()).sheets())
    except Refusal as refusal:
        parent.send(refusal)
    except MemoryError:
        parent.send(_too_intricate())
    except Exception:  # openpyxl raises anything at all on a damaged file
        parent.send(_damaged())


class _Workbook:
    def __init__(self, content: bytes) -> None:
        import openpyxl  # slow to load, and only this process needs it

        self.book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            sheets = (name for name in archive.namelist() if name.startswith("xl/worksheets/"))
            has_formulas = any(b"f>" in archive.read(name) for name in sheets)
        # openpyxl gives a cell's formula or its result, never both.
        self.formulas = has_formulas and openpyxl.load_workbook(io.BytesIO(content), read_only=True)
        self.cells = self.letters = 0

    def sheets(self) -> Sheets:
        found: Sheets = []
        for sheet in self.book.worksheets:
            if sheet.sheet_state == "visible" and (rows := limits.filled_rows(self._rows(sheet))):
                found.append((sheet.title, rows))
                records = sum(len(rows) - 1 for _, rows in found)
                limits.check_count(records, spare=limits.ABOVE_HEADER)
        return found

    def _rows(self, sheet: Any) -> Iterator[list[str]]:
        """Yields rows within limits: a far cell implies empty ones, and cells may share a text."""
        sheet.reset_dimensions()  # some programs declare a wrong size
        written: Iterator[Any] = repeat(())
        if self.formulas:
            self.formulas[sheet.title].reset_dimensions()
            written = self.formulas[sheet.title].iter_rows()
        for row, sources in zip(sheet.iter_rows(), written, strict=False):
            texts = [_text_of(cell) for cell in row]
            for at, (cell, source) in enumerate(zip(row, sources, strict=False)):
                if source.data_type == "f" and cell.value is None and cell.data_type == "n":
                    texts[at] = f"{UNWORKED}{getattr(source.value, 'text', source.value)}"
            self.cells += len(texts)
            self.letters += sum(map(len, texts))
            if self.cells > limits.MAX_CELLS or self.letters > limits.MAX_UNPACKED:
                raise _too_intricate()
            yield texts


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


def _damaged() -> Refusal:
    return Refusal(
        gettext_noop("This workbook is damaged, or is not xlsx. Save it again as xlsx or CSV.")
    )


def _too_intricate() -> Refusal:
    return Refusal(
        gettext_noop(
            "This workbook has too many cells or styles, empty ones included. "
            "Copy the list into a new workbook, or save it as CSV."
        )
    )
