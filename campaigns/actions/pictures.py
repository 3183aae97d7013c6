"""A campaign that is gone for good takes its pictures along."""

from django.db import transaction

from campaigns.actions.campaigns import before_purge
from campaigns.models.campaign import Campaign
from campaigns.pictures import discard_pictures_of


@before_purge.add
def _purge_pictures(campaign: Campaign) -> None:
    def discard() -> None:
        discard_pictures_of(campaign)

    transaction.on_commit(discard)
