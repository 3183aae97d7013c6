"""What the journal says of a character that is being created."""

from dataclasses import dataclass
from typing import Literal

from django.utils.translation import gettext as _

from campaigns.journal.lines import Line, Topic, wording
from campaigns.rules.dice import Roll
from campaigns.rules.facts import Fact, Who
from campaigns.rules.reader import Reader
from characters.rules.creation import as_rolled
from characters.rules.stats import Stat, Stats
from characters.sheets.text.numbers import coins_text, stat_short

Choice = Literal["race", "traits", "profession", "specialty", "bought", "returned"]


@dataclass(frozen=True, slots=True)
class MakingMoved(Fact):
    who: Who
    to: Literal["begun", "reroll", "discarded", "in_play"]


@wording(MakingMoved, Topic.SHEET)
def _creation_moved(fact: MakingMoved, reader: Reader) -> Line:
    sentence = {
        "begun": _("A new character is in the making: %(name)s."),
        "reroll": _("%(name)s may roll stats again."),
        "discarded": _("The draft of %(name)s is thrown away."),
        "in_play": _("%(name)s joins the party."),
    }[fact.to]
    return Line(
        sentence % {"name": fact.who.name}, tone="good" if fact.to == "in_play" else "quiet"
    )


@dataclass(frozen=True, slots=True)
class StatsRolled(Fact):
    who: Who
    rolls: tuple[Roll, ...]


@wording(StatsRolled, Topic.ROLL)
def _stats_rolled(fact: StatsRolled, reader: Reader) -> Line:
    scores = _scores(as_rolled(fact.rolls), reader)
    text = _("%(name)s rolls stats: %(scores)s.") % {"name": fact.who.name, "scores": scores}
    return Line(text, fact.rolls)


@dataclass(frozen=True, slots=True)
class PointsMoved(Fact):
    who: Who
    stats: Stats


@wording(PointsMoved, Topic.SHEET)
def _points_moved(fact: PointsMoved, reader: Reader) -> Line:
    details = {"name": fact.who.name, "scores": _scores(fact.stats, reader)}
    return Line(_("%(name)s moves points: %(scores)s.") % details, tone="quiet")


@dataclass(frozen=True, slots=True)
class ChoiceMade(Fact):
    who: Who
    of: Choice
    names: tuple[str, ...]


@wording(ChoiceMade, Topic.SHEET)
def _choice_made(fact: ChoiceMade, reader: Reader) -> Line:
    sentence = {
        "race": _("%(name)s chooses a race: %(choice)s."),
        "traits": _("%(name)s chooses traits: %(choice)s."),
        "profession": _("%(name)s chooses a profession: %(choice)s."),
        "specialty": _("%(name)s chooses a specialty: %(choice)s."),
        "bought": _("%(name)s packs: %(choice)s."),
        "returned": _("%(name)s puts back: %(choice)s."),
    }[fact.of]
    choice = ", ".join(fact.names) or "—"
    return Line(sentence % {"name": fact.who.name, "choice": choice}, tone="quiet")


@dataclass(frozen=True, slots=True)
class StartSet(Fact):
    who: Who
    xp: int
    coins: int


@wording(StartSet, Topic.SHEET)
def _start_set(fact: StartSet, reader: Reader) -> str:
    coins = coins_text(fact.coins, reader.house_rules)
    details = {"name": fact.who.name, "xp": fact.xp, "coins": coins}
    return _("%(name)s starts with %(xp)s XP and %(coins)s.") % details


def _scores(stats: Stats, reader: Reader) -> str:
    return ", ".join(f"{stat_short(stat, reader.house_rules)} {stats[stat]}" for stat in Stat)
