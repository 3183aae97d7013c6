"""Names, numbers and dice, as people type them and as spreadsheets save them."""

import re
import unicodedata
from datetime import date, timedelta
from decimal import Decimal

from campaigns.rules.dice import Dice
from campaigns.rules.names import MAX_NAME, tidy
from campaigns.rules.refusals import Refusal, gettext_noop
from characters.rules.sheet import LEAST_MORALE, MOST_MORALE
from exchange.lists.records import ImportNote, excerpt, remark

_MINUS = str.maketrans(dict.fromkeys("‐‑‒–—―−", "-"))
_BLANKS = {"", "-", "--", "n/a", "na", "none", "null", "nil", "нет"}
_UNITS = re.compile(r"^[$€£₽¤]|(?:[$€£₽¤]|gp|gold|coins?|xp|hp|mp|зм|мон\w*|ио|жо|руб|р)\.?$")
_WHOLE = re.compile(r"([0-9]+)(?:[.,]0{1,2}|[.,]0{4,})?")
_EXPONENT = re.compile(r"[0-9](?:[.,][0-9]+)?e\+?0?[0-9]")  # a narrow column shows 1.2E+03
_GROUPED = re.compile(r"([1-9][0-9]{0,2}([ ,.'’])[0-9]{3}(?:\2[0-9]{3})*)(?:(?!\2)[.,]0+)?")

_IN_GOLD = {
    "pp": "10",
    "ep": "0.5",
    "sp": "0.1",
    "cp": "0.01",
    "пм": "10",
    "см": "0.1",
    "мм": "0.01",
}
_SMALL_CHANGE = re.compile(
    rf"([0-9]{{1,6}}(?:[.,][0-9]{{1,2}})?) ?(gp|зм|{'|'.join(_IN_GOLD)}|)\.?"
)

_MONTHS = (
    *("jan янв", "feb фев", "mar мар", "apr апр", "may май мая", "jun июн"),
    *("jul июл", "aug авг", "sep сен", "oct окт", "nov ноя", "dec дек"),
)
_MONTH = {name: number for number, names in enumerate(_MONTHS, 1) for name in names.split()}
_TIME = r"(?:[ t]0?0:00(?::00)?)?"
_DAY_MONTH = re.compile(r"([0-9]{1,2})[-./ ]?([^\W\d]{3,9})\.?(?:[-./ ][0-9]{2,4})?")
_MONTH_DAY = re.compile(r"([^\W\d]{3,9})[-./ ]{0,2}([0-9]{1,2})(?:, [0-9]{4})?")
_YEAR_LAST = re.compile(rf"([0-9]{{1,2}})[./]([0-9]{{1,2}})[./](?:[0-9]{{2}}){{1,2}}{_TIME}")
_YEAR_FIRST = re.compile(rf"[0-9]{{4}}[-./]([0-9]{{1,2}})[-./]([0-9]{{1,2}}){_TIME}")
_SERIAL = re.compile(r"4[0-9]{4}")  # a date shown as a number: days since the day below
_DAY_ZERO = date(1899, 12, 30)

# The apostrophe by which a CSV file keeps a spreadsheet from working a text out.
_RISKY = r"[=+\-@\t\r]|[0-9][0-9 .,:/%+eE-]*$"
_NEEDS_GUARD = re.compile(rf"'*(?:{_RISKY})")
_GUARDED = re.compile(rf"'+(?:{_RISKY})")
_AS_FORMULA = re.compile(r'="([^"]*)"')


def guarded(text: str) -> str:
    return f"'{text}" if _NEEDS_GUARD.match(text) else text


def unguarded(text: str) -> str:
    if quoted := _AS_FORMULA.fullmatch(text):
        return quoted[1]
    return text[1:] if _GUARDED.match(text) else text


def plain(text: str) -> str:
    """Returns the text in lower case, with one spelling for each kind of space, dash and digit."""
    return " ".join(unicodedata.normalize("NFKC", text).translate(_MINUS).lower().split())


def is_blank(text: str) -> bool:
    return len(text) < 5 and plain(text) in _BLANKS


