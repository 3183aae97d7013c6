"""The fifth edition's sentences: a whole block as text, an attack, and a multiattack."""

import re
from dataclasses import dataclass

from campaigns.rules.names import fold
from characters.rules.stats import Stat
from combat.rules.creatures import MAX_ATTACKS
from exchange.lists.readers.blocks import SIZE_LINE, Block
from exchange.lists.readers.cells import plain
from exchange.lists.records import Fields

_TO_HIT = re.compile(r"([-+] ?\d{1,2}) (?:to hit|к попаданию)|attack roll: ([-+] ?\d{1,2})")
_HIT = re.compile(r"(?:\bhit|попадание): ([^.]*)")
_DEALT = re.compile(r"(?:(\w+) урон )?\b(\d{1,3})(?: ?\(([^()]{1,20})\))?(?: (\w+) damage)?")
_RUSSIAN_TYPES = {"колющий": "piercing", "рубящий": "slashing", "дробящий": "bludgeoning"}
_PASSAGE = re.compile(r"([^\W\d][^.:]{0,40}?(?:\([^()]{0,40}\))?) ?\. +(\S.*)")
_SECTIONS = {
    "actions": "actions",
    "действия": "actions",
    "bonus actions": "bonus_actions",
    "бонусные действия": "bonus_actions",
    "reactions": "reactions",
    "реакции": "reactions",
    "legendary actions": "legendary_actions",
    "легендарные действия": "legendary_actions",
}
_COUNTS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7}
_COUNTS |= {"одну": 1, "две": 2, "три": 3, "четыре": 4, "пять": 5}
_COUNTED = re.compile(rf"\b({'|'.join(_COUNTS)})\b((?:(?!\b(?:{'|'.join(_COUNTS)})\b).){{0,60}})")
_SCORE = re.compile(r"\b(\d{1,2}) ?\([-+] ?\d{1,2}\)")
_SCORES = (Stat.STR, Stat.DEX, Stat.CON, Stat.INT, Stat.WIS)


@dataclass(frozen=True, slots=True)
class ToldAttack:
    bonus: int | None
    damages: list[Fields]


def is_fifth(block: Block) -> bool:
    return not block.has("hp_dice") and (
        block.has("challenge") or any(_TO_HIT.search(plain(line[:300])) for line in block.prose)
    )


def as_monster(block: Block) -> Fields:
    """Returns the block in the layout of the SRD's JSON."""
    values = {one.meaning: one.value for one in reversed(block.fields)}
    hp = re.match(r"([\d,]*) ?(?:\(([^()]*)\))?", values.get("hp", ""))
    rating = plain(values.get("challenge", ""))
    xp = re.search(r"(\d[\d, ]*) (?:xp|опыта)|xp ([\d,]*\d)", rating)
    assert hp
    others = [f"{one.title}: {one.value}" for one in block.fields if one.meaning in ("other", "")]
    monster: Fields = {key: value for key, value in values.items() if "_" in key} | {
        "name": block.name,
        "armor_class": values.get("ac", "").partition(" ")[0],
        "hit_points": hp[1],
        "hit_points_roll": hp[2],
        "challenge_rating": rating.partition(" ")[0],
        "xp": (xp[1] or xp[2]) if xp else values.get("worth"),
        "special_abilities": [],
    }
    section, last = "special_abilities", None
    for line in block.prose:
        passage = _PASSAGE.match(line)
        if plain(line) in _SECTIONS:
            section, last = _SECTIONS[plain(line)], None
        elif passage and len(passage[1].partition("(")[0].split()) <= 5 and _ends(last):
            last = {"name": passage[1].strip(), "desc": passage[2]}
            attacks = attack_in(passage[2]).bonus is not None
            monster.setdefault("actions" if attacks else section, []).append(last)
        elif last:
            last["desc"] += f" {line}"
        elif SIZE_LINE.match(line):
            monster["type"] = line
        else:
            others.append(line)
    scores = _SCORE.findall(plain(" ".join(others)))
    if len(scores) == 6:
        monster |= {stat.value: score for stat, score in zip(_SCORES, scores, strict=False)}
    return monster | {"desc": "\n".join(others)}


def _ends(passage: Fields | None) -> bool:
    """A line that follows an unfinished sentence is the rest of it."""
    return passage is None or passage["desc"].endswith((".", "!", ")"))


def attack_in(text: str) -> ToldAttack:
    """Reads "+4 to hit. Hit: 5 (1d6 + 2) piercing damage plus 3 (1d6) fire damage"."""
    words = plain(re.sub("[*_]", "", text[:1500]))
    bonus, hit = _TO_HIT.search(words), _HIT.search(words)
    damages = [
        {"damage_dice": dice or mean, "damage_type": kind or _RUSSIAN_TYPES.get(before, "")}
        for before, mean, dice, kind in _DEALT.findall(hit[1] if hit else "")
        if dice or kind or before
    ]
    return ToldAttack(int((bonus[1] or bonus[2]).replace(" ", "")) if bonus else None, damages)


def routine_in(text: str, attacks: list[str]) -> tuple[dict[str, int], int]:
    """Reads "three attacks: one with its bite and two with its claws", or "two melee attacks"."""
    sentences = re.split(r"\. |\bor\b|\bили\b", plain(text[:1500]))
    counted = next(filter(None, map(_COUNTED.findall, sentences)), [])
    counts: dict[str, int] = {}
    for count, rest in counted:
        if named := next((stem(one) for one in attacks if stem(one)[:4] in rest), None):
            counts[named] = _COUNTS[count]
    if counts or not counted:
        return counts, MAX_ATTACKS
    total = _COUNTS[counted[0][0]]
    return dict.fromkeys(map(stem, attacks), total), total


def stem(attack: str) -> str:
    """Returns the form in which "Claws" and "Claw (Tiger Form Only)" are the same attack."""
    return fold(attack.partition(" (")[0]).removesuffix("s")
