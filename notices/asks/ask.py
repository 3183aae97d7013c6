"""Something that waits for a person, put as a message with buttons."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from campaigns.core.act import Intent
from campaigns.journal.models import Entry
from notices.links.models import Concern

Choice: TypeAlias = dict[str, Any]
"""What the taps so far have chosen, as JSON. With `GO` in it, the tap acts."""

GO = "go"


class Button(NamedTuple):
    label: str
    choice: Choice


class Menu(NamedTuple):
    text: str
    rows: Sequence[Sequence[Button]] = ()


@dataclass(frozen=True, slots=True)
class Ask:
    """`mark` changes with anything that a button rests on, so an old one finds no `Ask`."""

    mark: str
    concern: Concern
    menu: Callable[[Choice], Menu]
    act: Callable[[Intent, Choice], Entry] | None = None


def acting(label: str, **choice: Any) -> Button:
    return Button(label, choice | {GO: True})


def column(buttons: Iterable[Button]) -> list[list[Button]]:
    return [[button] for button in buttons]


def in_rows(buttons: Sequence[Button], across: int) -> list[list[Button]]:
    return [list(buttons[at : at + across]) for at in range(0, len(buttons), across)]


def simple(
    mark: str, concern: Concern, text: str, *deeds: tuple[str, Callable[[Intent], Entry]]
) -> Ask:
    """Returns an ask whose every button acts at once."""
    rows = column(acting(label, at=at) for at, (label, _deed) in enumerate(deeds))
    return Ask(mark, concern, lambda _: Menu(text, rows), lambda by, one: deeds[one["at"]][1](by))


def calling(action: Callable[..., Entry], *args: Any, **kwargs: Any) -> Callable[[Intent], Entry]:
    return lambda by: action(by, *args, **kwargs)
