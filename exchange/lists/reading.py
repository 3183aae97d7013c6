"""The one entrance for every file: it tells the layout from the content, not from the name."""

import math
import re
from pathlib import Path

from campaigns.core.heavy_work import heavy_work
from campaigns.rules.refusals import Refusal, gettext_noop
from combat.rules.creatures import CreatureSpec
from exchange.lists import limits
from exchange.lists.readers import grids
from exchange.lists.readers.blocks import blocks_in
from exchange.lists.readers.encodings import decode, likely_encodings
from exchange.lists.readers.json_lists import read_json
from exchange.lists.readers.stat_blocks import read_block
from exchange.lists.readers.tables import read_grids
from exchange.lists.records import Found, Reading, as_classic, remark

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
    reading.records = _with_one_kind_of_ac(reading.records)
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
    text = _FENCE.sub("", text).replace("\N{NO-BREAK SPACE}", " ")
    opening = "".join(text.lstrip()[:1000].split())
    if not opening:
        return
    if opening.startswith(('{"', "{}", "[{", "[[", "[]")):
        read_json(text, reading)
        return
    # A stat block may hold a table of its own, which has no column of names.
    separator, has_names = grids.separator_of(text)
    if blocks := [] if has_names else blocks_in(text):
        for block in blocks:
            reading.add(read_block(block))
    elif separator:
        read_grids([grids.from_text(text, separator)], reading)
    else:
        raise Refusal(
            gettext_noop(
                "This is in no layout that is read. A table needs a header that names its columns, "
                "such as name, hp and ac, and a stat block needs its armour class."
            )
        )


def _with_one_kind_of_ac(records: list[Found]) -> list[Found]:
    """One negative AC shows that the whole file's is classic."""
    doubtful = (one.spec for one in records if not one.ac_is_certain)
    least = min((spec.ac for spec in doubtful if isinstance(spec, CreatureSpec)), default=0)
    return [as_classic(one, f"AC {least}") for one in records] if least < 0 else records
