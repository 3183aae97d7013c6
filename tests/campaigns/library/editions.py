"""Makes a campaign look as if it were founded on an older starter set."""

from dataclasses import replace

from campaigns.core.models import Campaign
from campaigns.library.editions import fingerprint
from campaigns.library.kinds import KINDS
from campaigns.library.models import LibraryEntry
from campaigns.library.queries.updates import updates_to


def library(table):
    return LibraryEntry.objects.filter(campaign=table.campaign)


def outdate(table, kind, key, **older):
    """Gives the entry these older fields or, with none, leaves it out. No action can do either."""
    Campaign.objects.filter(pk=table.campaign.pk).update(starter_seen="older")
    rows = library(table).filter(kind=kind, key=key)
    if older:
        spec = replace(KINDS[kind].read(rows.get()).spec, **older)
        rows.update(starter_taken=fingerprint(spec), **KINDS[kind].columns(spec))
    else:
        rows.delete()


def offered(table):
    return {one.key: one for one in updates_to(list(library(table)), table.campaign.language)}
