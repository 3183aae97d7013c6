"""Who is at the table, and the campaigns of one person."""

from typing import Any

from django.db.models import Q

from campaigns.accounts.models import Person
from campaigns.core.models import Campaign
from campaigns.core.viewer import Viewer, visibility
from campaigns.live.regions import Audience, region
from campaigns.members.models.members import Invite, Member, Role
from campaigns.rules.names import Key, fold


@visibility(Member)
def _visible_members(viewer: Viewer) -> Q:
    return Q(removed=False)


def members_of(campaign: Campaign) -> list[Member]:
    """Returns the members, GMs first and then by name. Call it through `viewer.once`."""
    members = Member.objects.filter(campaign=campaign, removed=False)
    return sorted(members, key=lambda member: (not member.is_gm, fold(member.name)))


def seats_of(person: Person) -> list[Member]:
    """Returns a person's seats, including those in deleted campaigns that they can restore."""
    kept = Q(campaign__deleted=None) | Q(role=Role.GM)
    seats = person.seats.filter(kept, removed=False).select_related("campaign")
    return sorted(seats, key=lambda seat: fold(seat.campaign.name))


@region("members", "campaigns/members/members.html#members", Audience.PERSONAL)
def _members(viewer: Viewer, key: Key) -> dict[str, Any]:
    return {"members": viewer.once(members_of)}


@region("invites", "campaigns/members/members.html#invites", Audience.GM)
def _invites(viewer: Viewer, key: Key) -> dict[str, Any]:
    invites = viewer.all(Invite).filter(Invite.holding(), purpose=Invite.Purpose.JOIN)
    return {"invites": list(invites.order_by("-pk"))}


@region("expelled", "campaigns/members/members.html#expelled", Audience.GM)
def _expelled(viewer: Viewer, key: Key) -> dict[str, Any]:
    found = Member.objects.filter(campaign=viewer.campaign, expelled=True, person__isnull=False)
    return {"members": sorted(found, key=lambda member: fold(member.name))}
