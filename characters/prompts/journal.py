"""What the journal says of called rolls, gates and dilemmas."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns.journal.lines import Line, Topic, wording
from campaigns.rules.facts import Fact, Who
from campaigns.rules.reader import Reader
from characters.prompts.text import names_text, trial_text
from characters.rules.prompts import Trial
from characters.rules.stats import Stat
from characters.rules.sums import Sum
from characters.sheets.text.numbers import stat_short, terms_text


@dataclass(frozen=True, slots=True)
class RollCalled(Fact):
    asked: tuple[Who, ...]
    trial: Trial
    title: str
    secret: bool


@wording(RollCalled, Topic.ROLL)
def _roll_called(fact: RollCalled, reader: Reader) -> str:
    if fact.secret:
        sentence = _("The GM calls for a secret roll: %(what)s. Asked: %(names)s.")
    else:
        sentence = _("The GM calls for a roll: %(what)s. Asked: %(names)s.")
    what = trial_text(fact.trial, reader.house_rules)
    what = f"{what} ({fact.title})" if fact.title else what
    return sentence % {"what": what, "names": names_text(fact.asked)}


@dataclass(frozen=True, slots=True)
class RolledInSecret(Fact):
    who: Who
    trial: Trial


@wording(RolledInSecret, Topic.ROLL)
def _rolled_in_secret(fact: RolledInSecret, reader: Reader) -> str | None:
    if reader.is_gm:
        return None
    details = {"name": fact.who.name, "what": trial_text(fact.trial, reader.house_rules)}
    return _("%(name)s, %(what)s: only the GM sees the result.") % details


@dataclass(frozen=True, slots=True)
class GateSet(Fact):
    """A gate was set. `above` is None if it is secret, since players are told this fact."""

    title: str
    stat: Stat
    joint: bool
    above: int | None


@wording(GateSet, Topic.ROLL)
def _gate_set(fact: GateSet, reader: Reader) -> str:
    stat = stat_short(fact.stat, reader.house_rules)
    details = {"title": fact.title, "stat": stat, "above": fact.above}
    if fact.above is None:
        alone = _("“%(title)s” takes enough %(stat)s.")
        together = _("“%(title)s” takes enough %(stat)s in all.")
    else:
        alone = _("“%(title)s” takes %(stat)s above %(above)s.")
        together = _("“%(title)s” takes %(stat)s above %(above)s in all.")
    return (together if fact.joint else alone) % details


@dataclass(frozen=True, slots=True)
class GateNumber(Fact):
    above: int


@wording(GateNumber, Topic.ROLL)
def _gate_number(fact: GateNumber, reader: Reader) -> Line:
    return Line(_("The number to beat is %(above)s.") % {"above": fact.above}, tone="quiet")


@dataclass(frozen=True, slots=True)
class GateTried(Fact):
    by: tuple[Who, ...]
    title: str
    stat: Stat
    score: Sum
    above: int | None
    opened: bool


@wording(GateTried, Topic.ROLL)
def _gate_tried(fact: GateTried, reader: Reader) -> Line:
    rules = reader.house_rules
    details = {
        "names": names_text(fact.by),
        "title": fact.title,
        "score": f"{stat_short(fact.stat, rules)} {fact.score.total}",
        "above": fact.above,
        "result": _("enough") if fact.opened else _("not enough"),
    }
    if fact.above is None:
        sentence = _("%(names)s, “%(title)s”: %(score)s, %(result)s.")
    else:
        sentence = _("%(names)s, “%(title)s”: %(score)s against %(above)s, %(result)s.")
    terms = f"{fact.score.total} = {terms_text(fact.score, rules)}" if len(fact.by) > 1 else ""
    return Line(sentence % details, terms=terms, tone="good" if fact.opened else "")


@dataclass(frozen=True, slots=True)
class GateLeft(Fact):
    who: Who
    title: str


@wording(GateLeft, Topic.ROLL)
def _gate_left(fact: GateLeft, reader: Reader) -> str:
    return _("%(name)s steps back from “%(title)s”.") % {"name": fact.who.name, "title": fact.title}


@dataclass(frozen=True, slots=True)
class DilemmaPut(Fact):
    asked: tuple[Who, ...]
    title: str
    again: bool = False


@wording(DilemmaPut, Topic.WORLD)
def _dilemma_put(fact: DilemmaPut, reader: Reader) -> str:
    if fact.again:
        sentence = _("Once more: “%(title)s”. To choose: %(names)s.")
    else:
        sentence = _("A dilemma: “%(title)s”. To choose: %(names)s.")
    return sentence % {"title": fact.title, "names": names_text(fact.asked)}


@dataclass(frozen=True, slots=True)
class OptionChosen(Fact):
    who: Who
    option: str


@wording(OptionChosen, Topic.WORLD)
def _option_chosen(fact: OptionChosen, reader: Reader) -> str:
    return _("%(name)s chooses “%(option)s”.") % {"name": fact.who.name, "option": fact.option}


@dataclass(frozen=True, slots=True)
class PromptCleared(Fact):
    title: str
    trial: Trial | None
    was_over: bool


@wording(PromptCleared, Topic.ROLL)
def _prompt_cleared(fact: PromptCleared, reader: Reader) -> Line:
    title = trial_text(fact.trial, reader.house_rules) if fact.trial else fact.title
    if fact.was_over:
        sentence = _("“%(title)s” is cleared from the table.")
    else:
        sentence = _("The GM withdraws “%(title)s”.")
    return Line(sentence % {"title": title}, tone="quiet")
