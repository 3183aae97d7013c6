"""Names as people type them, and keys as programs use them."""

import re
import secrets
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import count
from typing import Annotated, TypeAlias

from pydantic import StringConstraints

MAX_NAME = 80
MAX_TEXT = 20_000

Key: TypeAlias = str
"""Names a record within its campaign: in addresses, forms, stored JSON and archives."""

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_NAME)]
OptionalName = Annotated[str, StringConstraints(strip_whitespace=True, max_length=MAX_NAME)]
Text = Annotated[str, StringConstraints(max_length=MAX_TEXT)]

DIRECTION_MARKS = "\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069"

_INVISIBLE = re.compile(f"[{DIRECTION_MARKS}\u00ad\u200b\u2060\ufeff]")
_JOINERS = "\u200c\u200d"  # unseen too, but emoji and some scripts are spelt with them
# Phones put their own marks in place of the plain ones, unasked.
_PLAIN = {
    **dict.fromkeys("‘’‚‛ʼʹ′`´", "'"),
    **dict.fromkeys("“”„‟«»″", '"'),
    **dict.fromkeys("‐‑‒–—―−", "-"),
    **dict.fromkeys(_JOINERS, ""),
    "…": "...",
    "ё": "е",
}
_VARIANT = re.compile(f"[{''.join(_PLAIN)}]")


def new_key() -> Key:
    """Returns a random key, which tells nothing of the records that its reader cannot see."""
    return secrets.token_hex(6)


def tidy(name: str) -> str:
    """Returns the name as it is kept: singly spaced, and with nothing invisible in it."""
    if name.isascii():
        return " ".join(name.split())
    words = unicodedata.normalize("NFC", _INVISIBLE.sub("", name)).split()
    return " ".join(filter(None, (word.strip(_JOINERS) for word in words)))


def fold(name: str) -> str:
    """Returns the form in which names are compared and sorted, ignoring case, marks and е/ё.

    Accounts, the library and sheets store it, so a change here needs a migration.
    """
    return _VARIANT.sub(lambda found: _PLAIN[found[0]], tidy(name).casefold())


def spelling(name: str) -> str:
    """Returns a stricter form than `fold`, which tells apart the names that release 1.0 did."""
    return " ".join(unicodedata.normalize("NFC", name).split()).casefold().replace("ё", "е")


def numbered(name: str, number: int) -> str:
    """Returns a name such as "Wolf 2", shortened if need be to fit the limit on names."""
    ending = f" {number}"
    return name[: MAX_NAME - len(ending)] + ending


def free_name(name: str, taken: Iterable[str]) -> str:
    """Returns the name, numbered if it is one of those taken."""
    folded = {"", *map(fold, taken)}
    tried = (name if number == 1 else numbered(name, number).strip() for number in count(1))
    return next(one for one in tried if fold(one) not in folded)


def told_apart(names: Sequence[str]) -> list[str]:
    """Returns the names with each one numbered that repeats an earlier one."""
    taken, numbers = {*map(fold, names)}, dict[str, int]()
    apart = []
    for name in names:
        folded, free = fold(name), name
        if folded in numbers:
            while fold(free) in taken:
                numbers[folded] += 1
                free = numbered(name, numbers[folded])
            taken.add(fold(free))
        numbers.setdefault(folded, 1)
        apart.append(free)
    return apart
