"""Overruling a roll: the latest step is taken back and played again with the GM's faces."""

from collections.abc import Sequence
from dataclasses import replace

from campaigns.core.act import Act
from campaigns.core.action import ACTIONS, action
from campaigns.core.changes import Change, about_to_change, as_before
from campaigns.core.models import Campaign
from campaigns.journal.actions.undo import BUILT_UPON, later_writers
from campaigns.journal.journal.overruling import RollOverruled
from campaigns.journal.lines import Line, lines_of, tell
from campaigns.journal.models import Entry
from campaigns.journal.queries.overruling import latest_replay
from campaigns.members.models.members import Member
from campaigns.rules.arguments import Amount, Ordinal
from campaigns.rules.overruling import Replay, Throw
from campaigns.rules.refusals import Refusal
from campaigns.rules.stored import Stored


@action("campaigns.overrule_roll")
def overrule_roll(act: Act, number: Ordinal, faces: Sequence[Amount]) -> None:
    """Replays a step with new faces. Players who would read the same are told nothing."""
    top, replay = latest_replay(act.viewer, number)
    act.record.dictate(replay, faces)
    said = zip(act.record.dictated, replay.throws, strict=True)
    changed = next((new for new, old in said if new.roll.faces != old.roll.faces), replay.throws[0])
    _rewind(act, top, (top.changes or [])[slice(*replay.writes)])
    _play_again(act, replay)

    shown = top
    if replay.shown_in:
        shown = Entry.objects.get(campaign=act.campaign, number=replay.shown_in)
    facts = [told.stored for told in act.told]
    quiet = _as_players_read(act, shown.facts) == _as_players_read(act, facts)
    _strike(act, top, for_all=not quiet)
    if quiet:
        act.told[:] = [told.for_the_gm_alone() for told in act.told]
        act.replay = act.replay and replace(act.replay, shown_in=shown.number)
    elif shown is not top:
        _strike(act, shown, for_all=True)
    _announce(act, changed, number)


def take_again(act: Act, top: Entry, second_try: int) -> None:
    """Replays the latest step with all its dice standing, and one failed roll taken again."""
    assert top.replay
    act.record.repeat(top.replay, second_try)
    _rewind(act, top, (top.changes or [])[slice(*top.replay.writes)])
    _play_again(act, top.replay)
    _strike(act, top, for_all=True)
    if top.replay.shown_in:
        shown = Entry.objects.get(campaign=act.campaign, number=top.replay.shown_in)
        _strike(act, shown, for_all=True)


def _rewind(act: Act, entry: Entry, changes: Sequence[Change]) -> None:
    """Reverses an entry's writes by new ones, so that the reversal can itself be undone."""
    if later_writers(act, entry, changes):
        raise Refusal(BUILT_UPON)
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


def _play_again(act: Act, replay: Replay) -> None:
    """Plays the step as the member who chose it, so that it is checked and told as theirs."""
    step = ACTIONS[replay.action]
    arguments = {name: step.codecs[name].load(one) for name, one in replay.arguments.items()}
    member = act.rows(Member, key=replay.actor)[0]
    before = act.member, act.viewer
    act.member, act.viewer = member, replace(act.viewer, member=member, is_gm=member.is_gm)
    step.perform(act, **arguments)
    act.member, act.viewer = before


def _as_players_read(act: Act, facts: list[Stored]) -> list[list[Line]]:
    reader = replace(act.viewer.reader, is_gm=False)
    facts = [stored for stored in facts if stored["kind"] != RollOverruled.__name__]
    players = (member.key for member in act.rows(Member, removed=False) if not member.is_gm)
    return [list(lines_of(facts, reader, key)) for key in ("", *players)]


def _strike(act: Act, entry: Entry, *, for_all: bool) -> None:
    """Marks an entry as overruled. That counts as a change, so an undo restores the entry."""
    marks = {"overruled": True, "undone": for_all, "changes": None}
    act.changes.append(about_to_change(entry, list(marks)))
    Entry.objects.filter(pk=entry.pk).update(**marks)


def _announce(act: Act, changed: Throw, number: int) -> None:
    """Tells whoever reads any of the new lines, first, that the roll was overruled."""
    if changed.purpose.who:
        audiences = [told.readers for told in act.told]
        readers = sorted({key for keys in audiences for key in keys or ()})
        overruled = RollOverruled(changed.purpose.who, number)
        act.told.insert(0, tell(overruled, None if None in audiences else readers))
