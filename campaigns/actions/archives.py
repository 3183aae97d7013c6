"""Importing a campaign, and giving its seats back to their people."""

from typing import IO

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext_noop

from campaigns.actions import accounts
from campaigns.actions.act import Act, Intent
from campaigns.actions.campaigns import seat_made_by
from campaigns.actions.members import INVITE_HOLDS, give_seat
from campaigns.actions.path import aside, lock
from campaigns.archive.limits import UPLOAD, Limits
from campaigns.archive.reading import ArchiveReader
from campaigns.archive.trial import try_pages
from campaigns.models.claims import Claim
from campaigns.models.members import Member
from campaigns.models.people import Person
from campaigns.pictures import discard_pictures_of
from campaigns.queries.claims import open_claim
from campaigns.queries.members import members_of
from campaigns.queries.quotas import require_right_to_found, require_storage
from campaigns.rules.names import Key, free_name
from campaigns.rules.refusals import Refusal, Stale


def import_campaign(
    person: Person,
    file: IO[bytes],
    *,
    repeat_key: str,
    own_name: bool = False,
    limits: Limits = UPLOAD,
) -> Member:
    """Whole or not at all. The person takes the seat of the GM who exported it."""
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
            try_pages(gm, person)
            _open_imported(Intent(gm, repeat_key))
            return gm
    except BaseException:
        discard_pictures_of(reader.campaign)
        raise


@aside("campaigns._open_imported")
def _open_imported(act: Act) -> None:
    """Leaves the mark by which a repeat is known. The journal itself stays as it came."""


@aside("campaigns.offer_seat")
def offer_seat(act: Act, key: Key) -> Key:
    """A new link voids the one before."""
    act.require_gm()
    member = act.get(Member, key)
    if member.person_id is not None:
        raise Stale(gettext_noop("Someone has already taken this seat."))
    for earlier in act.rows(Claim, member=member):
        act.delete(earlier)
    return act.create(Claim, member=member, expires=timezone.now() + INVITE_HOLDS).key


@transaction.atomic
def claim_seat(person: Person, token: str) -> Member:
    """The seat brings its characters, its whispers and the pages that it was shown."""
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
