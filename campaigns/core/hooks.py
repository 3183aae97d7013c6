"""How a lower app calls a higher one without importing it. Each app's `ready.py` fills them."""

from bisect import insort
from collections.abc import Iterator
from typing import Generic, TypeVar

T = TypeVar("T")


class Hook(Generic[T]):
    """Holds what has been registered for one purpose, in the order asked for."""

    def __init__(self) -> None:
        self._registered: list[tuple[int, T]] = []

    def add(self, item: T, order: int = 50) -> None:
        insort(self._registered, (order, item), key=lambda pair: pair[0])

    def __iter__(self) -> Iterator[T]:
        return (item for _, item in self._registered)
