"""What the journal says of who plays a character."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns.journal.lines import Line, Topic, wording
from campaigns.rules.facts import Fact, Who
from campaigns.rules.reader import Reader


@dataclass(frozen=True, slots=True)
class ActedFor(Fact):
    who: Who
    actor: str
    on_loan: bool


@wording(ActedFor, Topic.SHEET)
def _acted_for(fact: ActedFor, reader: Reader) -> Line:
    if fact.on_loan:
        sentence = _("%(name)s is on loan: %(actor)s acts.")
    else:
        sentence = _("%(name)s is under control of the mind: %(actor)s acts.")
    return Line(sentence % {"name": fact.who.name, "actor": fact.actor}, tone="quiet")


@dataclass(frozen=True, slots=True)
class Lent(Fact):
    """A character was lent or, with no borrower, the loan ended."""

    who: Who
    borrower: str = ""


@wording(Lent, Topic.SHEET)
def _lent(fact: Lent, reader: Reader) -> str:
    if fact.borrower:
        sentence = _("%(name)s is lent: %(borrower)s may now act.")
    else:
        sentence = _("%(name)s is no longer on loan.")
    return sentence % {"name": fact.who.name, "borrower": fact.borrower}


@dataclass(frozen=True, slots=True)
class Retired(Fact):
    who: Who
    returned: bool = False


@wording(Retired, Topic.SHEET)
def _retired(fact: Retired, reader: Reader) -> str:
    sentence = _("%(name)s returns to play.") if fact.returned else _("%(name)s retires.")
    return sentence % {"name": fact.who.name}


@dataclass(frozen=True, slots=True)
class HandedOver(Fact):
    """A character has a new player. With no `player`, the GM runs it."""

    who: Who
    player: str = ""


@wording(HandedOver, Topic.SHEET)
def _handed_over(fact: HandedOver, reader: Reader) -> str:
    if fact.player:
        sentence = _("%(name)s has a new player: %(player)s.")
    else:
        sentence = _("%(name)s has no player now, so the GM acts.")
    return sentence % {"name": fact.who.name, "player": fact.player}
