"""Every table of a campaign, compared whole."""

from django.apps import apps
from django.db import connection, transaction

from campaigns.core.act import Intent
from campaigns.core.action import ACTIONS
from campaigns.core.models import Record
from campaigns.journal.actions.undo import undo
from campaigns.journal.models import Entry

APPS = ("campaigns", "characters", "magic", "combat", "adventures", "exchange", "notices")


def every_row(campaign_id):
    """All but the journal, its latest number, and when each member was last seen."""
    selects = ["SELECT (to_jsonb(t) - 'number')::text FROM campaigns_campaign t WHERE id = %(id)s"]
    for model in apps.get_models():
        if issubclass(model, Record):
            table = model._meta.db_table
            row = "to_jsonb(t) - 'seen'" if table == "campaigns_member" else "to_jsonb(t)"
            selects.append(
                f"SELECT '{table}' || ({row})::text FROM {table} t WHERE campaign_id = %(id)s"
            )
    with connection.cursor() as cursor:
        cursor.execute(" UNION ALL ".join(selects), {"id": campaign_id})
        return {row for (row,) in cursor.fetchall()}


def assert_undo_restores(before, entries, gm):
    """Undoes the entries, latest first, and compares, then rolls the undoing back.

    An action that noted no change is held to having made none. Asides are not undone.
    """
    if not entries or not all(ACTIONS[entry.action].in_game for entry in entries):
        return
    with transaction.atomic():
        for entry in sorted(entries, key=lambda entry: -entry.number):
            if entry.changes:
                undo(Intent(gm), entry.number)
        after = every_row(entries[0].campaign_id)
        transaction.set_rollback(True)
    assert after == before, f"undoing {entries[0].action} left a difference: {after ^ before}"


def entries_since(campaign):
    """Those made after this object of the campaign was read."""
    return list(Entry.objects.filter(campaign=campaign, number__gt=campaign.number))
