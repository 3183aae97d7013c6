"""Importing a campaign."""

from typing import IO

from django.db import transaction

from campaigns.accounts.models import Person
from campaigns.core.act import Act, Intent
from campaigns.core.action import aside
from campaigns.home.actions import seat_made_by
from campaigns.members.models.members import Member
from campaigns.members.queries.members import members_of
from campaigns.pictures.storage import discard_pictures_of
from campaigns.quotas.queries import require_right_to_found, require_storage
from campaigns.rules.names import free_name
from exchange.archives.reading import ArchiveReader
from exchange.archives.trial import try_regions
from exchange.limits import UPLOAD, Limits


def import_campaign(
    person: Person,
    file: IO[bytes],
    *,
    repeat_key: str,
    own_name: bool = False,
    limits: Limits = UPLOAD,
) -> Member:
    """Imports all or nothing. The person takes the seat of the GM who exported the campaign."""
    reader = ArchiveReader(file, limits)
    try:
        with transaction.atomic():
            if earlier := seat_made_by(person, _open_imported, repeat_key):
                return earlier
            require_right_to_found(person)
            reader.campaign.founder = person
            gm = reader.fill()
            require_storage(reader.campaign)
            gm.person = person
            if own_name:
                others = (seat.name for seat in members_of(gm.campaign) if seat != gm)
                gm.name = free_name(person.name, others)
            gm.save(update_fields=["person", "name"])
            try_regions(gm)
            _open_imported(Intent(gm, repeat_key))
            return gm
    except BaseException:
        discard_pictures_of(reader.campaign)
        raise


@aside("campaigns._open_imported")
def _open_imported(act: Act) -> None:
    """Leaves an empty entry, by which a repeated request is known. It adds no journal line."""
