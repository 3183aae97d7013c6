"""The database's side of live updates: who may listen, and what they are shown."""

import logging
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from importlib import import_module

from django.conf import settings
from django.contrib.auth import get_user
from django.contrib.sessions.models import Session
from django.db import DatabaseError
from django.db.models import Case, F, Q, Value, When
from django.http import HttpRequest
from django.utils import timezone, translation

from campaigns.accounts.models import Person
from campaigns.core.models import Campaign
from campaigns.core.viewer import Viewer, member_viewer, open_invite, snapshot
from campaigns.live.cache import recall, remember
from campaigns.live.drawings import Drawings
from campaigns.live.moments import News
from campaigns.live.regions import region_at
from campaigns.members.models.members import AWAY_AFTER, ONLINE_FOR, Invite, Member
from campaigns.members.queries.members import members_of
from campaigns.rules.names import Key
from campaigns.rules.refusals import NotFound

logger = logging.getLogger(__name__)


class Ended(StrEnum):
    """Why a page is told nothing more."""

    SIGNED_OUT = "signed-out"
    REMOVED = "removed"
    REVOKED = "revoked"
    CROWDED = "crowded"


@dataclass(frozen=True, slots=True)
class Screen:
    """What a page shows, and to whom: a member, or a guest by a watching link."""

    campaign: int
    member: int | None
    invite: int | None
    language: str
    addresses: tuple[str, ...]

    @property
    def is_urgent(self) -> bool:
        return any(region_at(address).urgent for address in self.addresses)


@dataclass(frozen=True, slots=True)
class SignIn:
    session: str
    person: int
    password: str = field(repr=False)  # as hashed


@dataclass(frozen=True, slots=True)
class Drawn:
    number: int
    regions: dict[Screen, dict[str, str] | Ended]
    cues: dict[Screen, list[str]] = field(default_factory=dict)  # a JSON list for each action


@dataclass(frozen=True, slots=True)
class Pulse:
    numbers: dict[int, int]
    online: dict[int, frozenset[int]]
    signed_out: set[SignIn]


def admit_member(
    session: str, campaign: Key, language: str, addresses: tuple[str, ...]
) -> tuple[Screen, SignIn | None] | Ended:
    request = HttpRequest()
    request.session = import_module(settings.SESSION_ENGINE).SessionStore(session)
    person = get_user(request)
    if not isinstance(person, Person):
        return Ended.SIGNED_OUT
    try:
        viewer = member_viewer(person, campaign, language)
    except NotFound:
        return Ended.REMOVED
    assert viewer.member
    mark_present([viewer.member.pk])
    screen = Screen(viewer.campaign.pk, viewer.member.pk, None, language, addresses)
    return screen, SignIn(session, person.pk, person.password)


def admit_guest(
    token: str, language: str, addresses: tuple[str, ...]
) -> tuple[Screen, SignIn | None] | Ended:
    try:
        invite = open_invite(token, Invite.Purpose.WATCH)
    except NotFound:
        return Ended.REVOKED
    return Screen(invite.campaign_id, None, invite.pk, language, addresses), None


def mark_present(members: Collection[int]) -> None:
    now = timezone.now()
    due = Q(seen=None) | Q(seen__lt=now - ONLINE_FOR / 3)
    was_away = Q(seen__lt=now - AWAY_AFTER)
    Member.objects.filter(due, pk__in=members).update(
        seen=now,
        left=Case(When(was_away, then=F("seen")), default=F("left")),
        came_back=Case(When(was_away, then=Value(now)), default=F("came_back")),
    )


def render_screens(
    campaign_id: int,
    screens: Collection[Screen],
    news: Sequence[News] = (),
    drawings: Drawings | None = None,
) -> Drawn:
    """The right to listen, the number and every region all come from one snapshot."""
    with snapshot(), translation.override(None):
        campaign = Campaign.objects.filter(pk=campaign_id, deleted=None).first()
        if campaign is None:
            return Drawn(0, dict.fromkeys(screens, Ended.REMOVED))
        loaded, drawings = recall(campaign), drawings or Drawings()
        seated = Viewer(campaign, None, False, "", loaded).once(members_of)
        members = {member.pk: member for member in seated if member.person_id}
        asked = {screen.invite for screen in screens if screen.invite}
        links = _holding(asked) if asked else set()
        regions: dict[Screen, dict[str, str] | Ended] = {}
        cues: dict[Screen, list[str]] = {}
        for screen in screens:
            if screen.language != translation.get_language():
                translation.activate(screen.language)
            member = members.get(screen.member) if screen.member else None
            if member or screen.invite in links:
                is_gm = member is not None and member.is_gm
                viewer = Viewer(campaign, member, is_gm, screen.language, loaded)
                regions[screen] = _regions(viewer, screen.addresses, drawings)
                cues[screen] = _cues(viewer, news)
            else:
                regions[screen] = Ended.REVOKED if screen.invite else Ended.REMOVED
        remember(campaign, loaded)
        return Drawn(campaign.number, regions, cues)


def _holding(invites: set[int]) -> set[int]:
    return set(Invite.objects.filter(Invite.holding(), pk__in=invites).values_list("pk", flat=True))


def _regions(viewer: Viewer, addresses: tuple[str, ...], drawings: Drawings) -> dict[str, str]:
    regions: dict[str, str] = {}
    for address in addresses:
        try:
            regions[address] = drawings.region(viewer, address)
        except DatabaseError:
            raise
        except Exception:  # one faulty region must not freeze the whole table
            logger.exception("Could not render the region %s", address)
    return regions


def _cues(viewer: Viewer, news: Sequence[News]) -> list[str]:
    return [cues for one in news if (cues := one.cues_for(viewer.reader, viewer.member_key))]


def take_pulse(screens: Collection[Screen], sign_ins: Collection[SignIn]) -> Pulse:
    campaigns = {screen.campaign for screen in screens}
    mark_present({screen.member for screen in screens if screen.member})
    online: dict[int, set[int]] = {campaign: set() for campaign in campaigns}
    present = Member.objects.filter(campaign__in=campaigns, seen__gt=timezone.now() - ONLINE_FOR)
    for campaign, member in present.values_list("campaign", "pk"):
        online[campaign].add(member)
    return Pulse(
        numbers=dict(Campaign.objects.filter(pk__in=campaigns).values_list("pk", "number")),
        online={campaign: frozenset(members) for campaign, members in online.items()},
        signed_out=_lapsed(sign_ins),
    )


def _lapsed(sign_ins: Collection[SignIn]) -> set[SignIn]:
    sessions = Session.objects.filter(
        pk__in={sign_in.session for sign_in in sign_ins}, expire_date__gt=timezone.now()
    )
    alive = set(sessions.values_list("pk", flat=True))
    people = Person.objects.filter(pk__in={sign_in.person for sign_in in sign_ins})
    passwords = dict(people.values_list("pk", "password"))
    return {
        sign_in
        for sign_in in sign_ins
        if sign_in.session not in alive or passwords.get(sign_in.person) != sign_in.password
    }
