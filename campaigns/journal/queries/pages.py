"""The whole journal, a page at a time, narrowed by words, character and topic."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from django.db.models import QuerySet

from campaigns.core.hooks import Hook
from campaigns.core.viewer import Viewer
from campaigns.journal.lines import WORDINGS, lines_of, read_fact
from campaigns.journal.models import Entry
from campaigns.journal.queries.entries import ShownEntry, show, undoable, visible_entries
from campaigns.live.regions import Audience, region
from campaigns.rules.facts import Who, mentioned
from campaigns.rules.matching import Wanted
from campaigns.rules.names import Key
from campaigns.rules.stored import Stored

PAGE = 40
FIRST_BATCH, LARGEST_BATCH = 64, 2048

# Each yields the characters by whom this viewer may filter.
cast: Hook[Callable[[Viewer], Iterable[Who]]] = Hook()


@dataclass(frozen=True, slots=True)
class Sieve:
    wanted: Wanted = field(default_factory=Wanted)
    about: Key = ""
    topic: str = ""

    def __bool__(self) -> bool:
        return bool(self.wanted or self.about or self.topic)

    def narrow(self, entries: QuerySet[Entry]) -> QuerySet[Entry]:
        """Only rules entries out, since these columns are drawn from secret facts too."""
        if self.about:
            entries = entries.filter(about__contains=[self.about])
        if self.topic:
            entries = entries.filter(topics__contains=[self.topic])
        for word in self.wanted.words:
            entries = entries.filter(words__contains=word)
        return entries

    def passes(self, viewer: Viewer, facts: list[Stored]) -> bool:
        """Says whether the lines that this viewer reads of an entry match."""
        fitting = [stored for stored in facts if self._fits(stored)]
        lines = list(lines_of(fitting, viewer.reader, viewer.member_key))
        return bool(lines) and self.wanted.found_in(" ".join(line.text for line in lines))

    def _fits(self, stored: Stored) -> bool:
        if self.topic and WORDINGS[stored["kind"]].topic != self.topic:
            return False
        return not self.about or any(who.key == self.about for who in mentioned(read_fact(stored)))


@dataclass(frozen=True, slots=True)
class JournalPage:
    entries: list[ShownEntry]
    older: int | None  # the number with which the next page begins


def journal_page(
    viewer: Viewer, sieve: Sieve, upto: int | None = None, size: int = PAGE
) -> JournalPage:
    rows = latest_first(sieve.narrow(visible_entries(viewer)), "facts", upto=upto)
    passing = (number for number, facts in rows if sieve.passes(viewer, facts))
    numbers = list(islice(passing, size + 1))
    entries = show(viewer, visible_entries(viewer).filter(number__in=numbers[:size]), size)
    return JournalPage(entries, numbers[size] if len(numbers) > size else None)


def latest_first(
    entries: QuerySet[Entry], *columns: str, upto: int | None = None
) -> Iterator[tuple[Any, ...]]:
    """Yields each number with these columns. Batches go by number, so none is slow to reach."""
    size = FIRST_BATCH
    while True:
        rest = entries if upto is None else entries.filter(number__lte=upto)
        batch = list(rest.order_by("-number").values_list("number", *columns)[:size])
        yield from batch
        if len(batch) < size:
            return
        upto, size = batch[-1][0] - 1, min(4 * size, LARGEST_BATCH)


@region("journal_page", "campaigns/journal/page.html#entries", Audience.PERSONAL)
def _first_page(viewer: Viewer, key: Key) -> dict[str, Any]:
    """Returns the first page. It is redrawn after every action, so it uses cached entries only."""
    entries = show(viewer, visible_entries(viewer), PAGE)
    older = entries[-1].number - 1 if entries else 0
    more = visible_entries(viewer).filter(number__lte=older).exists()
    return {
        "entries": entries,
        "undoable": undoable(viewer),
        "older": f"?upto={older}" if more else "",
    }
