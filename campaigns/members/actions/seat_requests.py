"""Asking for an empty seat by an ordinary invite. It holds secrets, so the GM confirms."""

from django.db import transaction
from django.utils.translation import gettext_noop

from campaigns.accounts.actions import accounts
from campaigns.accounts.models import Person
from campaigns.core.act import Act, Intent
from campaigns.core.action import aside, lock
from campaigns.core.models import Campaign
from campaigns.core.viewer import open_invite
from campaigns.members.actions import members
from campaigns.members.models.claims import SeatRequest
from campaigns.members.models.members import Invite, Member
from campaigns.members.queries.claims import seats_on_offer
from campaigns.rules.names import Key, fold
from campaigns.rules.refusals import Stale

NEWCOMER = "new"


@transaction.atomic
def accept_invite(person: Person, token: str, seat: Key = "") -> Member | None:
    """Returns the person's seat, or None if they now wait for the GM.

    `seat` is the key of an empty seat, or `NEWCOMER`. With neither, an empty seat that has the
    person's name is taken to be theirs.
    """
    campaign = lock(open_invite(token, Invite.Purpose.JOIN).campaign_id)
    open_invite(token, Invite.Purpose.JOIN)  # it may have been revoked while we waited
    if wanted := _wanted_seat(campaign, person, seat):
        _ask_for_seat(Intent(wanted), person)
        return None
    return members.join(person, token)


@transaction.atomic
def register_and_accept(
    name: str, password: str, language: str, token: str, seat: Key = ""
) -> tuple[Person, Member | None]:
    person = accounts.register(name, password, language)
    return person, accept_invite(person, token, seat)


@aside("campaigns.confirm_seat")
def confirm_seat(act: Act, key: Key) -> None:
    act.require_gm()
    request = act.get(SeatRequest, key)
    members.give_seat(act, act.get(Member, request.member.key), request.person)


@aside("campaigns.decline_seat")
def decline_seat(act: Act, key: Key) -> None:
    act.require_gm()
    act.delete(act.get(SeatRequest, key))


def _wanted_seat(campaign: Campaign, person: Person, seat: Key) -> Member | None:
    if seat == NEWCOMER or person.seats.filter(campaign=campaign, removed=False).exists():
        return None
    for empty in seats_on_offer(campaign):
        if empty.key == seat if seat else fold(empty.name) == fold(person.name):
            return empty
    if seat:
        raise Stale(gettext_noop("Someone has already taken this seat."))
    return None


@aside("campaigns._ask_for_seat")
def _ask_for_seat(act: Act, person: Person) -> None:
    """Records the request. The empty seat is the actor, since the person has none yet."""
    for earlier in act.rows(SeatRequest, person=person):
        act.delete(earlier)
    act.create(SeatRequest, member=act.member, person=person)
