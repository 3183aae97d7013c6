"""An evening of play in short. Evenings are told apart by the silence between them."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.utils import timezone

from campaigns.core.hooks import Hook
from campaigns.core.viewer import Viewer
from campaigns.journal.journal.talk import Said
from campaigns.journal.lines import Line, Topic, lines_of, read_fact
from campaigns.journal.models import Entry
from campaigns.journal.queries.entries import standing_entries
from campaigns.journal.queries.pages import latest_first
from campaigns.rules.facts import Fact

SILENCE = timedelta(hours=4)
MOST_ENTRIES = 5000  # past this, an evening is told in parts
MOST_HIGHLIGHTS = 80
LEAST_TALK = 3  # lines that make an evening; fewer are a word between two evenings
MOST_TALK = 12

# People do these between evenings too, so they are no sign of play.
_NOT_PLAY = {Topic.TABLE, Topic.TALK, Topic.APPROVAL, Topic.WORLD}


@dataclass(frozen=True, slots=True)
class Evening:
    first: int
    last: int
    began: datetime
    ended: datetime

    @property
    def goes_on(self) -> bool:
        return timezone.now() - self.ended < SILENCE


@dataclass(frozen=True, slots=True)
class RecapFigure:
    label: str
    value: str


@dataclass(frozen=True, slots=True)
class Recap:
    evening: Evening
    figures: list[RecapFigure]
    highlights: list[Line]
    talk: list[Line]  # the last of what was said aloud
    has_earlier: bool
    has_later: bool


# Each says whether a fact is worth retelling.
highlights: Hook[Callable[[Fact], bool]] = Hook()

# Each yields totals over the facts of which the viewer was told.
figures: Hook[Callable[[Viewer, list[Fact]], Iterable[RecapFigure]]] = Hook()


def recap(viewer: Viewer, upto: int | None = None) -> Recap | None:
    """Sums up an evening: by default the last that is over, which is wanted as the next begins."""
    played = _evenings(viewer, upto)
    evening, before = next(played, None), next(played, None)
    if evening is None:
        return None
    has_later = upto is not None and next(_evenings(viewer, None)).last > evening.last
    if upto is None and evening.goes_on and before:
        evening, before, has_later = before, next(played, None), True
    told = list(_told(viewer, evening))
    facts = [fact for fact, _ in told]
    return Recap(
        evening,
        [figure for count in figures for figure in count(viewer, facts)],
        [line for fact, line in told if any(ask(fact) for ask in highlights)][-MOST_HIGHLIGHTS:],
        [line for fact, line in told if isinstance(fact, Said)][-MOST_TALK:],
        has_earlier=before is not None,
        has_later=has_later,
    )


def _evenings(viewer: Viewer, upto: int | None) -> Iterator[Evening]:
    """Yields evenings, latest first. Only public entries count, so preparation makes none."""
    entries = Entry.objects.filter(campaign=viewer.campaign, public=True, undone=False)
    evening, played, length, said = None, False, 0, 0
    for number, at, topics in latest_first(entries, "at", "topics", upto=upto):
        if evening and (evening.began - at >= SILENCE or length == MOST_ENTRIES):
            if played:
                yield evening
            evening, played, length, said = None, False, 0, 0
        last, ended = (evening.last, evening.ended) if evening else (number, at)
        evening, length = Evening(number, last, at, ended), length + 1
        said += Topic.TALK in topics
        played = played or said >= LEAST_TALK or not _NOT_PLAY.issuperset(topics)
    if evening and played:
        yield evening


def _told(viewer: Viewer, evening: Evening) -> Iterator[tuple[Fact, Line]]:
    entries = standing_entries(viewer).filter(number__range=(evening.first, evening.last))
    for facts in entries.reverse().values_list("facts", flat=True):
        for stored in facts:
            for line in lines_of([stored], viewer.reader, viewer.member_key):
                yield read_fact(stored), line
