"""Reads the terms of a check, gate, dilemma or reminder in a GM's text, in both languages."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import assert_never

from adventures.rules.reminders import MOST_MINUTES, Schedule
from campaigns.rules.links import Keyword, Link
from campaigns.rules.names import MAX_NAME, fold, tidy
from campaigns.rules.refusals import Refusal, gettext_noop
from characters.rules.mechanics import Chance
from characters.rules.prompts import MAX_OPTIONS, Trial
from characters.rules.stats import Stat

MAX_BONUS = 99
MAX_GATE = 9999

_STATS = {
    word: stat
    for stat, words in {
        Stat.STR: "str strength сил сила",
        Stat.DEX: "dex dexterity лов ловкость",
        Stat.WIS: "wis wisdom муд мудрость",
        Stat.CON: "con constitution слж сложение",
        Stat.INT: "int intelligence инт интеллект",
    }.items()
    for word in words.split()
}
_LUCK = {"luck", "удача"}
_SECRET = {"secret", "secretly", "тайно", "тайная"}
_TOGETHER = {"together", "вместе"}
_BONUS = re.compile(r"(.*?) ?([-+−–]) ?([0-9]+)")
_WITH_STAT = re.compile(r"(.+?) ?\(([^()]+)\)")
_GATE = re.compile(r"(.+?) ?>? ?([0-9]+)")
_QUOTED = re.compile(r"[\"“«](.*)[\"”»]")
_OPTION = re.compile(r"\s*([\"“«][^\"”»]*[\"”»](?=\s*(?:/|$))|[^/]*[^/\s])")
_CHANCE = r"[0-9]+(?:\s*(?:in|из|/)\s*[0-9]+|\s*%)"
_TABLE = re.compile(rf"[^,]*(?:,\s*{_CHANCE}\s*(?=,|$))?(?:,\s*(.*\S))?\s*", re.IGNORECASE)
_WHEN = re.compile(r"(?:(every|кажд\w+)|in|after|через) (?:([0-9]+) ?|an? )?([^\W\d]+)\.?")
_AT = re.compile(r"(?:at|в) ([01]?[0-9]|2[0-4])[:.]([0-5][0-9])")
_MINUTES_BY_INITIAL = {"m": 1, "м": 1, "h": 60, "ч": 60, "d": 24 * 60, "д": 24 * 60}
_UNIT = re.compile(r"m|mins?|minutes?|h|hrs?|hours?|d|days?|м|мин\w*|ч|час\w*|д|дн\w*|день")


@dataclass(frozen=True, slots=True)
class CheckTerms:
    trial: Trial
    secret: bool = False


@dataclass(frozen=True, slots=True)
class GateTerms:
    stat: Stat
    above: int
    joint: bool = False
    secret: bool = False


@dataclass(frozen=True, slots=True)
class OptionTerms:
    """Names a condition or, if it was in quotes, a choice that has no effect."""

    name: str
    quoted: bool = False


def read_check(terms: str, own_names: Sequence[str] = ()) -> CheckTerms:
    """Reads "DEX -2", "Climbing secret", "luck" or "Riding (DEX)".

    `own_names` are what the table calls the stats, in their order.
    """
    what, flags = _without(terms, _SECRET)
    bonus = 0
    if found := _BONUS.fullmatch(what):
        what, bonus = found[1], int(found[3]) * (1 if found[2] == "+" else -1)
    if abs(bonus) > MAX_BONUS:
        raise Refusal(gettext_noop("A modifier is at most %(most)s either way."), most=MAX_BONUS)
    if not what:
        raise Refusal(gettext_noop("Name a stat or a skill, as in “check: DEX -2”."))
    both = _WITH_STAT.fullmatch(what)
    if fold(what) in _LUCK:
        trial = Trial(Stat.WIS, bonus=bonus, is_luck=True)
    elif both and (stat := _stat(both[2], own_names)):
        trial = Trial(stat, both[1], bonus)
    else:
        stat = _stat(what, own_names)
        trial = Trial(stat, "" if stat else what, bonus)
    return CheckTerms(trial, bool(flags))


def read_gate(terms: str, own_names: Sequence[str] = ()) -> GateTerms:
    """Reads "STR 24 together", in which the number is the one to be beaten."""
    what, flags = _without(terms, _SECRET | _TOGETHER)
    found = _GATE.fullmatch(what)
    if not found:
        raise Refusal(gettext_noop("Give a stat and a number, as in “gate: STR 24 together”."))
    stat = _stat(found[1], own_names)
    if not stat:
        raise Refusal(gettext_noop("No stat is called “%(name)s”."), name=found[1])
    if int(found[2]) > MAX_GATE:
        raise Refusal(gettext_noop("A gate's number is at most %(most)s."), most=MAX_GATE)
    return GateTerms(stat, int(found[2]), bool(flags & _TOGETHER), bool(flags & _SECRET))


def read_dilemma(terms: str) -> list[OptionTerms]:
    """Reads 'Winded / "Stop and fight"'."""
    options = [_option(found[1]) for found in _OPTION.finditer(terms)]
    if not 2 <= len(options) <= MAX_OPTIONS:
        raise Refusal(
            gettext_noop("Give from 2 to %(most)s options, with / between them."), most=MAX_OPTIONS
        )
    if not all(0 < len(option.name) <= MAX_NAME for option in options):
        raise Refusal(gettext_noop("An option has from 1 to %(most)s letters."), most=MAX_NAME)
    return options


def read_time(terms: str) -> int | None:
    """Reads "at 18:30" as minutes after midnight. Any other terms are for `read_reminder`."""
    found = _AT.fullmatch(fold(terms))
    return found and 60 * int(found[1]) + int(found[2])


def read_reminder(terms: str) -> tuple[Schedule, str]:
    """Reads "in 2 h" or "every 20 min, 1 in 6, Wanderers", and returns the table's name too."""
    whole, when = _TABLE.fullmatch(terms), _WHEN.fullmatch(fold(terms.partition(",")[0]))
    if not (whole and when and _UNIT.fullmatch(when[3])):
        raise Refusal(gettext_noop("Say when, as in “reminder: in 2 h” or “every 20 min, 1 in 6”."))
    minutes = int(when[2] or 1) * _MINUTES_BY_INITIAL[when[3][0]]
    if not 1 <= minutes <= MOST_MINUTES:
        raise Refusal(gettext_noop("A reminder waits from a minute to ten years."))
    between = terms[: whole.start(1) if whole[1] else None].partition(",")[2]
    chance = None
    if numbers := [int(number) for number in re.findall("[0-9]+", between)]:
        times, out_of = [*numbers, 100][:2]
        if not (1 <= times <= out_of and 2 <= out_of <= 100):
            raise Refusal(gettext_noop("A chance is N in M, with N up to M and M from 2 to 100."))
        chance = Chance(times, out_of)
    return Schedule(minutes, bool(when[1]), chance), whole[1] or ""


