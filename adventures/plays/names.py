"""What the names in a GM's text mean. However many there are, they cost the same queries."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property

from campaigns.core.models import Campaign
from campaigns.core.viewer import Viewer
from campaigns.library.models import LibraryEntry
from campaigns.live.cache import resting_on
from campaigns.rules.names import Key, fold, spelling
from campaigns.search.queries import Findable, link_finder
from campaigns.world.models import Page
from campaigns.world.queries import page_titles
from characters.trade.models import Merchant


@dataclass(frozen=True, slots=True)
class NamedEntry:
    kind: str
    key: Key
    name: str
    archived: bool


class Names:
    """Looks names up for a GM, from the page that holds the text, if a page does."""

    def __init__(self, viewer: Viewer, page: Page | None) -> None:
        self.viewer = viewer
        self.scope = page.scope if page else None

    def page_named(self, name: str) -> Page | None:
        """Looks in the text's own adventure, and then outside all adventures."""
        found = self._pages.get(fold(name), [])
        return min(
            found,
            key=lambda page: (page.adventure_id is None, spelling(page.name) != spelling(name)),
            default=None,
        )

    def merchant(self, name: str) -> Key | None:
        return self.viewer.once(_merchants).get(fold(name))

    def entry(self, name: str, kinds: Iterable[str]) -> NamedEntry | None:
        """Returns the library's entry of this name and the first of these kinds to have one."""
        named = self.viewer.once(_entries).get(fold(name), {})
        found = [named[kind] for kind in kinds if kind in named]
        return min(found, key=lambda entry: entry.archived, default=None)

    @cached_property
    def anything(self) -> Callable[[str], Findable | None]:
        """Finds whatever a link may lead to. It reads every text, so it is asked last."""
        return link_finder(self.viewer, self.scope)

    @cached_property
    def _pages(self) -> dict[str, list[Page]]:
        near = [one for one in page_titles(self.viewer) if one.adventure_id in (None, self.scope)]
        found: dict[str, list[Page]] = {}
        for page in near:
            found.setdefault(fold(page.name), []).append(page)
        for page in near:
            for former in page.former_names:
                found.setdefault(fold(former), [page])
        return found


def _merchants(campaign: Campaign) -> dict[str, Key]:
    rows = Merchant.objects.filter(campaign=campaign).order_by("-pk").values_list("name", "key")
    return {fold(name): key for name, key in rows}


@resting_on(LibraryEntry)
def _entries(campaign: Campaign) -> dict[str, dict[str, NamedEntry]]:
    rows = LibraryEntry.objects.filter(campaign=campaign)
    found: dict[str, dict[str, NamedEntry]] = {}
    for row in rows.values_list("folded", "kind", "key", "name", "archived"):
        found.setdefault(row[0], {})[row[1]] = NamedEntry(*row[1:])
    return found
