"""The one path of every write: lock, check, apply, save, journal, publish."""

from collections.abc import Callable
from typing import Any, Concatenate, Generic, ParamSpec

from django.db import transaction
from django.db.models import QuerySet

from campaigns.actions.act import Act, Intent
from campaigns.hooks import Hook
from campaigns.live.publish import publish_on_commit
from campaigns.models.campaign import Campaign
from campaigns.models.journal import Entry
from campaigns.models.members import Member
from campaigns.models.prepared import Prepared, insert, update
from campaigns.queries.viewer import NOT_IN_IT
from campaigns.rules.refusals import NotFound
from campaigns.wording.columns import entry_columns

P = ParamSpec("P")

ACTIONS: dict[str, "Action[Any]"] = {}

# Each runs as the last step of every game action, to end whatever rested on what it took away.
after_action: Hook[Callable[[Act], None]] = Hook()


class Action(Generic[P]):
    """Called with an `Intent`, it runs whole or not at all, and returns its journal entry.

    The function may return a key, which becomes the entry's `result`. Another action takes it as
    a step through `within(act, ...)`.
    """

    def __init__(self, within: Callable[Concatenate[Act, P], str | None], *, in_game: bool) -> None:
        self.within = within
        self.in_game = in_game
        self.name = f"{within.__module__.partition('.')[0]}.{within.__name__}"
        self.__doc__ = within.__doc__
        if ACTIONS.setdefault(self.name, self) is not self:
            raise TypeError(f"two actions are named {self.name}")

    def __call__(self, by: Intent, /, *args: P.args, **kwargs: P.kwargs) -> Entry:
        with transaction.atomic():
            campaign = lock(by.member.campaign_id)
            # Read after the lock: a removal or a first click may have been just ahead of us.
            member = next(iter(_seated(by.member.pk)), None)
            if member is None or campaign.deleted:
                raise NotFound(NOT_IN_IT)
            for earlier in _earlier(member.pk, by.repeat_key, self.name):
                return earlier
            member.campaign = campaign
            act = Act(campaign, member, by, in_game=self.in_game)
            result = self.within(act, *args, **kwargs)
            if self.in_game:
                for follow_up in after_action:
                    follow_up(act)
            return self._record(act, by, result)

    def _record(self, act: Act, by: Intent, result: str | None) -> Entry:
        campaign, told = act.campaign, act.told
        undoable = self.in_game and bool(act.changes)
        if undoable and not told:
            raise TypeError(f"{self.name} changed the game and told the journal nothing")
        campaign.number += 1
        update(campaign, ["number"])
        publish_on_commit(campaign, act.handed_over)
        entry = Entry(
            campaign=campaign,
            number=campaign.number,
            action=self.name,
            actor=act.member,
            clock=campaign.clock,
            repeat_key=by.repeat_key,
            result=result or "",
            rolled=act.rolled,
            changes=act.changes if undoable else None,
            **entry_columns(told, campaign.house_rules),
        )
        return insert(entry)


def lock(campaign_id: int) -> Campaign:
    for campaign in _locked(campaign_id):
        return campaign
    raise NotFound(NOT_IN_IT)


@Prepared
def _locked(campaign: int) -> QuerySet[Campaign]:
    """`no_key` lets other transactions go on adding rows that point at the campaign."""
    return Campaign.objects.select_for_update(no_key=True).filter(pk=campaign)


@Prepared
def _seated(member: int) -> QuerySet[Member]:
    return Member.objects.filter(pk=member, removed=False)


@Prepared
def _earlier(actor: int, repeat_key: str, action: str) -> QuerySet[Entry]:
    return Entry.objects.filter(actor=actor, repeat_key=repeat_key, action=action)


def action(function: Callable[Concatenate[Act, P], str | None]) -> Action[P]:
    """A write that changes the game, and so goes on the undo stack."""
    return Action(function, in_game=True)


def aside(function: Callable[Concatenate[Act, P], str | None]) -> Action[P]:
    """A write outside the undo stack: talk, prose and membership."""
    return Action(function, in_game=False)
