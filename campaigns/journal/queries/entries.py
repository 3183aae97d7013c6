"""The journal as a viewer may read it."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import datetime
from functools import lru_cache
from html import escape
from typing import Any, Literal, NamedTuple, TypeAlias, TypeVar
from urllib.parse import urlencode

from django.db.models import Q, QuerySet
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from campaigns.core.markup import line_to_html
from campaigns.core.models import Campaign
from campaigns.core.viewer import Viewer, campaign_url
from campaigns.faces.queries import Speaker
from campaigns.journal.journal.talk import RolledFreely, Said, Whispered, speech
from campaigns.journal.lines import Line, Reading, lines_of, may_read, read_fact, readings_of
from campaigns.journal.models import Entry
from campaigns.journal.queries.rows import LATEST, RECENT, Row, latest_rows, rows_of, with_facts
from campaigns.live.regions import Audience, region
from campaigns.rules.direction import in_order
from campaigns.rules.names import Key
from campaigns.rules.reader import Reader

F = TypeVar("F")


Struck: TypeAlias = Literal["", "undone", "overruled"]


class ShownEntry(NamedTuple):
    number: int
    html: SafeString
    has_throws: bool = False  # which this viewer could overrule
    speaker: Speaker | None = None  # of a line of talk
    is_new: bool = False  # made while this viewer was away


class ReadEntry(NamedTuple):
    number: int
    readings: tuple[Reading, ...]


class Top(NamedTuple):
    number: int
    actor: int
    rolled: bool


def visible_entries(viewer: Viewer) -> QuerySet[Entry]:
    """Returns this viewer's entries, latest first. One may still hold facts secret from them."""
    entries = with_facts(viewer.campaign)
    if viewer.is_gm:
        return entries
    mine = Q(readers__contains=[viewer.member.key]) if viewer.member else Q()
    return entries.filter(Q(public=True) | mine)


def standing_entries(viewer: Viewer) -> QuerySet[Entry]:
    """Returns the visible entries that are not struck out for this viewer."""
    entries = visible_entries(viewer).filter(undone=False)
    return entries.filter(overruled=False) if viewer.is_gm else entries


def struck_for(viewer: Viewer, *, undone: bool, overruled: bool) -> Struck:
    """Says why an entry is struck out. One overruled in secret still stands for players."""
    if overruled and (undone or viewer.is_gm):
        return "overruled"
    return "undone" if undone else ""


def lines_for(viewer: Viewer, entry: Entry) -> list[Line]:
    return list(lines_of(entry.facts, viewer.reader, viewer.member_key))


def show(viewer: Viewer, entries: QuerySet[Entry], limit: int = RECENT) -> list[ShownEntry]:
    """Returns the entries rendered for `campaigns/journal/entries.html`."""
    return _shown(viewer, rows_of(entries, limit))


def recent(viewer: Viewer, limit: int = RECENT) -> list[ShownEntry]:
    """Returns the latest entries. Viewers share a query, unless secrets leave one too few."""
    latest = viewer.once(latest_rows)
    shown = _shown(viewer, latest, limit)
    if len(shown) < limit and len(latest) == LATEST:
        return show(viewer, visible_entries(viewer), limit)
    return shown


def recent_readings(viewer: Viewer) -> Iterator[ReadEntry]:
    """Yields the facts and lines of the latest entries, but for those that are struck out."""
    latest = viewer.once(latest_rows)
    rows = [row for row in latest if viewer.is_gm or row.public or viewer.member_key in row.readers]
    if len(rows) < RECENT and len(latest) == LATEST:
        rows = rows_of(visible_entries(viewer), RECENT)
    for row in rows[:RECENT]:
        if not struck_for(viewer, undone=row.undone, overruled=row.overruled):
            addressed = viewer.member_key if viewer.member_key in row.readers else ""
            yield ReadEntry(row.number, _readings(row.text, viewer.reader, addressed))


def undo_stack(campaign: Campaign) -> QuerySet[Entry]:
    return Entry.objects.filter(campaign=campaign, changes__isnull=False).order_by("-number")


def undoable(viewer: Viewer) -> int | None:
    """Returns the number of the entry that this viewer may undo now."""
    top = next((row for row in viewer.once(latest_rows) if row.on_stack), None) or viewer.once(_top)
    if top is None:
        return None
    own = viewer.member is not None and top.actor == viewer.member.pk and not top.rolled
    return top.number if viewer.is_gm or own else None


def facts_on_top(viewer: Viewer, kind: type[F]) -> Iterator[tuple[int, F]]:
    """Yields the viewer's facts of this kind in the latest step of the game, with its number."""
    top = next((row for row in viewer.once(latest_rows) if row.on_stack), None)
    if top and top.has_throws and kind.__name__ in top.text:
        for stored in json.loads(top.text):
            readable = may_read(stored, viewer.reader, viewer.member_key)
            if readable and isinstance(fact := read_fact(stored), kind):
                yield top.number, fact


@region("journal", "campaigns/journal/entries.html", Audience.PERSONAL, guests=True)
def _journal(viewer: Viewer, key: Key) -> dict[str, Any]:
    return {"entries": recent(viewer), "undoable": undoable(viewer)}


def _top(campaign: Campaign) -> Top | None:
    values = undo_stack(campaign).values_list(*Top._fields).first()
    return values and Top(*values)


def _shown(viewer: Viewer, rows: Iterable[Row], limit: int | None = None) -> list[ShownEntry]:
    shown: list[ShownEntry] = []
    away = viewer.member and viewer.member.absence
    for row in rows:
        addressed = viewer.member_key if viewer.member_key in row.readers else ""
        struck = struck_for(viewer, undone=row.undone, overruled=row.overruled)
        if html := _html(row.text, row.at, struck, viewer.reader, addressed, viewer.campaign.key):
            speaker, throws = _speaker(row.text, row.actor), viewer.is_gm and row.has_throws
            is_new = bool(away and away[0] < row.at < away[1])
            shown.append(ShownEntry(row.number, html, throws, speaker, is_new))
        if len(shown) == limit:
            break
    return shown


@lru_cache(maxsize=256)
def _readings(facts: str, reader: Reader, member: Key) -> tuple[Reading, ...]:
    return tuple(readings_of(json.loads(facts), reader, member))


@lru_cache(maxsize=4096)
def _speaker(facts: str, actor: int) -> Speaker | None:
    first = next(iter(json.loads(facts)), None) if '"speaker"' in facts else None
    fact = first and read_fact(first)
    if isinstance(fact, Said | Whispered):
        return Speaker(actor, fact.speaker, fact.voice)
    return Speaker(actor, fact.speaker) if isinstance(fact, RolledFreely) else None


@lru_cache(maxsize=4096)
def _html(
    facts: str, at: datetime, struck: Struck, reader: Reader, member: Key, campaign: Key
) -> SafeString:
    lines = [
        replace(line, marked_up=_speech(fact, campaign))
        if isinstance(fact, Said | Whispered)
        else line
        for fact, line in readings_of(json.loads(facts), reader, member)
    ]
    context = {"lines": lines, "at": at.isoformat(), "struck": struck}
    return mark_safe(
        render_to_string("campaigns/journal/entry.html", context).strip() if lines else ""
    )


def _speech(fact: Said | Whispered, campaign: Key) -> str:
    """A link is looked up when it is followed, so it tells nothing of what the GM has hidden."""
    follow, gap = campaign_url("follow_link", campaign), "\0"
    words = line_to_html(in_order(fact.text), lambda name: f"{follow}?{urlencode({'q': name})}")
    return escape(in_order(speech(fact, gap)), quote=False).replace(gap, words)
