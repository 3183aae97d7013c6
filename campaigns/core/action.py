"""The one path of every write: lock, check, apply, save, journal, publish."""

from collections.abc import Callable
from copy import copy
from functools import cached_property
from inspect import signature
from typing import Any, Concatenate, Generic, ParamSpec, TypeAlias, get_type_hints

from django.db import transaction

from campaigns.core.act import Act, Intent
from campaigns.core.changes import marks_of
from campaigns.core.hooks import Hook
from campaigns.core.models import Campaign
from campaigns.core.viewer import NOT_IN_IT
from campaigns.journal.columns import entry_columns
from campaigns.journal.models import Entry
from campaigns.live.cache import Handover
from campaigns.live.grounds import written_by
from campaigns.live.publish import publish_on_commit
from campaigns.members.models.members import Member
from campaigns.rules.arguments import Argument
from campaigns.rules.overruling import Replay
from campaigns.rules.refusals import NotFound
from campaigns.rules.stored import Codec

P = ParamSpec("P")
Step: TypeAlias = Callable[Concatenate[Act, P], str | None]

ACTIONS: dict[str, "Action[Any]"] = {}

# Each runs as the last step of every game action, to end whatever rested on what it took away.
after_action: Hook[Callable[[Act], None]] = Hook()


class Action(Generic[P]):
    """Runs whole or not at all when called with an `Intent`, and returns its journal entry.

    Its arguments are checked against their annotations first, so those must state every limit.
    The function may return a key, which becomes the entry's `result`. Another action takes it as
    a step through `within(act, ...)`. Journals store its name, so that never changes.
    """

    def __init__(self, name: str, within: Step[P], *, in_game: bool, lists_writes: bool) -> None:
        self.within = within
        self.lists_writes = lists_writes
        self.in_game = in_game
        self.name = name
        self._signature = signature(within)
        self.__doc__ = within.__doc__
        if ACTIONS.setdefault(self.name, self) is not self:
            raise TypeError(f"two actions are named {self.name}")

    def __call__(self, by: Intent, /, *args: P.args, **kwargs: P.kwargs) -> Entry:
        given = self._signature.bind(by, *args, **kwargs)
        for argument in self._arguments:
            if argument.name in given.arguments:
                given.arguments[argument.name] = argument.checked(given.arguments[argument.name])
        with transaction.atomic():
            campaign = lock(by.member.campaign_id)
            # Asked after the lock: a removal or a first click may have been just ahead of us.
            member = _seat_of(by, campaign)
            if member is None or campaign.deleted:
                raise NotFound(NOT_IN_IT)
            for earlier in Entry.objects.filter(
                actor=member, repeat_key=by.repeat_key, action=self.name
            ):
                return earlier
            member.campaign = campaign
            act = Act(campaign, member, by, in_game=self.in_game)
            step = self.perform if self.in_game else self.within
            return self._record(act, by, step(act, *given.args[1:], **given.kwargs))

    def perform(self, act: Act, /, *args: P.args, **kwargs: P.kwargs) -> str | None:
        """Takes the step, and keeps what the GM needs to overrule any dice that it rolls.

        An action calls this in place of `within` when its last step alone is to be played again.
        """
        first_write = len(act.changes)
        result = self.within(act, *args, **kwargs)
        for follow_up in after_action:
            follow_up(act)
        if act.record.throws and not act.replay:
            given = self._signature.bind(act, *args, **kwargs).arguments
            # Validating first makes a tuple of a list, where the annotation asks for one.
            arguments = {
                name: codec.dump(codec.adapter.validate_python(given[name]))
                for name, codec in self.codecs.items()
                if name in given
            }
            act.replay = Replay(
                self.name,
                act.member.key,
                arguments,
                (first_write, len(act.changes)),
                tuple(act.record.throws),
                tuple(act.record.picks),
                second_tries=act.record.tries.taken,
            )
        return result

    @cached_property
    def _arguments(self) -> list[Argument]:
        return [Argument(name, codec.of) for name, codec in self.codecs.items()]

    @cached_property
    def codecs(self) -> dict[str, Codec[Any]]:
        """Returns a codec for each argument, which follows from its annotation."""
        hints = get_type_hints(self.within, include_extras=True)
        return {name: Codec(hint) for name, hint in hints.items() if name not in ("act", "return")}

    def _record(self, act: Act, by: Intent, result: str | None) -> Entry:
        campaign, told = act.campaign, act.told
        # A failed check may write nothing, yet only a step on the undo stack is overruled.
        undoable = self.in_game and bool(act.changes or act.replay)
        if undoable and not told:
            raise TypeError(f"{self.name} changed the game and told the journal nothing")
        campaign.number += 1
        campaign.save(update_fields=["number"])
        entry = Entry.objects.create(
            campaign=campaign,
            number=campaign.number,
            action=self.name,
            actor=act.member,
            clock=campaign.clock,
            repeat_key=by.repeat_key,
            result=result or "",
            rolled=act.rolled,
            changes=act.changes if undoable else None,
            replay=act.replay,
            wrote=[] if self.in_game else marks_of(act.changes),
            **entry_columns(told, campaign.house_rules),
        )
        written = written_by(act.changes) if self.lists_writes else None
        publish_on_commit(campaign, Handover(entry, act.handed_over, written))
        return entry


def _seat_of(by: Intent, locked: Campaign) -> Member | None:
    if by.read_at == locked.number:
        return copy(by.member)
    return Member.objects.filter(pk=by.member.pk, removed=False).first()


def lock(campaign_id: int) -> Campaign:
    """Locks a campaign. `no_key` lets other transactions add rows that point at it."""
    for campaign in Campaign.objects.select_for_update(no_key=True).filter(pk=campaign_id):
        return campaign
    raise NotFound(NOT_IN_IT)


def action(name: str) -> Callable[[Step[P]], Action[P]]:
    """Declares a write that changes the game, and so goes on the undo stack."""
    return lambda step: Action(name, step, in_game=True, lists_writes=True)


def aside(name: str, *, lists_writes: bool = False) -> Callable[[Step[P]], Action[P]]:
    """Declares a write outside the undo stack: talk, prose and membership.

    Every region is drawn anew after it, as after an undo, unless it `lists_writes`: it writes
    nothing past its `Act` that any region or load says it rests on.
    """
    return lambda step: Action(name, step, in_game=False, lists_writes=lists_writes)
