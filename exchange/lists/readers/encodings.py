"""Bytes into text, however the file was saved."""

import re

import chardet

from campaigns.rules.refusals import Refusal, gettext_noop
from exchange.lists.records import Reading, remark

# Python's name for each encoding that a file may have, and the name that people know it by.
ENCODINGS = {
    "utf-8": "UTF-8",
    "cp1251": "Windows-1251",
    "cp1252": "Windows-1252",
    "koi8-r": "KOI8-R",
    "cp866": "DOS 866",
    "mac-cyrillic": "Mac Cyrillic",
    "utf-16": "UTF-16",
    "utf-16-le": "UTF-16 LE",
    "utf-16-be": "UTF-16 BE",
    "utf-32": "UTF-32",
}
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f]")
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u2060\x1a"))
# What UTF-8 looks like after a program took it for Windows-1252 or Windows-1251.
_GARBLED = re.compile(r"[ÐÑ][^\x00-\x7f][ÐÑ]|â€|Ã[\xa0-\xbf]|Р[°µѕё]Р|вЂ")


def decode(content: bytes, encoding: str, reading: Reading) -> str:
    """Returns the text with plain line feeds, and notes its encoding in the reading."""
    reading.encoding = ENCODINGS[encoding]
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError as error:
        raise Refusal(
            gettext_noop(
                "The text near line %(line)s is not %(encoding)s. "
                "Name another encoding, or save the file again as UTF-8."
            ),
            line=content.count(b"\n", 0, error.start) + 1,
            encoding=reading.encoding,
        ) from error
    if _CONTROLS.search(text):
        raise Refusal(
            gettext_noop("This is not a text file or an xlsx workbook. Save it as CSV or xlsx.")
        )
    if "\ufffd" in text or _GARBLED.search(text):
        reading.warnings.append(
            remark(gettext_noop("Some letters look garbled by an earlier save. Check the names."))
        )
    return text.translate(_INVISIBLE).replace("\r\n", "\n").replace("\r", "\n")


def likely_encodings(content: bytes) -> list[str]:
    """Returns at least one encoding, the likeliest first."""
    found = chardet.detect_all(
        content,
        ignore_threshold=True,
        max_bytes=len(content) + 1,
        include_encodings=[*ENCODINGS, "utf-8-sig", "ascii"],
        compat_names=False,
    )
    return [one["encoding"] if one["encoding"] in ENCODINGS else "utf-8" for one in found]
