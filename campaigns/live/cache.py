"""What a process already knows of a campaign, so that a push need not read it again.

Every write raises the campaign's number under its lock. What was read at a number therefore holds
for as long as the campaign has that number.
"""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from campaigns.core.changes import Change
from campaigns.core.models import Campaign, Record

Load = TypeVar("Load", bound=Callable[[Campaign], list[Any]])

# For each such load, as `Viewer.loaded` names it: the label of its table, and the columns.
_FILTERS: dict[Hashable, tuple[str, frozenset[str]]] = {}


def usually_empty(model: type[Record], *columns: str) -> Callable[[Load], Load]:
    """Marks a load for `viewer.once` that every push asks for, and that seldom finds a row.

    Once it has found none, it is not run again until an action writes to the table, or to these
    columns if any are named. Its filter may therefore depend on nothing else.
    """

    def register(load: Load) -> Load:
        _FILTERS[load, ()] = model._meta.label_lower, frozenset(columns)
        return load

    return register


@dataclass(frozen=True, slots=True)
class Handover:
    """What an action holds of the moment that it made, and its writes if it listed them all."""

    number: int
    loaded: dict[Hashable, Any]
    written: Sequence[Change] | None

    def may_fill(self, load: Hashable) -> bool:
        label, columns = _FILTERS[load]
        return self.written is None or any(
            change["did"] != "change" or not columns or not columns.isdisjoint(change["before"])
            for change in self.written
            if change["model"] == label
        )


@dataclass(frozen=True, slots=True)
class CachedLoads:
    """Results of `viewer.once` that hold at one number of a campaign."""

    number: int = -1
    loaded: dict[Hashable, Any] = field(default_factory=dict)

    def at(self, number: int) -> dict[Hashable, Any]:
        return dict(self.loaded) if number == self.number else {}

    def empties(self) -> "CachedLoads":
        return CachedLoads(
            self.number, {load: [] for load in _FILTERS if self.loaded.get(load) == []}
        )

    def after(self, action: Handover) -> "CachedLoads":
        before = self.empties().at(action.number - 1)
        still_empty = {load: rows for load, rows in before.items() if not action.may_fill(load)}
        return CachedLoads(action.number, still_empty | action.loaded)
