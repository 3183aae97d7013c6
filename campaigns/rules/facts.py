"""What the rules report and the journal keeps: data, worded only when it is read."""

from collections.abc import Iterator
from dataclasses import dataclass, fields, is_dataclass
from enum import StrEnum

from campaigns.rules.names import Key


class Secrecy(StrEnum):
    """Says how much players may know of someone. The GM always knows everything."""

    OPEN = "open"
    WORDS = "words"  # the name, and health in words
    NAME = "name"  # the name alone
    HIDDEN = "hidden"  # not even that they exist


@dataclass(frozen=True, slots=True)
class Who:
    """Names a character or creature as it was called and known when the fact happened."""

    key: Key
    name: str
    secrecy: Secrecy = Secrecy.OPEN


@dataclass(frozen=True, slots=True)
class Fact:
    """Records one thing that happened. Subclasses are frozen dataclasses of plain values."""

    @property
    def is_secret(self) -> bool:
        """Tells whether it is for the GM alone, whomever it names."""
        return False


def mentioned(value: object) -> Iterator[Who]:
    """Yields everyone who is named anywhere inside a fact."""
    if isinstance(value, Who):
        yield value
    elif isinstance(value, tuple):
        for part in value:
            yield from mentioned(part)
    elif is_dataclass(value):
        for field in fields(value):
            yield from mentioned(getattr(value, field.name))
