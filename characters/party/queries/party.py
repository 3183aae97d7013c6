"""The party at a glance, the clock, and the merits that wait for the GM."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from django.db.models import OuterRef, Subquery
from django.utils.translation import ngettext

from campaigns.core.frame import Waiting
from campaigns.core.models import Campaign
from campaigns.core.viewer import Viewer
from campaigns.live.cache import usually_empty
from campaigns.live.regions import Audience, region
from campaigns.rules.names import Key
from characters.party.models.merit import Merit
from characters.party.models.xp_gain import XpGain
from characters.pauses.queries.levels import Climb
from characters.pauses.text import clock_text, is_night
from characters.sheets.models import Sheet, Status
from characters.sheets.queries.sheets import InPlay, companions, is_unplayed, party
from characters.sheets.text.numbers import deed_text

TRAY = 40  # merits shown at once


@dataclass(frozen=True, slots=True)
class PartyCard:
    sheet: InPlay
    climb: Climb
    played: bool
    overlooked: bool  # has gone longest without XP
    companions: list[InPlay]


@region("clock", "characters/party/board.html#clock")
def _clock(viewer: Viewer, key: Key) -> dict[str, Any]:
    clock = viewer.campaign.clock
    return {"clock": clock_text(clock), "night": is_night(clock)}


@region("party", "characters/party/cards.html")
def _cards(viewer: Viewer, key: Key) -> dict[str, Any]:
    overlooked = longest_without_xp(viewer) if viewer.is_gm else set()
    cards = [
        PartyCard(
            one,
            Climb.of(one.value, viewer.house_rules),
            played=not is_unplayed(one.row),
            overlooked=one.row.key in overlooked,
            companions=companions(viewer, one.row.key),
        )
        for one in party(viewer)
    ]
    return {"cards": cards}


def longest_without_xp(viewer: Viewer) -> set[Key]:
    """Returns the living who have gone longest without XP, or nobody if that is all of them."""
    last = viewer.once(_last_gains)
    earliest = min(last.values(), default=0)
    behind = {key for key, number in last.items() if number == earliest}
    return behind if len(behind) < len(last) else set()


@region("merits", "characters/party/merits.html", Audience.GM)
def _merits(viewer: Viewer, key: Key) -> dict[str, Any]:
    tray = _tray(viewer)
    merits = [(one, name, deed_text(one.deed, viewer.house_rules)) for one, name in tray[:TRAY]]
    return {"merits": merits, "more": len(tray) - len(merits)}


def merits_to_decide(viewer: Viewer) -> Iterator[Waiting]:
    if viewer.is_gm and (count := len(_tray(viewer))):
        text = ngettext("%(n)s merit to decide", "%(n)s merits to decide", count) % {"n": count}
        yield Waiting(text, viewer.url("home") + "#merits", "star")


def _tray(viewer: Viewer) -> list[tuple[Merit, str]]:
    """Returns the merits of the characters in play, oldest first, each with its earner's name."""
    merits = viewer.once(_all_merits)
    names = {one.row.pk: one.row.name for one in party(viewer)} if merits else {}
    return [(merit, names[merit.sheet_id]) for merit in merits if merit.sheet_id in names]


@usually_empty(Merit)
def _all_merits(campaign: Campaign) -> list[Merit]:
    return list(Merit.objects.filter(campaign=campaign).order_by("pk"))


def _last_gains(campaign: Campaign) -> dict[Key, int]:
    gains = XpGain.objects.filter(sheet=OuterRef("pk"), amount__gt=0).order_by("-number")
    living = Sheet.objects.filter(campaign=campaign, status=Status.ACTIVE, dead=False)
    last = living.values_list("key", Subquery(gains.values("number")[:1]))
    return {key: number or 0 for key, number in last}
