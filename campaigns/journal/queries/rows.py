"""Entries as light rows, and the latest of them, which a process keeps. None is filtered."""

import json
from datetime import datetime
from typing import NamedTuple

from django.db.models import BooleanField, ExpressionWrapper, Q, QuerySet, TextField
from django.db.models.functions import Cast

from campaigns.core.models import Campaign
from campaigns.journal.models import Entry
from campaigns.live.cache import growing_by
from campaigns.rules.names import Key

RECENT = 12
LATEST = 2 * RECENT  # read for all viewers at once, with room for what some of them may not see


class Row(NamedTuple):
    """Holds the columns that a page needs. Facts are parsed only when the cache misses."""

    number: int
    actor: int
    rolled: bool
    on_stack: bool
    at: datetime
    undone: bool
    overruled: bool
    has_throws: bool
    public: bool
    readers: list[Key]
    text: str


def with_facts(campaign: Campaign) -> QuerySet[Entry]:
    return Entry.objects.filter(campaign=campaign).exclude(topics=[]).order_by("-number")


def rows_of(entries: QuerySet[Entry], limit: int) -> list[Row]:
    columns = entries.values_list(
        "number",
        "actor",
        "rolled",
        ExpressionWrapper(Q(changes__isnull=False), BooleanField()),
        "at",
        "undone",
        "overruled",
        ExpressionWrapper(Q(replay__isnull=False), BooleanField()),
        "public",
        "readers",
        Cast("facts", TextField()),
    )
    return [Row(*values) for values in columns[:limit]]


def _with_newest(latest: list[Row], entry: Entry) -> list[Row]:
    newest = Row(
        entry.number,
        entry.actor_id,
        entry.rolled,
        entry.changes is not None,
        entry.at,
        entry.undone,
        entry.overruled,
        entry.replay is not None,
        entry.public,
        entry.readers,
        json.dumps(entry.facts, ensure_ascii=False),
    )
    return [newest, *latest][:LATEST] if entry.topics else latest


@growing_by(_with_newest)
def latest_rows(campaign: Campaign) -> list[Row]:
    """Returns the latest entries that have facts, newest first. Call it through `viewer.once`."""
    return rows_of(with_facts(campaign), LATEST)
