"""What the journal says of the clock and of pauses."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns.journal.lines import Line, Topic, wording
from campaigns.rules.facts import Fact, Who
from campaigns.rules.reader import Reader
from characters.pauses.text import clock_text
from characters.sheets.text.mechanics import stretch_text


@dataclass(frozen=True, slots=True)
class TimePassed(Fact):
    minutes: int
    clock: int


@wording(TimePassed, Topic.WORLD)
def _time_passed(fact: TimePassed, reader: Reader) -> str:
    return _("Time passes: %(stretch)s. %(clock)s.") % {
        "stretch": stretch_text(fact.minutes),
        "clock": clock_text(fact.clock),
    }


@dataclass(frozen=True, slots=True)
class PauseOpened(Fact):
    rest: bool


@wording(PauseOpened, Topic.WORLD)
def _opened(fact: PauseOpened, reader: Reader) -> Line:
    text = _("The party settles down to rest.") if fact.rest else _("A calm moment begins.")
    return Line(text, tone="heading")


@dataclass(frozen=True, slots=True)
class PauseClosed(Fact):
    rest: bool
    broken: bool = False


@wording(PauseClosed, Topic.WORLD)
def _closed(fact: PauseClosed, reader: Reader) -> Line:
    if fact.rest and fact.broken:
        return Line(_("The rest is cut short, and nobody recovers."), tone="bad")
    return Line(_("The rest is over.") if fact.rest else _("The calm is over."), tone="heading")


@dataclass(frozen=True, slots=True)
class ChoseToRest(Fact):
    who: Who


@wording(ChoseToRest, Topic.SHEET)
def _chose_to_rest(fact: ChoseToRest, reader: Reader) -> Line:
    return Line(_("%(name)s takes it easy.") % {"name": fact.who.name}, tone="quiet")
