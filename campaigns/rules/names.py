"""Names as people type them, and keys as programs use them."""

import secrets
import unicodedata
from typing import Annotated, TypeAlias

from pydantic import StringConstraints

MAX_NAME = 80
MAX_TEXT = 20_000

Key: TypeAlias = str
"""Names a record within its campaign: in addresses, forms, stored JSON and archives."""

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_NAME)]
Text = Annotated[str, StringConstraints(max_length=MAX_TEXT)]


def new_key() -> Key:
    """Random, so that a key tells nothing of the records that its reader cannot see."""
    return secrets.token_hex(6)


def tidy(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).split())


def fold(name: str) -> str:
    """The form in which names are compared and sorted: whatever their case, spacing or е/ё."""
    return tidy(name).casefold().replace("ё", "е")


def numbered(name: str, number: int) -> str:
    """Such as "Wolf 2", cut so that it is still a name."""
    ending = f" {number}"
    return name[: MAX_NAME - len(ending)] + ending
