"""The journal as the text of a message, for one reader."""

from collections.abc import Iterable

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from campaigns.core.viewer import Viewer
from campaigns.journal.lines import Line, Reading, readings_of
from campaigns.journal.models import Entry
from campaigns.journal.queries.entries import standing_entries
from campaigns.journal.queries.recap import Recap
from characters.rules.hitting import Attacked

SECRET = "🤫"
MOST_ENTRIES = 200  # that are told at once; of more, only the latest


def entries_since(viewer: Viewer, number: int) -> QuerySet[Entry]:
    return standing_entries(viewer).filter(number__gt=number, number__lte=viewer.campaign.number)


def read(viewer: Viewer, entries: QuerySet[Entry]) -> list[tuple[int, list[Reading]]]:
    """Returns what the viewer reads of each entry, by its number and oldest first."""
    latest = entries.values_list("number", "facts")[:MOST_ENTRIES]
    found = [(n, list(readings_of(facts, viewer.reader, viewer.member_key))) for n, facts in latest]
    return [(number, readings) for number, readings in reversed(found) if readings]


def told(readings: Iterable[Reading]) -> str:
    """Leaves out what is only routine. A miss is quiet on the page, but it is news."""
    return text_of(
        line for fact, line in readings if line.tone != "quiet" or isinstance(fact, Attacked)
    )


def text_of(lines: Iterable[Line]) -> str:
    return "\n".join(f"{SECRET} {line.text}" if line.secret else line.text for line in lines)


def recap_text(recap: Recap) -> str:
    figures = "\n".join(f"{one.label}: {one.value}" for one in recap.figures)
    return "\n\n".join(filter(None, [_("Last time"), figures, text_of(recap.highlights)]))
