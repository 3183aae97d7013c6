"""Holds what a process keeps of a campaign to what its database has."""

import json
from collections import Counter

from campaigns.journal.queries.rows import latest_rows
from campaigns.live.cache import advance, recall, remember
from combat.fights.queries.running import load_running


def commit_at_once(monkeypatch):
    """Carries what is known over each action, though a test's transaction is never committed."""
    monkeypatch.setattr(
        "campaigns.core.action.publish_on_commit",
        lambda campaign, handover: advance(campaign.pk, handover),
    )


def assert_kept_as_stored(campaign):
    """Counts what was kept. It then keeps the journal's end, as a push would."""
    known, latest = recall(campaign), latest_rows(campaign)
    rows, running = known.get((latest_rows, ())), known.get((load_running, ()))
    if rows:
        assert [*map(_parsed, rows)] == [*map(_parsed, latest)]
    if running:
        assert _columns(running) == _columns(load_running(campaign))
    remember(campaign, {(latest_rows, ()): rows or latest})
    return Counter(journals=bool(rows), fights=bool(running))


def _parsed(row):
    return row._replace(text=json.loads(row.text))


def _columns(running):
    return [
        {field.attname: field.value_from_object(row) for field in row._meta.concrete_fields}
        for row in (running.fight, *running.rows.values())
    ]
