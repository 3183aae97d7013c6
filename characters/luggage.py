"""What higher apps add to a character's file, such as its spells."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any, Generic, TypeVar

from campaigns.actions.act import Act
from campaigns.queries.viewer import Viewer
from campaigns.rules.cards import Detail
from campaigns.rules.stored import Codec
from characters.models.sheet import Sheet

T = TypeVar("T")


class Luggage(ABC, Generic[T]):
    name: str
    codec: Codec[T]

    @abstractmethod
    def pack(self, viewer: Viewer, row: Sheet) -> T | None:
        """Only what this viewer may see, and no key."""

    @abstractmethod
    def declare(self, viewer: Viewer, packed: T) -> Iterable[Detail]:
        """All of it in words, since the GM approves what is declared."""

    @abstractmethod
    def unpack(self, act: Act, row: Sheet, packed: T) -> None: ...


LUGGAGE: dict[str, Luggage[Any]] = {}


def allow_luggage(luggage: Luggage[Any]) -> None:
    LUGGAGE[luggage.name] = luggage
