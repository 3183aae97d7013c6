"""Reads a roll as people type it: "1d8 sword +3", "1d20+5 adv", "6x4d6kh3".

A note never swallows a term. What could be either is refused.
"""

import re
from dataclasses import dataclass

from campaigns.rules.dice.expression import Dice
from campaigns.rules.dice.notation import BadDice
from campaigns.rules.refusals import gettext_noop

MAX_TIMES = 20
MAX_DICE_WORDS = 30

_MINUS = "-‐‑‒–—―−"
_DIE = r"[dкд]\s?[0-9%]"
_OPERAND = rf"\s*[{_MINUS}+]?[\s(]*(?:[0-9]|{_DIE})"
_TIMES = re.compile(rf"([0-9]{{1,9}})\s*[xх#]\s*(?=[(0-9\s]*{_DIE})", re.IGNORECASE)
_MARKED_NOTE = re.compile(r"\[([^][]*)\]|(?:^|\s)#(.*)")
_TERM = re.compile(rf"[{_MINUS}+*×·/xх]{_OPERAND}", re.IGNORECASE)
_GLUED = re.compile(rf"(?<=[^\W\d_]{{2}})(?=[+*×]{_OPERAND})|(?<=[0-9%)])(?=[,:;](?:\s|$))")
_LOST_TERM = re.compile(
    rf"(?<!\w)[0-9]*[dкд][0-9%]\w*|\+\s*\w+|(?<!\w)[^\W\d_]+[{_MINUS}][0-9]\w*", re.IGNORECASE
)
_LONE_DIE = re.compile(r"(?<![0-9])1d([0-9]+)(?![0-9kd])")
_EDGES = {
    "kh1": re.compile(r"\b(adv|advantage|преим|преимуществом?)\b", re.IGNORECASE),
    "kl1": re.compile(r"\b(dis|disadv|disadvantage|помеха|помехой)\b", re.IGNORECASE),
}


@dataclass(frozen=True, slots=True)
class FreeRoll:
    dice: Dice
    note: str = ""
    times: int = 1


def read_roll(typed: str) -> FreeRoll:
    times, text = _times(" ".join(typed.split()))
    marked = [(one[1] or one[2] or "").strip() for one in _MARKED_NOTE.finditer(text)]
    dice, phrases = _sum_and_phrases(_GLUED.sub(" ", _MARKED_NOTE.sub(" ", text)).split())
    loose = ", ".join(phrases)
    if lost := _LOST_TERM.search(loose):
        raise BadDice(
            gettext_noop(
                "Is “%(text)s” part of the roll? Write a term as +2 or +1d6 after a space, "
                "and put a note in [square brackets]."
            ),
            text=lost[0],
        )
    return FreeRoll(_with_edge(dice, loose), ", ".join(filter(None, phrases + marked)), times)


def _times(text: str) -> tuple[int, str]:
    found = _TIMES.match(text)
    if not found:
        return 1, text
    if not 1 <= int(found[1]) <= MAX_TIMES:
        raise BadDice(
            gettext_noop("Roll from 1 to %(most)s times at once. To multiply, write * for x."),
            most=MAX_TIMES,
        )
    return int(found[1]), text[found.end() :]


def _sum_and_phrases(words: list[str]) -> tuple[Dice, list[str]]:
    """Joins the terms into one sum, and keeps the runs of words between them."""
    dice, words = _with_terms("", words)
    phrases = []
    while words:
        starts = (at for at in range(len(words)) if _TERM.match(" ".join(words[at : at + 4])))
        start = next(starts, len(words))
        if phrase := " ".join(words[:start]).strip(",:; "):
            phrases.append(phrase)
        if words := words[start:]:
            dice, words = _with_terms(dice.reading, words)
    return dice, phrases


def _with_terms(so_far: str, words: list[str]) -> tuple[Dice, list[str]]:
    """Takes the longest opening that reads as dice, since dice may have spaces inside."""
    faults: list[BadDice] = []
    for count in range(min(len(words), MAX_DICE_WORDS), 0, -1):
        try:
            dice = Dice.parse(" ".join([so_far, *words[:count]]))
        except BadDice as fault:
            faults.append(fault)
            continue
        if dice.pools or count == len(words):
            return dice, words[count:]
        break
    # A fault in dice that were read says more than one that only finds the words unreadable.
    named = [fault for fault in faults if "text" not in fault.details]
    raise (named or faults or [BadDice(gettext_noop("Type some dice, such as 2d6+1."))])[-1]


def _with_edge(dice: Dice, note: str) -> Dice:
    """Throws the first lone die twice, if the note asks for advantage or disadvantage."""
    asked = [keep for keep, words in _EDGES.items() if words.search(note)]
    if len(asked) != 1 or any(pool.drops for pool in dice.pools):
        return dice
    twice, found = _LONE_DIE.subn(rf"2d\g<1>{asked[0]}", dice.reading, count=1)
    if not found:
        raise BadDice(gettext_noop("Advantage and disadvantage need a single die, such as 1d20."))
    return Dice.parse(twice)
