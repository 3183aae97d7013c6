"""Opening and closing a pause, spending it, and taking levels in it."""

from dataclasses import dataclass

from django.utils.translation import gettext_noop

from campaigns.core.act import Act
from campaigns.core.action import action
from campaigns.core.models import Phase
from campaigns.rules.names import Key
from campaigns.rules.refusals import Refusal, Stale
from characters.creation.actions.shaping import open_for
from characters.creation.queries.unfinished import bar_to_levels
from characters.pauses.actions.clock import ClockMove, advance
from characters.pauses.activities import ACTIVITIES, RESTING, PauseActivity
from characters.pauses.journal import ChoseToRest, PauseClosed, PauseOpened
from characters.pauses.models import Pause, PauseChoice, PauseKind
from characters.prompts.actions.prompts import clear_finished
from characters.rules import levels
from characters.rules.checks import require_standing
from characters.rules.rest import recover
from characters.sheets.actions.control import require_control
from characters.sheets.models import Sheet, Status
from characters.sheets.scenes import playing, with_companions

OVER = gettext_noop("That pause is already over.")
SPENT = gettext_noop("%(name)s has already spent this pause on something else.")


@dataclass(frozen=True, slots=True)
class Spent:
    pause: Key
    again: bool  # this character had already taken up the same activity in this pause


@action("characters.open_pause")
def open_pause(act: Act, kind: PauseKind) -> Key:
    act.require_gm()
    if act.campaign.phase == Phase.FIGHT:
        raise Refusal(gettext_noop("There is no pause during a fight. End the fight first."))
    if act.campaign.phase == Phase.PAUSE:
        raise Stale(gettext_noop("A pause is already open."))
    clear_finished(act)
    pause = act.create(Pause, kind=kind.value)
    act.change(act.campaign, phase=Phase.PAUSE)
    act.journal(PauseOpened(pause.is_rest))
    return pause.key


@action("characters.close_pause")
def close_pause(act: Act, key: Key, *, cut_short: bool = False, undisturbed: bool = False) -> None:
    """Closes a pause. A rest's hours pass first, so an effect that ends in them hinders nothing.

    A rest that is interrupted stays open, and keeps the hours that it has had.
    """
    act.require_gm()
    pause = next(iter(act.rows(Pause, key=key)), None)
    if pause is None:
        raise Stale(OVER)
    chosen = {choice.sheet_id: ACTIVITIES[choice.pastime] for choice in act.rows(PauseChoice)}
    if cut_short or not pause.is_rest:
        _end(act, pause, broken=cut_short)
        return
    passed = advance(act, ClockMove(pause.minutes_left, undisturbed, rest=key))
    if passed < pause.minutes_left:
        act.change(pause, rested=pause.rested + passed)
        return
    _end(act, pause, broken=False)
    rows = with_companions(act, act.rows(Sheet, status=Status.ACTIVE))
    with playing(act, *rows) as scene:
        for row in rows:
            activity = chosen.get(row.pk, RESTING)
            hp = activity.regains_hp(act.house_rules)
            recover(scene, row.key, hp=hp, mana=activity.regains_mana)


def break_pause(act: Act) -> None:
    """Ends any open pause with no recovery, as a fight starts. The phase goes back to play."""
    for pause in act.rows(Pause):
        _end(act, pause, broken=True)


@action("characters.choose_rest")
def choose_rest(act: Act, sheet: Key) -> None:
    """Tells the GM not to wait. It binds nobody, and whoever chooses nothing rests too."""
    row = act.get(Sheet, sheet)
    pause = next(iter(act.rows(Pause)), None)
    if pause is None:
        raise Stale(OVER)
    require_control(act, row)
    require_standing(row.value)
    for choice in act.rows(PauseChoice, sheet=row):
        if choice.pastime != RESTING.name:
            raise Refusal(SPENT, name=row.name)
        return
    act.create(PauseChoice, pause=pause, sheet=row, pastime=RESTING.name)
    act.journal(ChoseToRest(row.who))


def spend_pause(act: Act, row: Sheet, on: PauseActivity) -> Spent:
    """Commits the character's pause to an activity. The caller checks who controls them."""
    pause = _pause_that_counts(
        act,
        no_pause=gettext_noop("That waits for a pause. Ask the GM for a rest."),
        too_short=gettext_noop("In this campaign that needs a real rest. Ask the GM for one."),
    )
    require_standing(row.value)
    for choice in act.rows(PauseChoice, sheet=row):
        if choice.pastime not in (RESTING.name, on.name):
            raise Refusal(SPENT, name=row.name)
        again = choice.pastime == on.name
        act.change(choice, pastime=on.name)
        return Spent(pause.key, again)
    act.create(PauseChoice, pause=pause, sheet=row, pastime=on.name)
    return Spent(pause.key, again=False)


@action("characters.take_levels")
def take_levels(act: Act, sheet: Key) -> None:
    row = act.get(Sheet, sheet)
    require_control(act, row)
    _pause_that_counts(
        act,
        no_pause=gettext_noop("Levels wait for a pause. Ask the GM for a rest."),
        too_short=gettext_noop("In this campaign levels need a real rest. Ask the GM for one."),
    )
    if bar := bar_to_levels(row, open_for(act, row)):
        raise bar
    with playing(act, row) as scene:
        levels.take_levels(scene, row.key)


def _pause_that_counts(act: Act, *, no_pause: str, too_short: str) -> Pause:
    for pause in act.rows(Pause):
        if not pause.counts(act.house_rules):
            raise Refusal(too_short)
        return pause
    raise Refusal(no_pause)


def _end(act: Act, pause: Pause, *, broken: bool) -> None:
    act.journal(PauseClosed(pause.is_rest, broken))
    act.delete(pause)
    act.change(act.campaign, phase=Phase.PLAY)
