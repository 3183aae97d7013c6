"""A creature from the labelled fields of a stat block, of whichever book."""

import re
from collections.abc import Callable
from typing import TypeVar

from campaigns.rules.dice import Dice
from campaigns.rules.refusals import Refusal, gettext_noop
from characters.rules.sheet import MAX_POINTS, MAX_XP
from exchange.lists.labels import Labelled
from exchange.lists.readers import attacks, cells
from exchange.lists.readers.blocks import MOST_FIELDS, Block
from exchange.lists.readers.fifth import fifth_creature
from exchange.lists.readers.fifth_text import as_monster, is_fifth
from exchange.lists.readers.hit_dice import hit_dice, mean_hp, usual_bonus
from exchange.lists.readers.specials import Special, Understood, body_tags
from exchange.lists.records import (
    NO_WORTH,
    Fault,
    Fields,
    FilePlace,
    Found,
    ImportNote,
    Sort,
    as_classic,
    build,
    cause_of,
    excerpt,
    joined_notes,
    remark,
)

T = TypeVar("T")

THAC0_AT_ZERO = 19

_FIRST_NUMBER = re.compile(r"[-+]?\d{1,3}(?:[ ,.]\d{3}(?!\d))+|[-+]?\d+(?:[.,]\d+)?")
_IN_BRACKETS = re.compile(r"\[ ?([-+]?\d{1,3}) ?\]")
_STATED_HP = re.compile(r"\( ?(\d{1,6}) ?(?:hp|пз|хп|хит)")
_STATED_BONUS = re.compile(r"\(([-+]\d{1,2})\)")
_LEVEL_BEFORE_XP = re.compile(r"^(?:[ivx]+|\d{1,2}|[ab]) ?/ ?(?=\d)")
_FOR_EACH_HP = re.compile(r"\+ ?(\d{1,3}) ?(?:/|per) ?h(?:p|it point)")
_UNLABELLED = re.compile(r"[,;] ?([^\W\d][^,;]{0,60}\d[dкд]\d.*)")  # as in "hp 9, bite +4 (1d6)"
_READ = {"name", "ac", "hp_dice", "hp", "weapon", "damage", "thac0", "to_hit", "worth", "morale"}
_KEYS_OF_A_NOTE = {"layout", "subtype", "source", "tags", "image", "aliases"}


def read_block(block: Block) -> Found | Fault:
    place = FilePlace(block.line)
    try:
        if len(block.fields) > MOST_FIELDS:
            raise Refusal(gettext_noop("This is too long for a stat block."))
        if is_fifth(block):
            return fifth_creature(place, as_monster(block))
        return _creature(place, block)
    except Refusal as refusal:
        return Fault(place, excerpt(block.name), (cause_of(refusal),))


class _Stats:
    """Holds the first field of each meaning that is read. The rest go to the notes."""

    def __init__(self, block: Block) -> None:
        self.values: dict[str, Labelled] = {}
        self.notes: list[str] = []
        self.warnings: list[ImportNote] = []
        for one in block.fields:
            if one.meaning in _READ and one.meaning not in self.values:
                self.values[one.meaning] = one
            elif not cells.is_blank(one.value):
                self.notes.append(f"{one.title}: {one.value}".removeprefix(": "))

    def text(self, meaning: str) -> str:
        return self.values[meaning].value if meaning in self.values else ""

    def read(self, meaning: str, parse: Callable[[str], T]) -> T:
        try:
            return parse(self.text(meaning))
        except Refusal as refusal:
            missing = {"hp_dice": "HD"}.get(meaning, meaning.upper())
            refusal.field = self.values[meaning].title if meaning in self.values else missing
            raise

    def number(self, meaning: str, least: int, most: int, spelled: str = "") -> int:
        """Returns the number that opens the value. Whatever follows it stays in the notes."""

        def first(text: str) -> int:
            words = spelled or cells.plain(text)
            found = _FIRST_NUMBER.match(words)
            value = cells.number(found[0] if found else text, least, most, self.warnings)
            if found and (rest := words[found.end() :].strip(" .)")):
                self.keep(meaning)
                if re.match(r"[/,(-]? ?-?\d|or\b|to\b|или\b", rest):
                    self.warnings.append(cells.read_as(text, value))
            return value

        return self.read(meaning, first)

    def keep(self, meaning: str) -> None:
        if meaning in self.values:
            self.notes.append(f"{self.values[meaning].title}: {self.text(meaning)}")


