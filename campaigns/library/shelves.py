"""How a kind of library entry is shown and edited. A shelf gives it the library's screens."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic

from django_stubs_ext import StrOrPromise

from campaigns.core.forms.values import SpecForm
from campaigns.core.viewer import GONE, Viewer
from campaigns.library.kinds import Kind, S
from campaigns.rules.cards import Card
from campaigns.rules.refusals import NotFound


@dataclass(frozen=True, eq=False)
class Shelf(Generic[S]):
    kind: Kind[S]
    form: type[SpecForm[S]]
    card: Callable[[S, Viewer], Card]  # runs for a whole list: load through `viewer.once`
    new: StrOrPromise  # "New race"
    order: int = 50
    home: str = ""  # the route of a list of its own, which then stands in for the library's
    copy_of: Callable[[S], S] = lambda spec: spec  # leaves out what is true of the original alone


SHELVES: dict[str, Shelf[Any]] = {}


def shelve(shelf: Shelf[S]) -> Shelf[S]:
    SHELVES[shelf.kind.name] = shelf
    return shelf


def shelf_for(viewer: Viewer, name: str) -> Shelf[Any]:
    shelf = SHELVES.get(name)
    if shelf is None or (shelf.kind.secret and not viewer.is_gm):
        raise NotFound(GONE)
    return shelf
