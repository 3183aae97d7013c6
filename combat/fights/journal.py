"""What the journal says of a fight's course. Blows and spells have their own words."""

from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaigns.journal.lines import Gist, Line, Topic, wording
from campaigns.rules.facts import Fact, Secrecy, Who
from campaigns.rules.reader import Reader
from characters.rules.sheet import Side
from characters.sheets.text.mechanics import cause_text
from characters.sheets.text.numbers import plain
from combat.fights.models import FoesShown
from combat.rules.deeds import DeedDescribed, FighterLeft, TurnEnded
from combat.rules.morale import Losses, MoraleChecked
from combat.rules.order import (
    ExtraAttackMade,
    InitiativeRolled,
    RoundBegan,
    SteppedIn,
    TurnLost,
    TurnPutOff,
)

NAMED = 3  # newcomers in the line that sums them up


@dataclass(frozen=True, slots=True)
class FightBegan(Fact):
    surprised: Side | None = None


@wording(FightBegan, Topic.FIGHT)
def _began(fact: FightBegan, reader: Reader) -> Line:
    text = {
        None: _("A fight begins."),
        Side.PARTY: _("A fight begins. The party is taken by surprise."),
        Side.FOES: _("A fight begins. The foes are taken by surprise."),
    }
    return Line(text[fact.surprised], tone="heading")


@dataclass(frozen=True, slots=True)
class FightEnded(Fact):
    rounds: int


@wording(FightEnded, Topic.FIGHT)
def _ended(fact: FightEnded, reader: Reader) -> Line:
    text = ngettext(
        "The fight ends after %(n)s round.", "The fight ends after %(n)s rounds.", fact.rounds
    )
    return Line(text % {"n": fact.rounds}, tone="heading")


@wording(RoundBegan, Topic.FIGHT)
def _round(fact: RoundBegan, reader: Reader) -> Line:
    return Line(_("Round %(round)s") % {"round": fact.round}, tone="heading")


def _roll_call(newcomers: list[str]) -> str:
    """Sums up who joins the fight and the initiative that they roll."""
    if not newcomers:
        return _("Initiative is rolled.")
    if len(newcomers) == 1:
        return _("%(name)s joins the fight.") % {"name": newcomers[0]}
    details = {"names": ", ".join(newcomers[:NAMED]), "more": len(newcomers) - NAMED}
    if len(newcomers) > NAMED:
        return _("%(names)s and %(more)s more join the fight.") % details
    return _("%(names)s join the fight.") % details


@wording(InitiativeRolled, Topic.FIGHT)
def _initiative(fact: InitiativeRolled, reader: Reader) -> Line:
    details = {"name": fact.who.name, "total": plain(fact.roll.total + fact.modifier)}
    text = _("%(name)s: initiative %(total)s.") % details
    return Line(text, (fact.roll,), tone="quiet", gist=Gist(_roll_call))


@dataclass(frozen=True, slots=True)
class FighterJoined(Fact):
    who: Who


@wording(FighterJoined, Topic.FIGHT)
def _joined(fact: FighterJoined, reader: Reader) -> Line:
    name = fact.who.name
    return Line(_("%(name)s joins the fight.") % {"name": name}, gist=Gist(_roll_call, name))


@wording(FighterLeft, Topic.FIGHT)
def _left(fact: FighterLeft, reader: Reader) -> str:
    sentence = _("%(name)s flees.") if fact.fled else _("%(name)s leaves the fight.")
    return sentence % {"name": fact.who.name}


@wording(MoraleChecked, Topic.FIGHT)
def _morale_checked(fact: MoraleChecked, reader: Reader) -> Line:
    if fact.holds:
        sentence = _("%(name)s holds firm (%(cause)s): %(total)s against morale %(morale)s.")
    else:
        sentence = _("%(name)s wants to flee (%(cause)s): %(total)s against morale %(morale)s.")
    cause = _("the first loss") if fact.losses is Losses.FIRST else _("half are down")
    numbers = {"total": fact.roll.total, "morale": fact.morale}
    text = sentence % {"name": fact.who.name, "cause": cause, **numbers}
    return Line(text, (fact.roll,), tone="quiet" if fact.holds else "")


