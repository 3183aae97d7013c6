"""Setting and cancelling reminders, and their coming up as the clock moves."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from django.utils.translation import gettext_noop

from adventures.reminders.journal import (
    ReminderCameUp,
    ReminderCancelled,
    ReminderMissed,
    ReminderSet,
)
from adventures.reminders.models import Reminder
from adventures.rules.reminders import Schedule, Watch, keep_watch, next_after
from adventures.rules.rolling import TableDraw
from adventures.tables.actions import draw, lay_out
from adventures.tables.finding import TableFinder
from adventures.tables.journal import TableMissing
from adventures.tables.models import Result
from campaigns.core.act import Act
from campaigns.core.action import action
from campaigns.core.models import Campaign
from campaigns.rules.names import Key, OptionalName, fold
from campaigns.rules.refusals import Refusal, Stale
from characters.pauses.actions.clock import ClockMove, move_clock
from characters.pauses.actions.pauses import close_pause

MAX_REMINDERS = 20
_MISSES_SHOWN = 6


@action("adventures.set_reminder")
def set_reminder(act: Act, label: OptionalName, schedule: Schedule, table: Key = "") -> Key:
    """Sets a reminder that counts from now. With no label it takes the name of its table."""
    act.require_gm()
    rolled = TableFinder(act.campaign).of_page(table) if table else None
    if table and not rolled:
        sentence = gettext_noop("That page has no table to roll. Choose another.")
        raise Refusal(sentence, field="table")
    label = label or (rolled.name if rolled else "")
    if not label:
        raise Refusal(gettext_noop("Say what it is to remind you of."), field="label")
    running = act.rows(Reminder)
    same = (fold(label), schedule, table)
    if schedule.repeats and same in [(fold(r.label), r.schedule, r.table) for r in running]:
        raise Stale(gettext_noop("The reminder “%(label)s” is already set."), label=label)
    if len(running) >= MAX_REMINDERS:
        sentence = gettext_noop("At most %(most)s reminders run at once. Cancel one first.")
        raise Refusal(sentence, most=MAX_REMINDERS)
    act.journal(ReminderSet(label, schedule))
    due = act.campaign.clock + schedule.minutes
    return act.create(Reminder, label=label, schedule=schedule, due=due, table=table).key


@action("adventures.cancel_reminder")
def cancel_reminder(act: Act, key: Key) -> None:
    act.require_gm()
    reminder = act.get(Reminder, key)
    act.journal(ReminderCancelled(reminder.label))
    act.delete(reminder)


@action("adventures.go_on")
def go_on(act: Act, key: Key, *, undisturbed: bool = False) -> None:
    """Puts away the result that stopped the clock, and lets the time that was left pass."""
    act.require_gm()
    result = act.get(Result, key, minutes_left__gt=0)
    act.delete(result)
    if result.rest:
        close_pause.within(act, result.rest, undisturbed=undisturbed)
    else:
        move_clock.within(act, result.minutes_left, undisturbed=undisturbed)


@contextmanager
def until_a_reminder(act: Act, move: ClockMove) -> Iterator[int]:
    """Yields the minutes until the first reminder comes up, and tells of it once they pass.

    An undisturbed move passes over those that repeat.
    """
    start, rows = act.campaign.clock, act.rows(Reminder)
    skipped = [row for row in rows if move.undisturbed and row.schedule.repeats]
    watched = [row for row in rows if row not in skipped]
    watch = _watch(act, watched, start + move.minutes)
    passed = watch.stopped_at - start
    yield passed
    for row in skipped:
        act.change(row, due=next_after(row.schedule, row.due, act.campaign.clock))
    for earlier in act.rows(Result, rest=move.rest) if move.rest else ():
        act.change(earlier, minutes_left=0, rest="")
    for earlier in act.rows(Result, rest="", minutes_left__gt=0):  # That time has passed now.
        act.change(earlier, minutes_left=max(0, earlier.minutes_left - passed))
    _tell(act, watched, watch, move.minutes - passed, move.rest)


def check_reminders(act: Act) -> None:
    """Follows any action that has moved the clock in another way, as the rounds of a fight do."""
    label = Campaign._meta.label_lower
    if any(one["model"] == label and "clock" in one["before"] for one in act.changes):
        rows = act.rows(Reminder, due__lte=act.campaign.clock)
        _tell(act, rows, _watch(act, rows, act.campaign.clock))


def _watch(act: Act, rows: Sequence[Reminder], until: int) -> Watch:
    """The server rolls, since nobody would throw a real die for every check of a day's march."""
    due = {row.key: max(row.due, act.campaign.clock) for row in rows}
    return keep_watch({row.key: row.schedule for row in rows}, due, until, act.server_dice)


def _tell(act: Act, rows: Sequence[Reminder], watch: Watch, left: int = 0, rest: Key = "") -> None:
    for row in rows:
        if rolls := watch.missed.get(row.key):
            act.journal(ReminderMissed(row.label, len(rolls), tuple(rolls[:_MISSES_SHOWN])))
    finder, came_up = TableFinder(act.campaign), [row for row in rows if row.key in watch.came_up]
    for row in came_up:
        act.journal(ReminderCameUp(row.label, watch.came_up[row.key]))
        result = Result(title=row.label, page=row.table, is_reminder=True)
        result.draws = _rolled(act, finder, row)
        if left and row is came_up[-1]:
            result.minutes_left, result.rest = left, rest
        lay_out(act, result)
    for row in rows:
        if row.key in watch.due:
            act.change(row, due=watch.due[row.key])
        else:
            act.delete(row)


def _rolled(act: Act, finder: TableFinder, row: Reminder) -> tuple[TableDraw, ...]:
    if row.table and (table := finder.of_page(row.table)):
        return draw(act, finder, table, act.server_dice, secret=True)
    if row.table:
        act.journal(TableMissing(row.label), only=[])
    return ()
