"""What campaigns store, and whether the host's quotas leave room for more."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from math import ceil
from typing import Any

from django.apps import apps
from django.db import connection
from django.utils.translation import gettext_noop

from campaigns.accounts.models import Person
from campaigns.core.disk import MB, free_bytes, has_disk_space, pictures_folder
from campaigns.core.models import Campaign, Record
from campaigns.core.viewer import Viewer
from campaigns.journal.models import Entry
from campaigns.quotas.models import Quotas
from campaigns.rules.refusals import NotAllowed, Refusal


@dataclass(frozen=True, slots=True)
class Usage:
    """Counts a campaign's bytes. `text` is the size of its stored rows, without indexes."""

    campaign: Campaign
    pictures: int
    text: int

    @property
    def whole(self) -> int:
        return self.pictures + self.text


def usage_of(campaigns: Sequence[Campaign]) -> list[Usage]:
    """Measures these campaigns. It reads every row of theirs, so it is too slow for play."""
    sizes = " UNION ALL ".join(
        f"SELECT campaign_id, pg_column_size(t.*) AS size FROM {model._meta.db_table} t "
        "WHERE campaign_id = ANY(%(ids)s)"
        for model in apps.get_models()
        if issubclass(model, Record | Entry)
    )
    with connection.cursor() as cursor:
        cursor.execute(
            f"SELECT campaign_id, sum(size) FROM ({sizes}) sizes GROUP BY campaign_id",
            {"ids": [campaign.pk for campaign in campaigns]},
        )
        text = dict(cursor.fetchall())
    return [Usage(one, _pictures_of(one), text.get(one.pk, 0)) for one in campaigns]


def _pictures_of(campaign: Campaign) -> int:
    total = 0
    for file in pictures_folder(campaign.key).glob("*"):
        with suppress(FileNotFoundError):  # Someone has just removed it.
            total += file.stat().st_size
    return total


def require_storage(campaign: Campaign, adding: int = 0) -> None:
    """Refuses a picture or import past the quota. Play and writing count, but always go on."""
    most = Quotas.current().megabytes_each
    if most is not None and (needed := usage_of([campaign])[0].whole + adding) > most * MB:
        raise Refusal(
            gettext_noop(
                "A campaign on this server may store %(most)s MB, and this one would take "
                "%(needed)s MB. Remove some pictures, or ask the host for more room."
            ),
            most=most,
            needed=ceil(needed / MB),
        )


def bar_to_founding(person: Person) -> Refusal | None:
    """Returns why this person may not start, import or sample a campaign now, or None."""
    if person.is_host:
        return None
    quotas = Quotas.current()
    if not (quotas.anyone_may_start or quotas.founders.contains(person)):
        return NotAllowed(
            gettext_noop(
                "On this server the host chooses who may start campaigns. "
                "Ask the host for that, or a GM for an invite."
            )
        )
    most = quotas.campaigns_each
    if most is not None and Campaign.objects.filter(founder=person).count() >= most:
        return Refusal(
            gettext_noop(
                "You have started as many campaigns as this server allows: %(most)s. "
                "A deleted one counts for 30 more days. Ask the host to raise the limit."
            ),
            most=most,
        )
    return None


def require_right_to_found(person: Person) -> None:
    if refusal := bar_to_founding(person):
        raise refusal


def room_of(viewer: Viewer) -> dict[str, Any]:
    """Returns the campaign's usage and limit for its GM, or nothing if there is no limit."""
    most = viewer.is_gm and Quotas.current().megabytes_each
    return {"usage": usage_of([viewer.campaign])[0], "most": most * MB} if most else {}


def storage_overview(quotas: Quotas) -> dict[str, Any]:
    """Returns the context of the host's storage page, with the largest campaign first."""
    usages = usage_of(list(Campaign.objects.select_related("founder")))
    return {
        "usages": sorted(usages, key=lambda usage: -usage.whole),
        "used": sum(usage.whole for usage in usages),
        "most": (quotas.megabytes_each or 0) * MB,
        "free": free_bytes(),
        "is_full": not has_disk_space(),
    }
