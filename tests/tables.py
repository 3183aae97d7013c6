"""Every table of a campaign, compared whole."""

from django.apps import apps
from django.db import connection, transaction

from campaigns.actions.act import Intent
from campaigns.actions.journal import undo
from campaigns.models.campaign import Record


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


def assert_undo_restores(before, entry, gm):
    """Undoes the entry and compares, then rolls the undoing back."""
    with transaction.atomic():
        undo(Intent(gm), entry.number)
        after = every_row(entry.campaign_id)
        transaction.set_rollback(True)
    assert after - before == before - after, f"undoing {entry.action} left a difference"
