"""What the journal tells the GM of reminders."""

from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from adventures.reminders.text import schedule_text
from adventures.rules.reminders import Schedule
from campaigns.journal.lines import Line, Topic, wording
from campaigns.rules.dice import Roll
from campaigns.rules.facts import Fact
from campaigns.rules.reader import Reader


@dataclass(frozen=True, slots=True)
class OfAReminder(Fact):
    label: str

    @property
    def is_secret(self) -> bool:
        return True


@dataclass(frozen=True, slots=True)
class ReminderSet(OfAReminder):
    schedule: Schedule


@wording(ReminderSet, Topic.WORLD)
def _set(fact: ReminderSet, reader: Reader) -> str:
    details = {"label": fact.label, "when": schedule_text(fact.schedule)}
    return _("A reminder is set: “%(label)s” (%(when)s).") % details


@dataclass(frozen=True, slots=True)
class ReminderCancelled(OfAReminder):
    pass


@wording(ReminderCancelled, Topic.WORLD)
def _cancelled(fact: ReminderCancelled, reader: Reader) -> Line:
    return Line(_("A reminder is cancelled: “%(label)s”.") % {"label": fact.label}, tone="quiet")


@dataclass(frozen=True, slots=True)
class ReminderMissed(OfAReminder):
    """Its chance failed so many `times`. Only the first few rolls are kept."""

    times: int
    rolls: tuple[Roll, ...]


@wording(ReminderMissed, Topic.WORLD)
def _missed(fact: ReminderMissed, reader: Reader) -> Line:
    sentence = ngettext(
        "“%(label)s”: nothing in %(n)s check.", "“%(label)s”: nothing in %(n)s checks.", fact.times
    )
    return Line(sentence % {"label": fact.label, "n": fact.times}, fact.rolls, tone="quiet")


@dataclass(frozen=True, slots=True)
class ReminderCameUp(OfAReminder):
    roll: Roll | None


@wording(ReminderCameUp, Topic.WORLD)
def _came_up(fact: ReminderCameUp, reader: Reader) -> Line:
    text = _("A reminder comes up: “%(label)s”.") % {"label": fact.label}
    return Line(text, (fact.roll,) if fact.roll else ())
