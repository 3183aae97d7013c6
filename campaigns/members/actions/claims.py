"""Giving the seats of an imported campaign back to their people."""

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext_noop

from campaigns.accounts.actions import accounts
from campaigns.accounts.models import Person
from campaigns.core.act import Act, Intent
from campaigns.core.action import aside, lock
from campaigns.members.actions.members import INVITE_HOLDS, give_seat
from campaigns.members.models.claims import Claim
from campaigns.members.models.members import Member
from campaigns.members.queries.claims import open_claim
from campaigns.rules.names import Key
from campaigns.rules.refusals import Refusal, Stale


@aside("campaigns.offer_seat")
def offer_seat(act: Act, key: Key) -> Key:
    """Makes a link by which to claim an empty seat. It voids any earlier one."""
    act.require_gm()
    member = act.get(Member, key)
    if member.person_id is not None:
        raise Stale(gettext_noop("Someone has already taken this seat."))
    for earlier in act.rows(Claim, member=member):
        act.delete(earlier)
    return act.create(Claim, member=member, expires=timezone.now() + INVITE_HOLDS).key


@transaction.atomic
def claim_seat(person: Person, token: str) -> Member:
    """Gives the person the link's seat, with its characters, whispers and revealed pages."""
    campaign = lock(open_claim(token).campaign_id)
    claim = open_claim(token)  # it may have been used while we waited
    if person.seats.filter(campaign=campaign, removed=False).exists():
        raise Refusal(
            gettext_noop(
                "You already have a seat in this campaign. "
                "If this one is yours, leave the campaign and open the link again."
            )
        )
    _sit_down(Intent(claim.member), person)
    return claim.member


@transaction.atomic
def register_and_claim(
    name: str, password: str, language: str, token: str
) -> tuple[Person, Member]:
    person = accounts.register(name, password, language)
    return person, claim_seat(person, token)


@aside("campaigns._sit_down")
def _sit_down(act: Act, person: Person) -> None:
    give_seat(act, act.member, person)
