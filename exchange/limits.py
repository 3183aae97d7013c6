"""How much a server reads of a file that anyone may have made."""

import sys
from dataclasses import dataclass

from campaigns.core.disk import MB
from campaigns.rules.refusals import gettext_noop


@dataclass(frozen=True, slots=True)
class Limits:
    """Limits unpacked sizes and counts. A record is a row, an entry or a character's file."""

    size: int = sys.maxsize
    text: int = sys.maxsize
    files: int = sys.maxsize
    rows: int = sys.maxsize
    entries: int = sys.maxsize
    record: int = sys.maxsize
    values: int = sys.maxsize  # in one record: each takes far more memory than its few letters
    refusal: str = gettext_noop(
        "This archive is too large to upload: the limits are %(whole)s MB, %(text)s MB of "
        "text, %(files)s files, %(rows)s records of %(record)s MB and %(entries)s journal "
        "entries. The host can import it with the command import_campaign."
    )

    def admits(self, record: str) -> bool:
        """Says whether this JSON is small enough to parse."""
        if len(record) > self.record:
            return False
        if len(record) <= self.values:
            return True
        plain = record.replace("\\\\", "").replace('\\"', "")
        if plain.count('"') > 2 * self.values:
            return False
        between_strings = "".join(plain.split('"')[::2])
        return sum(map(between_strings.count, ",[{")) <= self.values


# A sheet with every thing, skill, trait and effect that it may hold, each described in Russian at
# the greatest length, is a record of 29 MB.
UPLOAD = Limits(
    size=1000 * MB,
    text=400 * MB,
    files=50_000,
    rows=300_000,
    entries=500_000,
    record=40 * MB,
    values=2_000_000,
)

ADVENTURE = Limits(
    size=100 * MB,
    text=20 * MB,
    files=2000,
    record=20 * MB,
    values=1_000_000,
    refusal=gettext_noop(
        "An adventure's file holds up to %(whole)s MB, with %(text)s MB of text and %(files)s "
        "pictures. Split it in two, or leave out some pictures."
    ),
)

# Play puts no bound on a campaign as a whole, so the host must be able to import any.
UNLIMITED = Limits()
