"""Inviting people, and changing their seats."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_noop

from campaigns.accounts.actions import accounts
from campaigns.accounts.models import Person
from campaigns.core.act import Act, Intent
from campaigns.core.action import aside, lock
from campaigns.core.viewer import GONE, open_invite, seats
from campaigns.members.journal import MemberJoined, MemberLeft, MemberRenamed, RoleChanged
from campaigns.members.models.claims import Claim, SeatRequest
from campaigns.members.models.members import Invite, Member, Role
from campaigns.rules.names import Key, Name, OptionalName, free_name
from campaigns.rules.refusals import NotFound, Refusal

INVITE_HOLDS = timedelta(days=7)


@aside("campaigns.invite")
def invite(act: Act, purpose: Invite.Purpose = Invite.Purpose.JOIN) -> Key:
    """Makes a link to join or to watch. The latter never expires, as a TV is set up once."""
    act.require_gm()
    expires = timezone.now() + INVITE_HOLDS if purpose == Invite.Purpose.JOIN else None
    return act.create(Invite, purpose=purpose, expires=expires).key


@aside("campaigns.revoke_invite")
def revoke_invite(act: Act, key: Key) -> None:
    act.require_gm()
    act.change(act.get(Invite, key), revoked=True)


@transaction.atomic
def join(person: Person, token: str, name: str = "") -> Member:
    """Seats the person as a player. `name` is their name at the table, if not the account's."""
    campaign = lock(open_invite(token, Invite.Purpose.JOIN).campaign_id)
    open_invite(token, Invite.Purpose.JOIN)  # it may have been revoked while we waited
    seat = {"name": name or person.name, "role": Role.PLAYER}
    member, new = Member.objects.get_or_create(campaign=campaign, person=person, defaults=seat)
    if member.removed:
        member.removed, member.role = False, Role.PLAYER
        member.save(update_fields=["removed", "role"])
    elif not new:
        return member
    _take_seat(Intent(member), person, name)
    member.refresh_from_db(fields=["name"])
    return member


@aside("campaigns._take_seat")
def _take_seat(act: Act, person: Person, name: OptionalName) -> None:
    give_seat(act, act.member, person, name)


def give_seat(act: Act, member: Member, person: Person, name: str = "") -> None:
    """Gives a seat, with its characters, whispers and pages. Every way of joining ends here."""
    for former in act.rows(Member, ~Q(pk=member.pk), person=person):
        act.change(former, person=None)
    name = _name_at_table(act, member, name or person.name)
    act.change(member, person=person, name=name, removed=False, expelled=False)
    _close_offers(act, member)
    for request in act.rows(SeatRequest, person=person):
        act.delete(request)
    act.journal(MemberJoined(name))


@transaction.atomic
def change_name(person: Person, name: str) -> None:
    """Renames the account, and its seat at every table."""
    if name == person.name:
        return
    accounts.save_name(person, name)
    for seat in seats().filter(person=person).order_by("campaign"):
        _rename_seat(Intent(seat), person.name)


@aside("campaigns._rename_seat")
def _rename_seat(act: Act, name: Name) -> None:
    before = act.member.name
    act.change(act.member, name=_name_at_table(act, act.member, name))
    if act.member.name != before:
        act.journal(MemberRenamed(before, act.member.name))


@aside("campaigns.remove_member")
def remove_member(act: Act, key: Key) -> None:
    """Removes a member, whose characters stay. The GM removes anyone, and anyone may leave.

    Whoever is put out could use a link that they know under a new account, so those are revoked.
    """
    if key != act.member.key:
        act.require_gm()
    member = act.get(Member, key)
    _require_another_gm(act, member)
    expelled = member != act.member and member.person_id is not None
    act.change(member, removed=True, expelled=expelled)
    _close_offers(act, member)
    if expelled:
        for link in act.rows(Invite, purpose=Invite.Purpose.JOIN, revoked=False):
            act.change(link, revoked=True)
        for claim in act.rows(Claim) if member.is_gm else ():
            act.delete(claim)
    act.journal(MemberLeft(member.name))


@aside("campaigns.readmit_member")
def readmit_member(act: Act, key: Key) -> None:
    """Brings an expelled member back as a player. Someone who chose to leave needs an invite."""
    act.require_gm()
    for member in act.rows(Member, key=key, expelled=True):
        if member.person:
            act.change(member, role=Role.PLAYER)
            return give_seat(act, member, member.person)
    raise NotFound(GONE)


@aside("campaigns.set_role")
def set_role(act: Act, key: Key, role: Role) -> None:
    act.require_gm()
    member = act.get(Member, key)
    if member.role == role:
        return
    _require_another_gm(act, member)
    act.change(member, role=role)
    act.journal(RoleChanged(member.name, member.is_gm))


@aside("campaigns.choose_dice")
def choose_dice(act: Act, real: bool) -> None:
    act.change(act.member, real_dice=real)


def _require_another_gm(act: Act, member: Member) -> None:
    if act.rows(Member, role=Role.GM, removed=False, person__isnull=False) == [member]:
        raise Refusal(gettext_noop("A campaign needs a GM. Make someone else GM first."))


def _name_at_table(act: Act, member: Member, name: str) -> str:
    """Returns a name that no other seat has, since a whisper finds its listener by name."""
    others = act.rows(Member, ~Q(pk=member.pk), removed=False)
    return free_name(name, (other.name for other in others))


def _close_offers(act: Act, member: Member) -> None:
    for offer in (*act.rows(Claim, member=member), *act.rows(SeatRequest, member=member)):
        act.delete(offer)
