"""Bytes into text, however the file was saved."""

import codecs
import re

from campaigns.rules.refusals import Refusal, gettext_noop
from combat.exchange.records import Remark, remark

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_SAMPLE = 20_000
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f]")
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u2060\x1a"))
_RUSSIAN = re.compile(r"\b[А-ЯЁ]?[а-яё]{2,}\b|\b[А-ЯЁ]{2,}\b|\d[кдКД]\d")
_NOT_RUSSIAN = re.compile(r"[а-яё][А-ЯЁ]|[a-zA-Z][А-яёЁ]|[А-яёЁ][a-zA-Z]|[Ђ-Џђ-џҐґ®¤¦§©¬]")
# What UTF-8 looks like after a program took it for Windows-1252 or Windows-1251.
_GARBLED = re.compile(r"[ÐÑ][^\x00-\x7f][ÐÑ]|â€|Ã[\xa0-\xbf]|Р[°µѕё]Р|вЂ")


def decode(content: bytes, warnings: list[Remark]) -> str:
    """Lines end in a plain line feed."""
    encoding = _unicode_form(content) or _code_page(content[:_SAMPLE], warnings)
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError as error:
        raise Refusal(
            gettext_noop("The text is damaged near line %(line)s. Save the file again as UTF-8."),
            line=content.count(b"\n", 0, error.start) + 1,
        ) from error
    if _CONTROLS.search(text):
        raise Refusal(
            gettext_noop("This is not a text file or an xlsx workbook. Save it as CSV or xlsx.")
        )
    if "\ufffd" in text or _GARBLED.search(text):
        warnings.append(
            remark(gettext_noop("Some letters look garbled by an earlier save. Check the names."))
        )
    return text.translate(_INVISIBLE).replace("\r\n", "\n").replace("\r", "\n")


def _unicode_form(content: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return encoding
    # In UTF-16 every second byte of Latin text is 0, and of Cyrillic 4.
    sample = content[:_SAMPLE]
    for encoding, high in (("utf-16-le", sample[1::2]), ("utf-16-be", sample[::2])):
        if high.count(0) + high.count(4) > len(high) / 2:
            return encoding
    # A few bad bytes among many good letters are damage, not another encoding.
    lenient = content.decode("utf-8", "replace")
    bad = lenient.count("\ufffd")
    good = len(lenient) - len(lenient.encode("ascii", "ignore")) - bad
    return "utf-8" if good >= bad else None


def _code_page(sample: bytes, warnings: list[Remark]) -> str:
    """Detectors are unsure of a few short rows, so the two usual pages are tried first."""
    russian = sample.decode("cp1251", "replace")
    if len(_RUSSIAN.findall(russian)) > 2 * len(_NOT_RUSSIAN.findall(russian)):
        return "cp1251"
    if not re.search(rb"[\x80-\xff]{3}|[\x81\x8d\x8f\x90\x9d]", sample):
        return "cp1252"
    from charset_normalizer import from_bytes  # large, and seldom needed

    guess = from_bytes(sample, cp_isolation=["cp1251", "cp866", "koi8_r", "mac_cyrillic"]).best()
    encoding = guess.encoding if guess else "cp1251"
    warnings.append(
        remark(
            gettext_noop("The encoding was guessed as %(encoding)s. Check the names."),
            encoding=encoding,
        )
    )
    return encoding
