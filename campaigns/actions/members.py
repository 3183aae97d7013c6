"""Inviting people, and changing their seats."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext_noop

from campaigns.actions import accounts
from campaigns.actions.act import Act, Intent
from campaigns.actions.path import aside, lock
from campaigns.models.members import Invite, Member, Role
from campaigns.models.people import Person
from campaigns.queries.viewer import open_invite
from campaigns.rules.names import Key
from campaigns.rules.refusals import Refusal
from campaigns.wording.members import MemberJoined, MemberLeft, RoleChanged

INVITE_HOLDS = timedelta(days=7)


@aside
def invite(act: Act, purpose: Invite.Purpose = Invite.Purpose.JOIN) -> Key:
    """A watching link has no end, since a TV is set up once."""
    act.require_gm()
    expires = timezone.now() + INVITE_HOLDS if purpose == Invite.Purpose.JOIN else None
    return act.create(Invite, purpose=purpose, expires=expires).key


@aside
def revoke_invite(act: Act, key: Key) -> None:
    act.require_gm()
    act.change(act.get(Invite, key), revoked=True)


@transaction.atomic
def join(person: Person, token: str, name: str = "") -> Member:
    """`name` is for the table, if that is not to be the account's."""
    campaign = lock(open_invite(token, Invite.Purpose.JOIN).campaign_id)
    used = open_invite(token, Invite.Purpose.JOIN)  # it may have been revoked while we waited
    seat = {"name": name or person.name, "role": Role.PLAYER}
    member, new = Member.objects.get_or_create(campaign=campaign, person=person, defaults=seat)
    if member.removed:
        if used.key in member.barred_from:
            raise Refusal(
                gettext_noop("You were removed from this campaign. Ask the GM for a new link.")
            )
        member.removed, member.role = False, Role.PLAYER
        member.save(update_fields=["removed", "role"])
    elif not new:
        return member
    _take_seat(Intent(member))
    return member


@transaction.atomic
def register_and_join(name: str, password: str, language: str, token: str) -> tuple[Person, Member]:
    person = accounts.register(name, password, language)
    return person, join(person, token)


@aside
def _take_seat(act: Act) -> None:
    act.journal(MemberJoined(act.member.name))


@aside
def remove_member(act: Act, key: Key) -> None:
    """The GM removes anyone; anyone may leave. Their characters stay."""
    if key != act.member.key:
        act.require_gm()
    member = act.get(Member, key)
    _require_another_gm(act, member)
    known = [] if member == act.member else [link.key for link in act.rows(Invite, revoked=False)]
    act.change(member, removed=True, barred_from=known)
    act.journal(MemberLeft(member.name))


@aside
def set_role(act: Act, key: Key, role: Role) -> None:
    act.require_gm()
    member = act.get(Member, key)
    if member.role == role:
        return
    _require_another_gm(act, member)
    act.change(member, role=role)
    act.journal(RoleChanged(member.name, member.is_gm))


@aside
def choose_dice(act: Act, real: bool) -> None:
    act.change(act.member, real_dice=real)


def _require_another_gm(act: Act, member: Member) -> None:
    if act.rows(Member, role=Role.GM, removed=False, person__isnull=False) == [member]:
        raise Refusal(gettext_noop("A campaign needs a GM. Make someone else GM first."))
