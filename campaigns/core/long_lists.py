"""A list that may grow without end. A page gets its beginning, and searches it on the server."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from campaigns.rules.matching import Wanted

T = TypeVar("T")

STEP = 100  # rows at first, and for each "Show more"
WHOLE_MENU = 150  # options; a menu with more gets a search box, and only its first
MENU_START = 30
LONGEST_SEARCH = 60  # letters, so that it fits in a region's address


@dataclass(frozen=True, slots=True)
class Cut(Generic[T]):
    rows: Sequence[T]
    more: int
    longer: str  # the key of the region that shows more


@dataclass(frozen=True, slots=True)
class Window:
    """The part of a list that a page asks for, as a region's key: `of~steps~words`."""

    of: str = ""
    steps: int = 1
    wanted: Wanted = Wanted()  # noqa: RUF009 (frozen)

    @staticmethod
    def at(key: str) -> "Window":
        of, steps, words = [*key.split("~", 2), "", ""][:3]
        times = int(steps) if steps.isdecimal() and len(steps) < 4 else 1
        return Window(of, max(1, times), Wanted.typed(words))

    @property
    def key(self) -> str:
        return f"{self.of}~{self.steps}~{' '.join(self.wanted.words)[:LONGEST_SEARCH]}"

    def cut(self, rows: Sequence[T], text_of: Callable[[T], str], step: int = STEP) -> Cut[T]:
        found = [one for one in rows if self.wanted.found_in(text_of(one))] if self.wanted else rows
        shown = found[: self.steps * step]
        return Cut(shown, len(found) - len(shown), replace(self, steps=self.steps + 1).key)


def menu_of(options: Sequence[T]) -> tuple[Sequence[T], bool]:
    """Returns what a menu starts with, and whether the rest must be searched for."""
    is_long = len(options) > WHOLE_MENU
    return options[:MENU_START] if is_long else options, is_long
