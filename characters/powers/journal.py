"""What the journal says of powers."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns.journal.lines import Line, Topic, wording
from campaigns.rules.facts import Fact, Who
from campaigns.rules.reader import Reader
from characters.rules.applying import Dismissed, Unaffected
from characters.rules.powers import happenings as h
from characters.rules.powers.firing import LevelsRolled
from characters.rules.powers.judging import ChanceRolled
from characters.rules.powers.uses import PowerCameBack, PowerUsed
from characters.rules.powers.using import CircumstancesTicked, PowerSwitched
from characters.rules.powers.weighing import MayRollAgain
from characters.sheets.text.mechanics import cause_text, chance_text


def _named(who: Who, power: str) -> dict[str, object]:
    return {"name": who.name, "power": cause_text(power)}


@wording(PowerUsed, Topic.FIGHT, veils=True)
def _used(fact: PowerUsed, reader: Reader) -> str:
    notes = [
        _("mana −%(n)s") % {"n": fact.mana} if fact.mana else "",
        _("HP −%(n)s") % {"n": fact.hp} if fact.hp else "",
        _("%(n)s left") % {"n": fact.left} if fact.left is not None else "",
    ]
    known = ", ".join(filter(None, notes)) if reader.sees_numbers_of(fact.who) else ""
    details = _named(fact.who, fact.power) | {"notes": known and f" ({known})"}
    return _("%(name)s uses “%(power)s”%(notes)s.") % details


@wording(ChanceRolled, Topic.ROLL, veils=True)
def _chance(fact: ChanceRolled, reader: Reader) -> Line:
    what, result = cause_text(fact.power), _("a success") if fact.passed else _("a failure")
    known = reader.sees_numbers_of(fact.who)
    details = {
        "name": fact.who.name,
        "what": f"{what} ({chance_text(fact.chance)})" if known else what,
    }
    text = _("%(name)s, %(what)s: %(result)s.") % (details | {"result": result})
    return Line(text, (fact.roll,) if known else (), tone="good" if fact.passed else "quiet")


@wording(LevelsRolled, Topic.ROLL)
def _levels(fact: LevelsRolled, reader: Reader) -> Line:
    text = _("%(power)s: the levels that it reaches, lowest first, add up to %(n)s.")
    details = {"power": cause_text(fact.power), "n": fact.roll.total}
    return Line(text % details, (fact.roll,), tone="quiet")


@wording(PowerCameBack, Topic.FIGHT)
def _came_back(fact: PowerCameBack, reader: Reader) -> Line:
    sentence = (
        _("%(name)s: “%(power)s” comes back.")
        if fact.back
        else _("%(name)s: “%(power)s” is not back yet.")
    )
    return Line(sentence % _named(fact.who, fact.power), (fact.roll,), tone="quiet")


@wording(PowerSwitched, Topic.SHEET)
def _switched(fact: PowerSwitched, reader: Reader) -> Line | None:
    sentence = (
        _("%(name)s switches “%(power)s” on.")
        if fact.on
        else _("%(name)s switches “%(power)s” off.")
    )
    known = reader.sees_numbers_of(fact.who)
    return Line(sentence % _named(fact.who, fact.power), tone="quiet") if known else None


@wording(MayRollAgain, Topic.ROLL)
def _may_roll_again(fact: MayRollAgain, reader: Reader) -> None:
    """Says nothing: it is there for the button."""


@wording(CircumstancesTicked, Topic.FIGHT)
def _ticked(fact: CircumstancesTicked, reader: Reader) -> Line:
    details = {"name": fact.who.name, "what": ", ".join(fact.circumstances)}
    return Line(_("%(name)s counts on a circumstance: %(what)s.") % details, tone="quiet")


@wording(Unaffected, Topic.FIGHT)
def _unaffected(fact: Unaffected, reader: Reader) -> Line:
    return Line(
        _("%(name)s is not affected by “%(power)s”.") % _named(fact.who, fact.cause), tone="quiet"
    )


@wording(h.TempHpGained, Topic.SHEET, veils=True)
def _temp_hp(fact: h.TempHpGained, reader: Reader) -> Line:
    details = _named(fact.who, fact.cause) | {"n": fact.temp_hp}
    if not reader.sees_numbers_of(fact.who):
        return Line(_("%(power)s: %(name)s gains temporary HP.") % details)
    return Line(_("%(power)s: %(name)s has %(n)s temporary HP.") % details, tone="good")


@wording(h.HpSet, Topic.SHEET, veils=True)
def _hp_set(fact: h.HpSet, reader: Reader) -> str | None:
    details = _named(fact.who, fact.cause) | {"n": fact.hp}
    return (
        _("%(power)s: %(name)s now has %(n)s HP.") % details
        if reader.sees_numbers_of(fact.who)
        else None
    )


@wording(h.CounterChanged, Topic.SHEET, veils=True)
def _counter(fact: h.CounterChanged, reader: Reader) -> Line | None:
    details = {"name": fact.who.name, "counter": fact.counter, "n": fact.value}
    text = _("%(name)s: the counter “%(counter)s” is at %(n)s.") % details
    return Line(text, tone="quiet") if reader.sees_numbers_of(fact.who) else None


@wording(h.DrivenOff, Topic.FIGHT)
def _driven_off(fact: h.DrivenOff, reader: Reader) -> str:
    return _("%(name)s leaves the fight.") % {"name": fact.who.name}


@wording(h.FreeAttackGiven, Topic.FIGHT)
def _free_attack(fact: h.FreeAttackGiven, reader: Reader) -> str:
    return _("%(name)s has an extra attack, until their next turn.") % {"name": fact.who.name}


@wording(h.Summoned, Topic.FIGHT)
def _summoned(fact: h.Summoned, reader: Reader) -> str:
    return _("%(name)s answers the call. Summoner: %(by)s.") % {
        "name": fact.who.name,
        "by": fact.by.name,
    }


@wording(Dismissed, Topic.FIGHT)
def _dismissed(fact: Dismissed, reader: Reader) -> Line:
    return Line(_("%(name)s vanishes.") % {"name": fact.who.name}, tone="quiet")


@wording(h.Reminded, Topic.FIGHT)
def _reminded(fact: h.Reminded, reader: Reader) -> str:
    names = fact.who.name if fact.target == fact.who else f"{fact.who.name} → {fact.target.name}"
    return f"{cause_text(fact.power)} ({names}): {fact.text}"


@wording(h.TableCalled, Topic.ROLL)
def _table_called(fact: h.TableCalled, reader: Reader) -> str:
    names = fact.who.name if fact.target == fact.who else f"{fact.who.name} → {fact.target.name}"
    details = {"power": cause_text(fact.power), "names": names, "table": fact.table}
    return _("%(power)s (%(names)s): a roll on the table “%(table)s”.") % details


@wording(h.DilemmaOffered, Topic.TABLE, veils=True)
def _dilemma(fact: h.DilemmaOffered, reader: Reader) -> str | None:
    details = _named(fact.who, fact.title) | {"ways": " / ".join(way.name for way in fact.ways)}
    text = _("%(power)s: %(name)s must choose (%(ways)s).") % details
    return text if reader.sees_numbers_of(fact.who) else None


@dataclass(frozen=True, slots=True)
class CircumstanceSet(Fact):
    circumstance: str
    holds: bool


@wording(CircumstanceSet, Topic.WORLD)
def _circumstance(fact: CircumstanceSet, reader: Reader) -> str:
    sentence = (
        _("A circumstance holds for everyone: %(what)s.")
        if fact.holds
        else _("A circumstance no longer holds: %(what)s.")
    )
    return sentence % {"what": fact.circumstance}


@dataclass(frozen=True, slots=True)
class PowersRevealed(Fact):
    who: Who
    thing: str


@wording(PowersRevealed, Topic.TRADE)
def _revealed(fact: PowersRevealed, reader: Reader) -> str:
    return _("%(name)s learns the secret of “%(power)s”.") % _named(fact.who, fact.thing)


@dataclass(frozen=True, slots=True)
class ConditionTaken(Fact):
    who: Who
    condition: str


@wording(ConditionTaken, Topic.SHEET)
def _taken(fact: ConditionTaken, reader: Reader) -> Line:
    text = _("%(name)s takes on “%(power)s” by choice.") % _named(fact.who, fact.condition)
    return Line(text, tone="quiet")