def name(text: str) -> str:
    tidied = tidy(text)
    if not tidied:
        raise Refusal(gettext_noop("A name is needed."))
    if len(tidied) > MAX_NAME:
        raise Refusal(gettext_noop("A name has at most %(most)s characters."), most=MAX_NAME)
    return tidied


def number(text: str, least: int, most: int, warnings: list[ImportNote]) -> int:
    if not text.strip():
        raise Refusal(gettext_noop("A number is needed."))
    spelled = _UNITS.sub("", plain(text[:60])).strip()
    digits = spelled[1:].strip() if spelled.startswith(("+", "-")) else spelled
    if _EXPONENT.fullmatch(digits):
        exact = Decimal(digits.replace(",", "."))
        digits = str(int(exact)) if exact == int(exact) else digits
    found = _GROUPED.fullmatch(digits) or _WHOLE.fullmatch(digits)
    if not found or len(text) > 60:
        raise Refusal(gettext_noop("“%(text)s” is not a whole number."), text=excerpt(text))
    value = int(re.sub("[^0-9]", "", found[1])) * (-1 if spelled.startswith("-") else 1)
    if not least <= value <= most:
        raise Refusal(
            gettext_noop("%(text)s is out of range: it must be from %(least)s to %(most)s."),
            text=excerpt(text),
            least=least,
            most=most,
        )
    if "." in found[1]:
        warnings.append(read_as(text, value))
    return value


def read_as(text: str, value: object) -> ImportNote:
    return remark(
        gettext_noop("“%(text)s” was read as %(value)s."), text=excerpt(text), value=str(value)
    )


def dice(text: str, warnings: list[ImportNote]) -> Dice:
    ends = _as_date(plain(text[:60]))
    if not ends:
        return Dice.parse(unicodedata.normalize("NFKC", text))
    restored = Dice.parse(f"{min(ends)}-{max(ends)}")
    warnings.append(
        remark(
            gettext_noop("The dice had turned into a date: “%(text)s” was read as %(dice)s."),
            text=excerpt(text),
            dice=str(restored),
        )
    )
    return restored


def _as_date(text: str) -> tuple[int, int] | None:
    """Returns the two numbers that were typed before a spreadsheet took them for a date."""
    if (found := _DAY_MONTH.fullmatch(text)) and found[2][:3] in _MONTH:
        return int(found[1]), _MONTH[found[2][:3]]
    if (found := _MONTH_DAY.fullmatch(text)) and found[1][:3] in _MONTH:
        return int(found[2]), _MONTH[found[1][:3]]
    if found := _YEAR_LAST.fullmatch(text) or _YEAR_FIRST.fullmatch(text):
        return int(found[1]), int(found[2])
    if _SERIAL.fullmatch(text):
        day = _DAY_ZERO + timedelta(days=int(text))
        return day.day, day.month
    return None


def morale(text: str, warnings: list[ImportNote]) -> int | None:
    """Returns a morale for 2d6. One for 2d10 or d100 becomes the one that holds as often."""
    found = re.match(r"([^\W\d][\w ]{0,20} ?\()?(\d{1,3})(%)?", plain(text[:60]))
    if not found:
        return None
    value = int(found[2])
    if found[3] or value > 20:
        holds = value / 100
    elif found[1] or value > MOST_MORALE:
        holds = _share_up_to(value, 10)
    else:
        return value if value >= LEAST_MORALE else None
    scale = range(LEAST_MORALE, MOST_MORALE + 1)
    nearest = min(scale, key=lambda one: abs(_share_up_to(one, 6) - holds))
    warnings.append(read_as(text, nearest))
    return nearest


def _share_up_to(total: int, sides: int) -> float:
    faces = range(1, sides + 1)
    return sum(one + other <= total for one in faces for other in faces) / sides**2


def price(text: str, most: int, warnings: list[ImportNote]) -> int:
    """Reads a price in gold. A fraction, or smaller coin, is rounded to at least one."""
    found = _SMALL_CHANGE.fullmatch(plain(text[:60]))
    try:
        return number(text, 0, most, warnings)
    except Refusal:
        if not found:
            raise
    exact = Decimal(found[1].replace(",", ".")) * Decimal(_IN_GOLD.get(found[2], "1"))
    rounded = min(most, max(1, round(exact))) if exact else 0
    warnings.append(read_as(text, rounded))
    return rounded
