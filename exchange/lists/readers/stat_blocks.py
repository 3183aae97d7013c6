"""Creatures from text pasted out of old-school books: Basic Fantasy and OSE stat blocks."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import TypeVar

from campaigns.rules.dice import Dice
from campaigns.rules.names import MAX_NAME, tidy
from campaigns.rules.refusals import Refusal, gettext_noop
from characters.rules.sheet import MAX_POINTS, MAX_XP
from exchange.lists import limits
from exchange.lists.readers import attacks, cells
from exchange.lists.readers.hit_dice import hit_dice, mean_hp, usual_bonus
from exchange.lists.records import (
    Fault,
    Fields,
    FilePlace,
    Found,
    ImportNote,
    Reading,
    Sort,
    build,
    cause_of,
    excerpt,
    joined_notes,
    remark,
)

T = TypeVar("T")

_LABELS = {
    "ac": r"armou?r class|ac",
    "hd": r"hit dice|hd",
    "hp": r"hit points|hp",
    "attacks": r"no\.? of attacks|attacks?|att|#at",
    "damage": r"damage|dam|dmg",
    "thac0": r"thac[0o]",
    "xp": r"xp",
    "morale": r"morale|ml",
    "other": r"movement|move|mv|no\.? appearing|number appearing|save as|saving throws|sv"
    r"|treasure type|alignment|al|na|tt",
}
_ANY_LABEL = "|".join(f"(?P<{name}>{spellings})" for name, spellings in _LABELS.items())
# A label opens a line or follows a comma. Anywhere else it needs its colon.
_BEFORE_LABEL = r"^|(?<=[,;] )|(?<=[,;])|(?<= )(?=[\w. ]{2,16}:)"
_LABEL = re.compile(rf"(?:{_BEFORE_LABEL})(?:{_ANY_LABEL})\b:? ?", re.IGNORECASE | re.MULTILINE)
_OPENING = re.compile(r"\b(?:armou?r class|ac)(?: ?:| [-–−]?\d)", re.IGNORECASE)
_FIRST_NUMBER = re.compile(r"[-+]?\d{1,3}(?:[ ,.]\d{3}(?!\d))+|[-+]?\d+(?:[.,]\d+)?")
_IN_BRACKETS = re.compile(r"\[ ?([-+]?\d{1,3}) ?\]")
_STATED_HP = re.compile(r"\( ?(\d{1,6}) ?hp")
_STATED_BONUS = re.compile(r"\(([-+]\d{1,2})\)")
THAC0_AT_ZERO = 19
_LONGEST_STATS = 5000


@dataclass(slots=True)
class _Block:
    line: int
    name: str
    stats: list[str]
    prose: list[str] = field(default_factory=list)


def has_stat_blocks(text: str) -> bool:
    return any(_OPENING.search(line) for _, line in _lines(text))


def read_stat_blocks(text: str, reading: Reading) -> None:
    for block in _blocks(text):
        try:
            reading.add(_creature(block))
        except Refusal as refusal:
            reading.add(Fault(FilePlace(block.line), excerpt(block.name), (cause_of(refusal),)))


def _lines(text: str) -> Iterator[tuple[int, str]]:
    if text.count("\n") > limits.MAX_LINES:
        raise limits.too_many_rows()
    for number, line in enumerate(text.split("\n"), 1):
        yield number, tidy(line)


def _blocks(text: str) -> list[_Block]:
    """Splits the text at each armour class. The name is on that line, or is the title above."""
    blocks: list[_Block] = []
    loose: list[str] = []
    for number, line in _lines(text):
        opening = _OPENING.search(line)
        if opening and (opening.start() == 0 or _LABEL.search(line, opening.end())):
            name = line[: opening.start()].strip(" :.,;(—–-")
            own: list[str] = []
            if not name:
                name, own = _take_title(loose)
            if blocks:
                blocks[-1].prose += loose
            blocks.append(_Block(number, name, [line[opening.start() :]], own))
            loose = []
            limits.check_count(len(blocks))
        elif blocks and not loose and _continues(blocks[-1].stats[-1], line):
            blocks[-1].stats.append(line)
        elif line:
            loose.append(line)
    if blocks:
        blocks[-1].prose += loose
    return blocks


def _continues(before: str, line: str) -> bool:
    """Says whether a line has a label, or is the rest of one that a narrow column wrapped."""
    if not line:
        return False
    label = _LABEL.match(line)
    if label and (":" in label[0] or not line[label.end() : label.end() + 1].islower()):
        return True
    unfinished = before.endswith((",", ":", "×")) or _LABEL.fullmatch(before.rpartition(", ")[2])
    return bool(unfinished) or line[0].islower() or line[0] in "0123456789([+×"


def _take_title(loose: list[str]) -> tuple[str, list[str]]:
    for at in reversed(range(len(loose))):
        line = loose[at]
        if len(line) <= MAX_NAME and len(line.split()) <= 6 and not line.endswith((".", "!", ",")):
            below = loose[at + 1 :]
            del loose[at:]
            return line.strip("#*: "), below
    return "", []


class _Stats:
    def __init__(self, lines: list[str]) -> None:
        text = "\n".join(lines)
        self.values: dict[str, tuple[str, str]] = {}
        self.unused: list[str] = []
        if len(text) > _LONGEST_STATS:
            raise Refusal(gettext_noop("This is too long for a stat block."))
        labels = list(_LABEL.finditer(text))
        ends = [label.start() for label in labels[1:]] + [len(text)]
        for label, end in zip(labels, ends, strict=False):
            title, value = label[0].strip(": "), tidy(text[label.end() : end]).strip(",; ")
            meaning = label.lastgroup or "other"
            if meaning in self.values and meaning in ("hd", "xp"):
                raise Refusal(
                    gettext_noop("It is given twice. Does the next block lack its armour class?"),
                    field=title,
                )
            if meaning == "other" or meaning in self.values:
                self.unused.append(f"{title}: {value}")
            else:
                self.values[meaning] = (title, value)

    def text(self, meaning: str) -> str:
        return self.values.get(meaning, ("", ""))[1]

    def read(self, meaning: str, parse: Callable[[str], T]) -> T:
        try:
            return parse(self.text(meaning))
        except Refusal as refusal:
            refusal.field = self.values.get(meaning, (meaning.upper(), ""))[0]
            raise

    def number(self, meaning: str, least: int, most: int, warnings: list[ImportNote]) -> int:
        """Returns the number that opens the value. Whatever follows it stays in the notes."""

        def first(text: str) -> int:
            spelled = cells.plain(text)
            found = _FIRST_NUMBER.match(spelled)
            value = cells.number(found[0] if found else text, least, most, warnings)
            if found and (rest := spelled[found.end() :].strip(" .)")):
                self.keep(meaning)
                if re.match(r"[/,-]? ?\d|or\b|to\b", rest):
                    warnings.append(cells.read_as(text, value))
            return value

        return self.read(meaning, first)

    def keep(self, meaning: str) -> None:
        if meaning in self.values:
            self.unused.append(": ".join(self.values[meaning]))


def _creature(block: _Block) -> Found:
    stats = _Stats(block.stats)
    warnings: list[ImportNote] = []
    name = cells.name(block.name)
    ascending = _IN_BRACKETS.search(cells.plain(stats.text("ac")))
    ac = int(ascending[1]) if ascending else stats.number("ac", -999, 999, warnings)
    dice = stats.read("hd", hit_dice) if stats.text("hd") or not stats.text("hp") else None
    fields: Fields = {"name": name, "ac": ac, "hp": _hp(stats, dice, warnings)}
    if dice and dice.pools:
        fields["hp_dice"] = dice
    if not cells.is_blank(stats.text("xp")):
        fields["worth"] = stats.number("xp", 0, MAX_XP, warnings)
    else:
        warnings.append(remark(gettext_noop("No XP is given, so it is worth nothing.")))
    fields |= _attacks(stats, dice, warnings)
    if morale := _morale(stats):
        fields["morale"] = morale
    fields["description"] = joined_notes([*block.prose, *stats.unused], warnings)
    spec = build(Sort.CREATURE, fields)
    return Found(
        FilePlace(block.line), Sort.CREATURE, spec, tuple(warnings), ac_is_certain=bool(ascending)
    )


def _morale(stats: _Stats) -> int | None:
    """Returns the morale that opens the value. One that says more also stays in the notes."""
    first, _, rest = stats.text("morale").partition(" ")
    morale = cells.morale(first)
    if rest or morale is None:
        stats.keep("morale")
    return morale


def _hp(stats: _Stats, dice: Dice | None, warnings: list[ImportNote]) -> int:
    if stats.text("hp") or not dice:
        return stats.number("hp", 1, MAX_POINTS, warnings)
    stated = _STATED_HP.search(cells.plain(stats.text("hd")))
    return int(stated[1]) if stated else mean_hp(dice)


def _attacks(stats: _Stats, dice: Dice | None, warnings: list[ImportNote]) -> Fields:
    listed, damages = stats.text("attacks"), stats.text("damage")
    if cells.is_blank(listed) and cells.is_blank(damages):
        warnings.append(remark(gettext_noop("No attack is given.")))
        return {}
    doubts = len(warnings)
    routine = stats.read(
        "damage" if damages else "attacks",
        lambda _: attacks.routine(listed or "1", damages, "attack", warnings),
    )
    if len(warnings) > doubts or re.search(r"\+ ?[^\d ]", listed + damages):
        stats.keep("attacks")
        stats.keep("damage")
    bonus = _bonus(stats, dice, warnings) if routine.attacks else 0
    return {
        "attacks": [attack | {"bonus": bonus} for attack in routine.attacks],
        "attacks_per_round": routine.per_round,
    }


def _bonus(stats: _Stats, dice: Dice | None, warnings: list[ImportNote]) -> int:
    thac0 = cells.plain(stats.text("thac0"))
    if stated := _IN_BRACKETS.search(thac0) or _STATED_BONUS.search(stats.text("hd")):
        return int(stated[1])
    if thac0:
        return THAC0_AT_ZERO - stats.number("thac0", -20, 30, warnings)
    bonus = usual_bonus(dice) if dice else 0
    taken = gettext_noop("No attack bonus is given: +%(bonus)s was taken from its hit dice.")
    warnings.append(remark(taken, bonus=bonus))
    return bonus
