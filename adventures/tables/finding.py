"""Finds the tables of a campaign's pages, whoever may read them."""

import re
from collections.abc import Iterator
from functools import cached_property, lru_cache

from adventures.rules.rolling import Placed
from adventures.rules.tables import RollTable, tables_in
from campaigns.core.markup import to_plain
from campaigns.core.models import Campaign
from campaigns.core.prose import fingerprint
from campaigns.rules.dice import BadDice, Dice
from campaigns.rules.names import MAX_NAME, Key, fold
from campaigns.world.models import Page, PageKind

_CALL = re.compile(r"(?:(?<![\w+-])(\d*[dкд]\d+(?:[-+]\d+)?|\d+) ?[×xх]? ?)?\[\[([^\[\]|\n]+)")
_tables_in = lru_cache(maxsize=512)(tables_in)


def mark_of(table: RollTable) -> str:
    """Names a table within its page by what it holds, so an edit above it does not move it."""
    return fingerprint(repr((str(table.dice), table.rows)))


def tables_of(page: Page) -> list[Placed]:
    """Returns a page's tables. Only a table's own page lends its name, as a scene's is secret."""
    found = [*_tables_in(page.text), *_tables_in(page.secret)]
    names = [to_plain(f"# {table.title}")[:MAX_NAME] if table.title else "" for table in found]
    if page.kind == PageKind.TABLE:
        names = [name if at and name else page.name for at, name in enumerate(names)]
    return [Placed(table, page.key, name) for table, name in zip(found, names, strict=True)]


class TableFinder:
    """Reads the pages of tables once, and only if it is asked for one."""

    def __init__(self, campaign: Campaign, *others: Page) -> None:
        self._campaign, self._others = campaign, others

    @cached_property
    def pages(self) -> dict[Key, Page]:
        found = Page.objects.filter(campaign=self._campaign, kind=PageKind.TABLE).order_by("pk")
        return {page.key: page for page in found}

    def of_page(self, key: Key) -> Placed | None:
        return next(iter(tables_of(self.pages[key])), None) if key in self.pages else None

    def named(self, name: str, scope: int | None, *, anywhere: bool = False) -> Placed | None:
        """Looks in the adventure `scope`, then outside all, and then maybe in the others."""
        pages = self._by_name.get(fold(name), [])
        near = [page for tier in (scope, None) for page in pages if page.adventure_id == tier]
        return next((self.of_page(page.key) for page in near + pages * anywhere), None)

    def calls(self, one: Placed, text: str) -> Iterator[tuple[Dice | None, Placed]]:
        """Yields the tables that a row links to, each with the number or dice before its link."""
        for count, name in _CALL.findall(text):
            page = next((p for p in self._others if p.key == one.page), None)
            if further := self.named(name.rstrip("\\"), (page or self.pages[one.page]).scope):
                try:
                    yield Dice.parse(count) if count else None, further
                except BadDice:
                    yield None, further

    @cached_property
    def _by_name(self) -> dict[str, list[Page]]:
        named = [(page.name, page) for page in self.pages.values()]
        named += [(name, page) for page in self.pages.values() for name in page.former_names]
        found: dict[str, list[Page]] = {}
        for name, page in named:
            found.setdefault(fold(name), []).append(page)
        return found
