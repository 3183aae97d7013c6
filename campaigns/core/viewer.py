"""The one filter for what someone may see, in pages, pushes, actions and exports alike."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any, TypeAlias, TypeVar

from django.db import connection, transaction
from django.db.models import Q, QuerySet
from django.urls import reverse
from django.utils.translation import gettext_noop

from campaigns.accounts.models import Person
from campaigns.core.models import Campaign, Record
from campaigns.members.models.members import Invite, Member
from campaigns.rules.facts import Who
from campaigns.rules.house_rules import HouseRules
from campaigns.rules.names import Key
from campaigns.rules.reader import Reader
from campaigns.rules.refusals import NotAllowed, NotFound

R = TypeVar("R", bound=Record)
T = TypeVar("T")
Rule: TypeAlias = Callable[["Viewer"], Q]

EVERYTHING = Q()
NOTHING = Q(pk__in=[])
GONE = gettext_noop("That is no longer here.")
NOT_IN_IT = gettext_noop("There is no such campaign, or you are not in it.")

_RULES: dict[type[Record], Rule] = {}


def visibility(model: type[Record]) -> Callable[[Rule], Rule]:
    """Registers which rows a viewer may see. A table with no rule is the GM's alone."""

    def register(rule: Rule) -> Rule:
        _RULES[model] = rule
        return rule

    return register


@dataclass(frozen=True, eq=False)
class Viewer:
    """Stands for someone who is looking at one campaign at one moment.

    Without a member it stands for a whole audience: every GM, or every player and the TV.
    """

    campaign: Campaign
    member: Member | None
    is_gm: bool
    language: str
    loaded: dict[Hashable, Any] | None = field(default_factory=dict)

    @property
    def house_rules(self) -> HouseRules:
        return self.campaign.house_rules

    @property
    def member_key(self) -> Key:
        return self.member.key if self.member else ""

    @cached_property
    def reader(self) -> Reader:
        return Reader(self.is_gm, self.language, self.house_rules)

    def sees(self, who: Who) -> bool:
        return self.reader.sees(who)

    def sees_numbers_of(self, who: Who) -> bool:
        return self.reader.sees_numbers_of(who)

    def require_gm(self) -> None:
        if not self.is_gm:
            raise NotAllowed(gettext_noop("Only the GM can do that."))

    def all(self, model: type[R]) -> QuerySet[R]:
        rule = _RULES.get(model)
        seen = rule(self) if rule else EVERYTHING if self.is_gm else NOTHING
        return model._default_manager.filter(seen, campaign=self.campaign)

    def get(self, model: type[R], key: Key, **narrowed: object) -> R:
        for row in self.all(model).filter(key=key, **narrowed):
            return row
        raise NotFound(GONE)

    def once(self, load: Callable[..., T], *arguments: Hashable) -> T:
        """Returns `load(campaign, *arguments)`, run once for all viewers of this moment.

        The result is unfiltered: the caller still decides what this viewer sees of it.
        """
        if self.loaded is None:
            return load(self.campaign, *arguments)
        if (load, arguments) not in self.loaded:
            self.loaded[load, arguments] = load(self.campaign, *arguments)
        found: T = self.loaded[load, arguments]
        return found

    def url(self, route: str, *arguments: Hashable) -> str:
        return campaign_url(route, self.campaign.key, *arguments)


@lru_cache(maxsize=8192)
def campaign_url(route: str, campaign: Key, *arguments: Hashable) -> str:
    return reverse(route, args=(campaign, *arguments))


def seats() -> QuerySet[Member]:
    """Returns every membership that gives access to its campaign."""
    return Member.objects.filter(removed=False, person__isnull=False, campaign__deleted=None)


def member_viewer(person: Person, campaign: Key, language: str) -> Viewer:
    for member in seats().filter(person=person, campaign__key=campaign).select_related("campaign"):
        return Viewer(member.campaign, member, member.is_gm, language)
    raise NotFound(NOT_IN_IT)


def open_invite(token: str, purpose: Invite.Purpose) -> Invite:
    holding = Invite.objects.filter(Invite.holding(), purpose=purpose, token=token)
    for invite in holding.select_related("campaign"):
        return invite
    raise NotFound(gettext_noop("This link has expired or was revoked. Ask the GM for a new one."))


def guest_viewer(token: str, language: str) -> Viewer:
    """Returns the viewer for a watching link, who sees what all players see."""
    return Viewer(open_invite(token, Invite.Purpose.WATCH).campaign, None, False, language)


@contextmanager
def snapshot() -> Iterator[None]:
    """Makes every query inside see the database at one moment, and lets none write."""
    if not transaction.get_autocommit():  # a transaction is already open
        yield
        return
    with transaction.atomic():
        with connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        yield


def release_connection() -> None:
    """Gives the connection back to the pool before a wait. The next query takes another."""
    if not connection.in_atomic_block:
        connection.close()
