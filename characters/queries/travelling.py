"""Which characters a viewer may take away, and what an imported sheet must pass."""

from collections.abc import Iterator

from django.db.models import QuerySet
from django.utils.translation import gettext_noop

from campaigns.archive.players_copy import Keepsake, file_stem, keepsakes
from campaigns.archive.tables import import_checks
from campaigns.models.campaign import Campaign
from campaigns.queries.viewer import Viewer
from campaigns.rules.names import Key
from campaigns.rules.refusals import NotAllowed
from characters.character_file import write_character
from characters.models.sheet import Sheet, Status
from characters.queries.sheets import InPlay


def character_to_export(viewer: Viewer, key: Key) -> Sheet:
    row = viewer.get(Sheet, key)
    if not _exportable(viewer).filter(pk=row.pk).exists():
        raise NotAllowed(
            gettext_noop("Only a character's player or the GM saves it, once it is approved.")
        )
    return row


def _exportable(viewer: Viewer) -> QuerySet[Sheet]:
    made = viewer.all(Sheet).filter(status__in=[Status.ACTIVE, Status.RETIRED]).order_by("pk")
    return made if viewer.is_gm else made.filter(player=viewer.member, player__isnull=False)


@keepsakes.add
def _own_characters(viewer: Viewer) -> Iterator[Keepsake]:
    for row in _exportable(viewer):
        yield f"characters/{file_stem(row.name, row.key)}.json", write_character(viewer, row)


@import_checks.add
def _sheets_add_up(campaign: Campaign) -> None:
    for row in Sheet.objects.filter(campaign=campaign).iterator():
        InPlay.of(row, campaign.house_rules)
