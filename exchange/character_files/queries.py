"""Which characters a viewer may save as files."""

from django.db.models import QuerySet
from django.utils.translation import gettext_noop

from campaigns.core.viewer import Viewer
from campaigns.rules.names import Key
from campaigns.rules.refusals import NotAllowed
from characters.sheets.models import Sheet, Status


def character_to_export(viewer: Viewer, key: Key) -> Sheet:
    row = viewer.get(Sheet, key)
    if not exportable(viewer).filter(pk=row.pk).exists():
        raise NotAllowed(
            gettext_noop("Only a character's player or the GM saves it, once it is approved.")
        )
    return row


def exportable(viewer: Viewer) -> QuerySet[Sheet]:
    made = viewer.all(Sheet).filter(status__in=[Status.ACTIVE, Status.RETIRED]).order_by("pk")
    return made if viewer.is_gm else made.filter(player=viewer.member, player__isnull=False)