def names_within(written: str) -> list[tuple[int, int]]:
    """Returns where names begin and end in what a link holds, if that has a keyword."""
    keyword, start = Link(written).keyword, written.find(":") + 1
    match keyword:
        case None | Keyword.GATE:
            return []
        case Keyword.CHECK:
            return _skill_within(written, start)
        case Keyword.DILEMMA:
            options = _OPTION.finditer(written, start)
            return [found.span(1) for found in options if not _option(found[1]).quoted]
        case Keyword.REMINDER:
            found = _TABLE.fullmatch(written, start)
            return [found.span(1)] if found and found[1] else []
        case _:
            assert_never(keyword)


def _skill_within(written: str, start: int) -> list[tuple[int, int]]:
    try:
        skill = read_check(written[start:]).trial.skill
    except Refusal:
        return []
    spaced = re.compile(r"\s+".join(map(re.escape, skill.split())))
    found = spaced.search(written, start) if skill else None
    return [found.span()] if found else []


def _option(written: str) -> OptionTerms:
    quoted = _QUOTED.fullmatch(written)
    return OptionTerms(tidy(quoted[1] if quoted else written), bool(quoted))


def _without(terms: str, flags: set[str]) -> tuple[str, set[str]]:
    """Takes these words off the end of the terms, and returns the rest and those that it took."""
    words, taken = terms.split(), set[str]()
    while words and fold(words[-1].rstrip(",")) in flags:
        taken.add(fold(words.pop().rstrip(",")))
    return " ".join(words).rstrip(", "), taken


def _stat(name: str, own_names: Sequence[str]) -> Stat | None:
    own = {fold(one): stat for one, stat in zip(own_names, Stat, strict=False) if one}
    return own.get(fold(name)) or _STATS.get(fold(name))
