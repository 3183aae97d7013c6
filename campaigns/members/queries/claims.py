"""The seats of an imported campaign that wait for their people."""

from collections.abc import Iterator
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext, gettext_noop, ngettext

from campaigns.accounts.models import Person
from campaigns.core.frame import Waiting
from campaigns.core.models import Campaign
from campaigns.core.viewer import Viewer
from campaigns.live.regions import Audience, region
from campaigns.members.models.claims import Claim, SeatRequest
from campaigns.members.models.members import Member
from campaigns.members.queries.members import members_of
from campaigns.rules.names import Key
from campaigns.rules.refusals import NotFound


def open_claim(token: str) -> Claim:
    holding = Claim.objects.filter(
        token=token,
        expires__gt=timezone.now(),
        member__person=None,
        member__removed=False,
        campaign__deleted=None,
    )
    for claim in holding.select_related("campaign", "member"):
        return claim
    raise NotFound(gettext_noop("This link has expired or was revoked. Ask the GM for a new one."))


def seats_on_offer(campaign: Campaign) -> list[Member]:
    """Returns the empty seats, whose names anyone who holds an invite may see."""
    return [member for member in members_of(campaign) if member.person_id is None]


def empty_seats(viewer: Viewer) -> list[Member]:
    members = viewer.once(members_of) if viewer.is_gm else []
    return [member for member in members if member.person_id is None]


def requests_of(person: Person) -> QuerySet[SeatRequest]:
    return person.seat_requests.filter(campaign__deleted=None).select_related("campaign", "member")


def _seat_requests(viewer: Viewer) -> list[SeatRequest]:
    if not empty_seats(viewer):  # nearly every campaign has none, and is spared the query
        return []
    return list(viewer.all(SeatRequest).select_related("member", "person").order_by("pk"))


def seats_to_fill(viewer: Viewer) -> Iterator[Waiting]:
    for request in _seat_requests(viewer):
        text = gettext("%(name)s asks for a seat") % {"name": request.person.name}
        yield Waiting(text, viewer.url("members"), "person")
    if count := len(empty_seats(viewer)):
        text = ngettext(
            "Invite %(count)s person back to their seat",
            "Invite %(count)s people back to their seats",
            count,
        )
        yield Waiting(text % {"count": count}, viewer.url("empty_seats"), "people")


@region("empty_seats", "campaigns/members/seats.html#list", Audience.GM)
def _empty_seats(viewer: Viewer, key: Key) -> dict[str, Any]:
    return {"seats": empty_seats(viewer)}


@region("seat_requests", "campaigns/members/seats.html#requests", Audience.GM)
def _requests(viewer: Viewer, key: Key) -> dict[str, Any]:
    return {"requests": _seat_requests(viewer)}
