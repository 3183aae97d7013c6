"""The one entrance for every file: it tells the layout from the content, not from the name."""

import math
import re
from pathlib import Path

from campaigns.core.heavy_work import heavy_work
from campaigns.rules.refusals import Refusal, gettext_noop
from exchange.lists import limits
from exchange.lists.readers import grids
from exchange.lists.readers.encodings import decode, likely_encodings
from exchange.lists.readers.srd import read_srd
from exchange.lists.readers.stat_blocks import has_stat_blocks, read_stat_blocks
from exchange.lists.readers.tables import NO_HEADER, read_grids
from exchange.lists.records import Reading, remark

_TRIED = 4000  # bytes
_ZIP = b"PK\x03\x04"
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"
_FENCE = re.compile(r"\A\s{0,9}```\w*$|^```\s{0,9}\Z", re.MULTILINE)  # around text from a chat


@heavy_work
def read(content: bytes, encoding: str = "") -> Reading:
    """Reads a file's records, or raises a `Refusal` if the file as a whole cannot be used."""
    limits.check_size(len(content))
    reading = Reading()
    if content.startswith(_OLD_EXCEL):
        raise Refusal(
            gettext_noop("This is an old xls workbook, or has a password. Save it as xlsx.")
        )
    if content.startswith(_ZIP):
        read_grids(grids.from_workbook(content), reading)
    else:
        chosen = encoding or _guess_encoding(content)
        _read_text(decode(content, chosen, reading), reading)
        if not encoding and not chosen.startswith("utf"):
            guessed = gettext_noop("The encoding was guessed as %(encoding)s. Check the names.")
            reading.warnings.append(remark(guessed, encoding=reading.encoding))
    if not (reading.records or reading.faults):
        raise Refusal(gettext_noop("There are no records in this."))
    limits.check_count(len(reading.records) + len(reading.faults))
    return reading


def read_file(path: Path, encoding: str = "") -> Reading:
    try:
        with path.open("rb") as file:
            content = file.read(limits.MAX_BYTES + 1)
    except OSError as error:
        raise Refusal(
            gettext_noop("%(file)s cannot be read: %(cause)s."), file=path, cause=error.strerror
        ) from error
    return read(content, encoding)


def _guess_encoding(content: bytes) -> str:
    """Picks the likely encoding with the fewest bad rows. chardet cannot judge a word or two."""

    def bad_rows(encoding: str) -> float:
        trial = Reading()
        try:
            _read_text(decode(content[:_TRIED], encoding, trial), trial)
        except Refusal:
            return math.inf
        return len(trial.faults)

    likely = likely_encodings(content)
    return min(likely, key=bad_rows) if len(likely) > 1 else likely[0]


def _read_text(text: str, reading: Reading) -> None:
    text = _FENCE.sub("", text)
    opening = "".join(text.lstrip()[:1000].split())
    if not opening:
        return
    if opening.startswith(('{"', "{}", "[{", "[[", "[]")):
        read_srd(text, reading)
    elif separator := grids.separator_of(text):
        read_grids([grids.from_text(text, separator)], reading)
    elif has_stat_blocks(text):
        read_stat_blocks(text, reading)
    else:
        raise Refusal(NO_HEADER)
