"""The one path of every write: lock, check, apply, save, journal, publish."""

from collections.abc import Callable
from typing import Any, Concatenate, Generic, ParamSpec

from django.db import transaction
from django.db.models import Exists
from django.utils.translation import gettext_noop

from campaigns.actions.act import Act, Intent
from campaigns.live.publish import publish_on_commit
from campaigns.models.campaign import Campaign
from campaigns.models.journal import Entry
from campaigns.models.members import Member
from campaigns.rules.refusals import NotFound
from campaigns.wording.vocabulary import vocabulary

P = ParamSpec("P")

ACTIONS: dict[str, "Action[Any]"] = {}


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
            earlier = Entry.objects.filter(
                actor=by.member, repeat_key=by.repeat_key, action=self.name
            )
            # Read after the lock: a removal or a first click may have been just ahead of us.
            seat = Member.objects.filter(pk=by.member.pk, removed=False)
            member = seat.annotate(repeats=Exists(earlier)).first()
            if member is None or campaign.deleted:
                raise NotFound(gettext_noop("There is no such campaign, or you are not in it."))
            if member.repeats:
                return earlier.get()
            member.campaign = campaign
            act = Act(campaign, member, by, in_game=self.in_game)
            result = self.within(act, *args, **kwargs)
            return self._record(act, by, result)

    def _record(self, act: Act, by: Intent, result: str | None) -> Entry:
        campaign, told = act.campaign, act.told
        undoable = self.in_game and bool(act.changes)
        if undoable and not told:
            raise TypeError(f"{self.name} changed the game and told the journal nothing")
        campaign.number += 1
        campaign.save(update_fields=["number"])
        publish_on_commit(campaign)
        return Entry.objects.create(
            campaign=campaign,
            number=campaign.number,
            action=self.name,
            actor=act.member,
            clock=campaign.clock,
            facts=[item.stored for item in told],
            public=any(item.readers is None for item in told),
            readers=sorted({key for item in told for key in item.readers or ()}),
            about=sorted({key for item in told for key in item.about}),
            topics=sorted({item.topic.value for item in told}),
            words=vocabulary([item.stored for item in told], campaign.house_rules),
            repeat_key=by.repeat_key,
            result=result or "",
            rolled=act.rolled,
            changes=act.changes if undoable else None,
        )


def lock(campaign_id: int) -> Campaign:
    """`no_key` lets other transactions go on adding rows that point at the campaign."""
    return Campaign.objects.select_for_update(no_key=True).get(pk=campaign_id)


def action(function: Callable[Concatenate[Act, P], str | None]) -> Action[P]:
    """A write that changes the game, and so goes on the undo stack."""
    return Action(function, in_game=True)


def aside(function: Callable[Concatenate[Act, P], str | None]) -> Action[P]:
    """A write outside the undo stack: talk, prose and membership."""
    return Action(function, in_game=False)