@dataclass(frozen=True, slots=True)
class StoodFast(Fact):
    """The GM kept in the fight a creature that wanted to flee."""

    who: Who


@wording(StoodFast, Topic.FIGHT)
def _stood_fast(fact: StoodFast, reader: Reader) -> Line:
    return Line(_("%(name)s stays in the fight.") % {"name": fact.who.name}, tone="quiet")


@dataclass(frozen=True, slots=True)
class FighterMoved(Fact):
    who: Who


@wording(FighterMoved, Topic.FIGHT)
def _moved(fact: FighterMoved, reader: Reader) -> Line:
    text = _("%(name)s takes another place in the order.") % {"name": fact.who.name}
    return Line(text, tone="quiet")


@dataclass(frozen=True, slots=True)
class FighterRevealed(Fact):
    who: Who
    hidden_again: bool = False


@wording(FighterRevealed, Topic.FIGHT)
def _revealed(fact: FighterRevealed, reader: Reader) -> str:
    sentence = _("%(name)s slips out of sight.") if fact.hidden_again else _("%(name)s appears!")
    return sentence % {"name": fact.who.name}


@dataclass(frozen=True, slots=True)
class FighterRenamed(Fact):
    who: Who
    was: str


@wording(FighterRenamed, Topic.FIGHT)
def _renamed(fact: FighterRenamed, reader: Reader) -> str:
    return _("%(was)s is now called “%(name)s”.") % {"was": fact.was, "name": fact.who.name}


@dataclass(frozen=True, slots=True)
class FoesShownAs(Fact):
    secrecy: Secrecy


@wording(FoesShownAs, Topic.FIGHT)
def _shown_as(fact: FoesShownAs, reader: Reader) -> Line:
    shown = str(FoesShown(fact.secrecy.value).label).lower()
    return Line(_("What players see of foes: %(shown)s.") % {"shown": shown}, tone="quiet")


@wording(TurnEnded, Topic.FIGHT)
def _turn_ended(fact: TurnEnded, reader: Reader) -> Line:
    if fact.by_gm:
        sentence = _("%(name)s: the GM passes over the turn.")
    else:
        sentence = _("%(name)s passes.") if fact.passed else _("%(name)s ends the turn.")
    return Line(sentence % {"name": fact.who.name}, tone="quiet")


@wording(TurnLost, Topic.FIGHT)
def _turn_lost(fact: TurnLost, reader: Reader) -> Line:
    sentence = _("%(name)s cannot act (%(cause)s).") if fact.cause else _("%(name)s cannot act.")
    return Line(sentence % {"name": fact.who.name, "cause": cause_text(fact.cause)}, tone="quiet")


@wording(TurnPutOff, Topic.FIGHT)
def _put_off(fact: TurnPutOff, reader: Reader) -> str:
    return _("%(name)s waits until later in the round.") % {"name": fact.who.name}


@wording(SteppedIn, Topic.FIGHT)
def _stepped_in(fact: SteppedIn, reader: Reader) -> str:
    return _("%(name)s stops waiting.") % {"name": fact.who.name}


@wording(ExtraAttackMade, Topic.FIGHT)
def _extra(fact: ExtraAttackMade, reader: Reader) -> Line:
    return Line(_("%(name)s makes an extra attack.") % {"name": fact.who.name}, tone="quiet")


@wording(DeedDescribed, Topic.FIGHT)
def _described(fact: DeedDescribed, reader: Reader) -> str:
    return f"{fact.who.name}: {fact.words}"


@dataclass(frozen=True, slots=True)
class TurnGiven(Fact):
    """A fight that stood still goes on."""

    who: Who


@wording(TurnGiven, Topic.FIGHT)
def _turn_given(fact: TurnGiven, reader: Reader) -> Line:
    return Line(_("%(name)s acts.") % {"name": fact.who.name}, tone="quiet")
