"""What undo assumes of Django's `Collector`, which is no public interface."""

from django.db import transaction

from campaigns.core.changes import about_to_delete, take_back
from campaigns.library.models import LibraryEntry
from characters.sheets.models import Sheet
from characters.trade.models import Merchant
from tests.sample import sample_table
from tests.tables import every_row


def test_the_collector_names_every_row_that_a_deletion_takes_along(db):
    table = sample_table()
    campaign, before, kinds = table.campaign, every_row(table.campaign.pk), set()

    for model in (Sheet, Merchant, LibraryEntry):
        for row in model.objects.filter(campaign=campaign).order_by("pk")[:5]:
            with transaction.atomic():
                changes = about_to_delete(row)
                kinds |= {(change["did"], change["model"]) for change in changes}
                row.delete()
                assert every_row(campaign.pk) != before
                take_back(changes)
                assert every_row(campaign.pk) == before
                transaction.set_rollback(True)

    assert {("delete", "characters.ware"), ("delete", "magic.research")} <= kinds
