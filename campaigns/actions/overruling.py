"""The GM's last word on a roll: the latest step is taken back and played with other faces."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cache, wraps
from inspect import signature
from typing import Any, Concatenate, ParamSpec, get_type_hints

from campaigns.actions.act import Act
from campaigns.actions.changes import Change, as_before
from campaigns.actions.path import ACTIONS, action
from campaigns.models.campaign import Campaign
from campaigns.models.members import Member
from campaigns.queries.overruling import latest_throws
from campaigns.rules.dice import Roller
from campaigns.rules.overruling import Dictated, Recording
from campaigns.rules.stored import Codec
from campaigns.wording.overruling import RollOverruled, Thrown

P = ParamSpec("P")

_NO_CHANGE = Change(did="create", model="campaigns.member", rows=[], before={})


def overrulable(
    step: Callable[Concatenate[Act, P], str | None],
) -> Callable[Concatenate[Act, P], str | None]:
    """Goes under `@action`, on one that rolls dice and on any that takes it as a step."""

    @wraps(step)
    def recorded(act: Act, /, *args: P.args, **kwargs: P.kwargs) -> str | None:
        if isinstance(act.dice, Recording | Dictated):
            return step(act, *args, **kwargs)
        dice = Recording(act.dice)
        with _rolling(act, dice, replace(dice, roller=act.server_dice)):  # both fill one record
            result = step(act, *args, **kwargs)
        if dice.throws:
            given = signature(step).bind(act, *args, **kwargs).arguments
            codecs = _codecs(recorded)
            arguments = {name: codecs[name].dump(given[name]) for name in given if name in codecs}
            act.journal(Thrown(arguments, tuple(dice.throws), tuple(dice.picks)), only=[])
            if not act.changes:
                # A failed check may write nothing, yet only a step on the undo stack is overruled.
                act.changes.append(_NO_CHANGE)
        return result

    return recorded


@action
def overrule_roll(act: Act, number: int, faces: Sequence[int]) -> None:
    top, thrown = latest_throws(act.viewer, number)
    step = ACTIONS[top.action].within
    arguments = {name: _codecs(step)[name].load(one) for name, one in thrown.arguments.items()}
    dice = Dictated(thrown.throws, thrown.picks, faces, act.dice)
    rewind(act, top.changes or [])
    if who := thrown.throws[0].purpose.who:
        readers = None if top.public else act.rows(Member, key__in=top.readers)
        act.journal(RollOverruled(who, number), only=readers)
    with _rolling(act, dice, dice), in_place_of(act, top.actor):
        step(act, **arguments)
    if not act.changes:
        act.changes.append(_NO_CHANGE)


def rewind(act: Act, changes: Sequence[Change]) -> None:
    """Go back on an entry's writes by new ones, so that the going back can itself be undone."""
    for change in reversed(changes):
        model, before = as_before(change)
        if change["did"] == "delete":
            act.create(model, **before)
            continue
        for row in [act.campaign] if model is Campaign else act.rows(model, pk__in=change["rows"]):
            if change["did"] == "change":
                act.change(row, **before)
            elif not isinstance(row, Campaign):
                act.delete(row)


@cache
def _codecs(step: Callable[..., object]) -> dict[str, Codec[Any]]:
    hints = get_type_hints(step, include_extras=True)
    return {name: Codec(hint) for name, hint in hints.items() if name not in ("act", "return")}


@contextmanager
def _rolling(act: Act, dice: Roller, server_dice: Roller) -> Iterator[None]:
    before = act.dice, act.server_dice
    act.dice, act.server_dice = dice, server_dice
    yield
    act.dice, act.server_dice = before


@contextmanager
def in_place_of(act: Act, member: Member) -> Iterator[None]:
    """The choice stays that of whoever made it, so it is checked and told as theirs."""
    before = act.member, act.viewer
    act.member, act.viewer = member, replace(act.viewer, member=member, is_gm=member.is_gm)
    yield
    act.member, act.viewer = before
