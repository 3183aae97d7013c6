"""What a process already knows of a campaign, so that nothing is read twice.

Every write raises the campaign's number under its lock. What was read at a number therefore holds
for as long as the campaign has that number, and past any action that wrote nothing it rests on.
"""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from threading import Lock
from typing import Any, TypeAlias, TypeVar

from django.db.models import Model

from campaigns.core.models import Campaign, Record
from campaigns.journal.models import Entry
from campaigns.live.grounds import Ground, Grounds, Written, columns_of, grounds_of, moves

Load = TypeVar("Load", bound=Callable[..., Any])
Loaded: TypeAlias = dict[Hashable, Any]

MOST_CAMPAIGNS = 128  # that are known at once; the one that was quiet longest is forgotten

# By campaign: the latest number that was seen, and results of `viewer.once` that hold at it.
_latest: OrderedDict[int, tuple[int, Loaded]] = OrderedDict()
_changing = Lock()
# For each load that may outlast an action: what it rests on, and whether only while it is empty.
_LASTING: dict[object, tuple[Grounds, bool]] = {}
# For each load of the journal's end: how a new entry joins it.
_GROWING: dict[Hashable, Callable[[Any, Entry], Any]] = {}


def usually_empty(model: type[Record], *columns: str) -> Callable[[Load], Load]:
    """Marks a load for `viewer.once` that every screen asks for, and that seldom finds a row.

    Once it has found none, it is not run again until an action writes to the table, or to these
    columns if any are named. Its filter may therefore depend on nothing else.
    """
    return _marking((columns_of(model, *columns),), only_empty=True)


def resting_on(*parts: type[Model] | Ground) -> Callable[[Load], Load]:
    """Marks a load for `viewer.once` whose result is kept until an action writes to these.

    Many requests then share the result, so nothing may change it.
    """
    return _marking(grounds_of(parts), only_empty=False)


def growing_by(join: Callable[[Any, Entry], Any]) -> Callable[[Load], Load]:
    """Marks a load of the journal, whose kept result becomes `join(result, entry)` at each entry.

    It is read again only after an action that may have changed an earlier entry.
    """

    def register(load: Load) -> Load:
        _GROWING[load, ()] = join
        return resting_on(Entry)(load)

    return register


def _marking(grounds: Grounds, *, only_empty: bool) -> Callable[[Load], Load]:
    def register(load: Load) -> Load:
        _LASTING[load] = grounds, only_empty
        return load

    return register


@dataclass(frozen=True, slots=True)
class Handover:
    """What an action holds of the moment that it made, and what it wrote."""

    entry: Entry
    loaded: Loaded
    written: Written


def recall(campaign: Campaign) -> Loaded:
    """Returns what is known at the campaign's number, to start a `Viewer.loaded` with."""
    return _at(campaign.pk, campaign.number)


def remember(campaign: Campaign, loaded: Loaded) -> None:
    """Keeps the lasting results of loads that read the same snapshot as the campaign's row."""
    with _changing:
        if campaign.number >= _latest.get(campaign.pk, (0, {}))[0]:
            _keep(campaign.pk, campaign.number, recall(campaign) | lasting(loaded))


def advance(campaign: int, action: Handover) -> None:
    """Carries what is known over a committed action.

    It replaces what was known at any number, since a restored database turns the numbers back.
    """
    entry = action.entry
    unmoved = lasting(_at(campaign, entry.number - 1), action.written)
    grown = {name: join(unmoved[name], entry) for name, join in _GROWING.items() if name in unmoved}
    with _changing:
        _keep(campaign, entry.number, unmoved | grown | action.loaded)


def lasting(loaded: Loaded, written: Written = ()) -> Loaded:
    """Returns the results that may be kept, and that still hold once this has been written."""
    return {
        name: found
        for name, found in loaded.items()
        if isinstance(name, tuple) and (mark := _LASTING.get(name[0]))
        if not (mark[1] and found) and not moves(written, mark[0])
    }


def _keep(campaign: int, number: int, loaded: Loaded) -> None:
    _latest[campaign] = number, loaded
    _latest.move_to_end(campaign)
    if len(_latest) > MOST_CAMPAIGNS:
        _latest.popitem(last=False)


def _at(campaign: int, number: int) -> Loaded:
    known_at, loaded = _latest.get(campaign, (0, {}))
    return dict(loaded) if known_at == number else {}
