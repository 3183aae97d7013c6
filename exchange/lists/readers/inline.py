"""A module's one-line form, and the name before it: "Here wait 3 ghouls (hp 9; AC 6; HD 2)"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from exchange.lists.labels import LONGEST_LINE, MENTIONS_AC, Labelled, fields_in

_NUMBERS = dict(
    zip(
        [
            "two",
            "three",
            "four",
            "five",
            "six",
            "seven",
            "eight",
            "nine",
            "ten",
            "eleven",
            "twelve",
        ],
        map(str, range(2, 13)),
        strict=True,
    )
)
_MOST_BRACKETS = 30
_COUNT = rf"\d{{1,2}}(?:[dк]\d{{1,2}}(?:\+\d)?|[-–]\d{{1,2}})?|(?:{'|'.join(_NUMBERS)})\b"
_WORD = r"[^\W\d][\w'’-]{0,30}"
_COUNTED = re.compile(rf"(?<![\w.])({_COUNT}) ?[×x]? +({_WORD}(?:,? {_WORD}){{0,3}})\Z", re.I)
_COUNT_AFTER = re.compile(rf" *(?:\([×x]?({_COUNT})\)|[×x](\d{{1,2}}))\Z")
_AFTER_AN_ARTICLE = re.compile(
    rf".*\b(?:an?|the|one|its|his|her|their|and) +({_WORD}(?: {_WORD}){{0,2}})\Z", re.I
)
_LAST_WORDS = re.compile(rf"(?:[A-ZА-ЯЁ][\w'’-]* +){{0,3}}{_WORD}\Z")
_PROPER = re.compile(r"\b[A-ZА-ЯЁ][\w'’ -]*\Z")
_CLAUSE = re.compile(r"(?:.*(?:[.!?:;)]| [—–]) +|\s*)(.*)", re.DOTALL)
_BRACKETS = re.compile(r"\(((?:[^()]|\([^()]{0,80}\)){8,1000}+)(?:\)|\Z)")
_SINGULARS = (
    *(("(wol|el|dwar|thie|hal)ves", r"\1f"), ("men", "man"), ("mice", "mouse")),
    *(("(zombie|pixie|nixie|brownie|genie)s", r"\1"), ("ies", "y"), ("(ch|sh|x|ss)es", r"\1")),
    ("([^su])s", r"\1"),
)


@dataclass(frozen=True, slots=True)
class InlineForm:
    """`name_at` is where the line names the creature, and `end` is where its numbers end."""

    name: str
    number: str  # as dice, or empty
    name_at: tuple[int, int]
    fields: list[Labelled]
    end: int


def forms_in(line: str) -> Iterator[InlineForm]:
    """Yields each form in brackets or, if there is none, one that runs to the end of the line."""
    line, done = line[:LONGEST_LINE], 0
    if not MENTIONS_AC.search(line):
        return
    for found in islice(_BRACKETS.finditer(line), _MOST_BRACKETS):
        if _is_a_creature(fields := fields_in(found[1])):
            yield _form(line, done, found.start(), fields, found.end())
            done = found.end()
    if not done and _is_a_creature(fields := fields_in(line)) and line[: fields[0].start].strip():
        yield _form(line, 0, fields[0].start, fields, len(line))


def _is_a_creature(fields: list[Labelled]) -> bool:
    meanings = {one.meaning for one in fields}
    return "ac" in meanings and not meanings.isdisjoint({"hp", "hp_dice", "thac0", "weapon"})


def _form(line: str, start: int, stop: int, fields: list[Labelled], end: int) -> InlineForm:
    before, number = line[start:stop].rstrip(" \t:.,;(—–-"), ""
    if after := _COUNT_AFTER.search(before):
        before, number = before[: after.start()], after[1] or after[2]
    clause = _CLAUSE.match(before)
    assert clause
    at = clause.start(1)
    if counted := _COUNTED.search(before, max(at, len(before) - 150)):
        at, number = counted.start(2), _NUMBERS.get(counted[1].lower(), counted[1])
    elif article := _AFTER_AN_ARTICLE.match(before, max(at, len(before) - 150)):
        at = article.start(1)
    elif len(clause[1].split()) > 5 and (last := _LAST_WORDS.search(before, len(before) - 150)):
        at = last.start()
    if not number and before[at : at + 1].islower() and (proper := _PROPER.search(before, at)):
        at = proper.start()
    name = " ".join(before[at:].split())
    if number not in ("", "1"):
        name = _singular(name)
    span = (start + at, start + len(before))
    return InlineForm(name[:1].upper() + name[1:], number, span, fields, end)


def _singular(name: str) -> str:
    for plural, singular in _SINGULARS:
        changed, times = re.subn(f"{plural}$", singular, name, flags=re.I)
        if times:
            return changed.upper() if name.isupper() else changed
    return name
