"""What a process already knows of a campaign, so that a page or a push need not read it again.

Every write raises the campaign's number under its lock. What was read at a number therefore holds
for as long as the campaign has that number.
"""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias, TypeVar

from campaigns.core.changes import Change
from campaigns.core.models import Campaign, Record
from campaigns.rules.stored import Stored

Load = TypeVar("Load", bound=Callable[[Campaign], list[Any]])
Loaded: TypeAlias = dict[Hashable, Any]

# By campaign: the latest number that was seen, and results of `viewer.once` that hold at it.
_latest: dict[int, tuple[int, Loaded]] = {}
# For each usually empty load, as `Viewer.loaded` names it: the label of its table, and the columns.
_FILTERS: dict[Hashable, tuple[str, frozenset[str]]] = {}


def usually_empty(model: type[Record], *columns: str) -> Callable[[Load], Load]:
    """Marks a load for `viewer.once` that every screen asks for, and that seldom finds a row.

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
    loaded: Loaded
    written: Sequence[Change] | None
    facts: Sequence[Stored] = ()

    def may_fill(self, load: Hashable) -> bool:
        label, columns = _FILTERS[load]
        return self.written is None or any(
            change["did"] != "change" or not columns or not columns.isdisjoint(change["before"])
            for change in self.written
            if change["model"] == label
        )


def recall(campaign: Campaign) -> Loaded:
    """Returns what is known at the campaign's number, to start a `Viewer.loaded` with."""
    return _at(campaign.pk, campaign.number)


def remember(campaign: Campaign, loaded: Loaded) -> None:
    """Keeps the empty results of loads that read the same snapshot as the campaign's row."""
    number, _ = _latest.get(campaign.pk, (0, {}))
    if campaign.number >= number:
        _latest[campaign.pk] = campaign.number, empties(loaded)


def advance(campaign: int, action: Handover) -> None:
    """Carries what is known over a committed action."""
    before = empties(_at(campaign, action.number - 1))
    still_empty = {load: rows for load, rows in before.items() if not action.may_fill(load)}
    _latest[campaign] = action.number, still_empty | action.loaded


def empties(loaded: Loaded) -> Loaded:
    return {load: [] for load in _FILTERS if loaded.get(load) == []}


def _at(campaign: int, number: int) -> Loaded:
    known_at, loaded = _latest.get(campaign, (0, {}))
    return dict(loaded) if known_at == number else {}
