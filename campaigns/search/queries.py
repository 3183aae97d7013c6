"""Whatever a viewer may find by searching, or reach by a [[link]] from a page of the world."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from heapq import nsmallest

from django_stubs_ext import StrOrPromise

from campaigns.core.hooks import Hook
from campaigns.core.viewer import Viewer
from campaigns.rules.matching import Wanted, letters_of, words_in
from campaigns.rules.names import fold, spelling

MOST_FOUND = 40


@dataclass(frozen=True)
class Findable:
    """Describes a target. Its `text` is quoted, so it holds only what the viewer may read."""

    name: str
    url: str
    kind: StrOrPromise
    icon: str
    text: str = ""
    secret: bool = False  # marks, for the GM, what players cannot find
    former_names: tuple[str, ...] = ()
    adventure: int | None = None  # the id of the one that it is a page of

    def may_match(self, wanted: Wanted) -> bool:
        """Rules most out quickly, since the findables of a large campaign are kept."""
        return wanted.is_among(self._letters)

    @cached_property
    def _letters(self) -> str:
        return letters_of(self.name, self.text)


@dataclass(frozen=True, slots=True)
class SearchHit:
    item: Findable
    excerpt: str


# Each yields all of its kind that the viewer may see. Of two with one name, a link means the first.
findables: Hook[Callable[[Viewer], Iterable[Findable]]] = Hook()


def search(viewer: Viewer, wanted: Wanted) -> list[SearchHit]:
    """Returns what matches, the closest first."""
    if not wanted:
        return []
    found = (item for item in _everything(viewer) if item.may_match(wanted))
    ranked = [(rank, item) for item in found if (rank := _rank(item, wanted)) is not None]
    closest = nsmallest(MOST_FOUND, ranked, key=lambda each: (each[0], fold(each[1].name)))
    return [SearchHit(item, wanted.excerpt(item.text)) for _closeness, item in closest]


def link_finder(viewer: Viewer, scope: int | None = None) -> Callable[[str], Findable | None]:
    """Returns a function that finds a link's target, even by a former name that is still free.

    Of two with one name, a link that is spelt as only one of them means that one.
    The pages of the adventure `scope` come first, and those of other adventures last.
    """
    tiers: tuple[list[Findable], ...] = [], [], []
    for item in _everything(viewer):
        tiers[1 if item.adventure is None else 0 if item.adventure == scope else 2].append(item)
    finders = [_finder(tier) for tier in tiers]
    return lambda name: next(filter(None, (find(name) for find in finders)), None)


def _finder(items: list[Findable]) -> Callable[[str], Findable | None]:
    last_first = items[::-1]
    named = [(name, item) for item in last_first for name in item.former_names]
    named += [(item.name, item) for item in last_first]
    spelt, folded = ({form(name): item for name, item in named} for form in (spelling, fold))
    return lambda name: spelt.get(spelling(name)) or folded.get(fold(name))


def _everything(viewer: Viewer) -> Iterator[Findable]:
    return (item for source in findables for item in source(viewer))


def _rank(item: Findable, wanted: Wanted) -> int | None:
    if wanted.found_in(item.name):
        words = words_in(item.name)
        if tuple(words) == wanted.words:
            return 0
        return 1 if any(word.startswith(wanted.words[0]) for word in words) else 2
    if wanted.sounds_like(item.name):
        return 3
    return 4 if wanted.found_in(f"{item.name} {item.text}") else None