def _creature(place: FilePlace, block: Block) -> Found:
    stats, understood = _Stats(block), Understood()
    name = cells.name(block.name)
    ascending = _IN_BRACKETS.search(cells.plain(stats.text("ac")))
    ac = int(ascending[1]) if ascending else stats.number("ac", -999, 999)
    dice = None
    if stats.text("hp_dice") or not stats.text("hp"):
        dice = stats.read("hp_dice", lambda text: hit_dice(text, stats.warnings))
    hp = _hp(stats, dice)
    fields: Fields = {"name": name, "ac": ac, "hp": hp, "worth": _worth(stats, hp)}
    fields |= {"hp_dice": dice if dice and dice.pools else None, "morale": _morale(stats)}
    fields |= _attacks(stats, block, dice, understood)
    _read_specials(block, understood)
    fields["mechanics"] = understood.mechanics
    fields["description"] = joined_notes([*block.prose, *stats.notes], stats.warnings)
    found = Found(
        place,
        Sort.CREATURE,
        build(Sort.CREATURE, fields),
        (*stats.warnings, *understood.warnings),
        ac_is_certain=bool(ascending),
        ac_may_be_classic=not ascending and ac <= 9,
        unread=tuple(understood.unread),
    )
    sign = next((one.title for one in block.fields if one.meaning in ("thac0", "classic")), "")
    return as_classic(found, sign) if sign else found


def _read_specials(block: Block, understood: Understood) -> None:
    for one in block.fields:
        if one.meaning == "special":
            understood.read_listed(one.value)
        elif one.meaning == "type":
            understood.add(body_tags(one.value))
        elif one.meaning.endswith("_immunities"):
            understood.read(Special(f"immune to {one.value}"))
        elif one.meaning == "story":
            understood.read_prose(block.name, one.value)
        elif one.title and not one.meaning and one.title.lower() not in _KEYS_OF_A_NOTE:
            understood.read(Special(one.title, one.value))
    understood.read_prose(block.name, " ".join(block.prose))


def _morale(stats: _Stats) -> int | None:
    """One that says more than its number also stays in the notes."""
    morale = cells.morale(stats.text("morale"), stats.warnings)
    if str(morale) != stats.text("morale").strip(" .)"):
        stats.keep("morale")
    return morale


def _hp(stats: _Stats, dice: Dice | None) -> int:
    if stats.text("hp") or not dice:
        return stats.number("hp", 1, MAX_POINTS)
    stated = _STATED_HP.search(cells.plain(stats.text("hp_dice")))
    return int(stated[1]) if stated else mean_hp(dice)


def _worth(stats: _Stats, hp: int) -> int:
    """Reads a number, or the first edition's "III/150 + 3/hp"."""
    spelled = _LEVEL_BEFORE_XP.sub("", cells.plain(stats.text("worth")))
    if not re.match(r"\d", spelled):
        stats.keep("worth")
        stats.warnings.append(NO_WORTH)
        return 0
    each = _FOR_EACH_HP.search(spelled)
    base = stats.number("worth", 0, MAX_XP, _FOR_EACH_HP.sub("", spelled))
    return min(MAX_XP, base + hp * (int(each[1]) if each else 0))


def _attacks(stats: _Stats, block: Block, dice: Dice | None, understood: Understood) -> Fields:
    listed, damages = stats.text("weapon"), stats.text("damage")
    shot = (one.value for one in block.fields if one.meaning == "ranged")
    listed = " or ".join(one for one in (listed, *shot) if not cells.is_blank(one))
    if not listed and cells.is_blank(damages):
        after_figures = (_UNLABELLED.search(stats.text(one)) for one in ("hp", "hp_dice", "ac"))
        listed = next((found[1] for found in after_figures if found), "")
    if not listed and cells.is_blank(damages):
        stats.warnings.append(remark(gettext_noop("No attack is given.")))
        return {}
    doubts, unnamed = len(stats.warnings), "атака" if re.search("[а-я]", block.name) else "attack"
    routine = stats.read(
        "damage" if damages else "weapon",
        lambda _: attacks.routine(listed or "1", damages, unnamed, stats.warnings),
    )
    if len(stats.warnings) > doubts or routine.riders:
        stats.keep("weapon")
        stats.keep("damage")
    # A special of the same name says more of a rider than its one word does.
    titles = " ".join(cells.plain(one.title) for one in block.fields if not one.meaning)
    for rider in routine.riders:
        if cells.plain(rider.title)[:5] not in titles:
            understood.read(rider)
    stated = _stated_bonus(stats)
    usual = usual_bonus(dice) if dice else 0
    if stated is None and any("bonus" not in attack for attack in routine.attacks):
        taken = gettext_noop("No attack bonus is given: +%(bonus)s was taken from its hit dice.")
        stats.warnings.append(remark(taken, bonus=usual))
    shared = {} if stated is None else {"bonus": stated}
    return {
        "attacks": [{"bonus": usual} | attack | shared for attack in routine.attacks],
        "attacks_per_round": routine.per_round,
    }


def _stated_bonus(stats: _Stats) -> int | None:
    thac0 = cells.plain(stats.text("thac0"))
    if stated := _IN_BRACKETS.search(thac0) or _STATED_BONUS.search(stats.text("hp_dice")):
        return int(stated[1])
    if stats.text("to_hit"):
        return stats.number("to_hit", -99, 99)
    return None if cells.is_blank(thac0) else THAC0_AT_ZERO - stats.number("thac0", -20, 30)
