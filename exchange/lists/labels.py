"""The labels of a creature's numbers in both languages, and finding them in a line of text."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import islice

from campaigns.rules.names import fold

# By meaning. Tables take the same words for their columns.
LABELS: Mapping[str, tuple[str, str]] = {
    "name": ("name", "имя, название"),
    "ac": (
        "armour class, armor class, ac, aac",
        "класс доспеха, класс доспехов, класс брони, класс защиты, кд, кб, кз",
    ),
    "hp_dice": (
        "hit dice, hit die, hd",
        "кость здоровья, кости здоровья, кость хитов, кости хитов, кубики хитов, хит-дайсы, кх, хд",
    ),
    "hp": ("hit points, hp", "хиты, хит-пойнты, пункты здоровья, очки здоровья, пз, хп, жо"),
    "weapon": (
        "no. of attacks, number of attacks, # of attacks, # attacks, melee attacks, attacks, "
        "attack, att, atk, #att, #at, # at, at",
        "атаки за раунд, количество атак, кол-во атак, число атак, атаки, атака, атак, атк",
    ),
    "ranged": ("ranged attacks, missile attacks", "дальние атаки"),
    "damage": (
        "damage/attack, damage per attack, damage, dam, dmg, d",
        "урон/атака, урон за атаку, повреждения, урон",
    ),
    "thac0": ("thac0, thaco", "апокб0, апокб, тнас0, тако"),
    "to_hit": ("attack bonus, to hit, ab, bab", "бонус атаки"),
    "worth": (
        "level/x.p. value, level/xp value, level/xp, x.p. value, xp value, cl/xp, "
        "challenge level/xp, experience points, experience, x.p., xp, exp",
        "пункты опыта, очки опыта, опыт, ио",
    ),
    "challenge": ("challenge rating, challenge, cr", "уровень опасности, опасность, по"),
    "morale": ("morale, ml", "боевой дух, мораль, бд"),
    "special": (
        "special attacks, special defenses, special defences, special abilities, "
        "special qualities, special, sa, sd",
        "особые атаки, специальные атаки, особая защита, специальная защита, особенности, особое",
    ),
    "type": ("creature type, type", "тип"),
    "damage_immunities": (
        "damage immunities, immunities",
        "иммунитет к урону, иммунитеты, невосприимчивость к урону",
    ),
    "damage_resistances": ("damage resistances, resistances", "сопротивление урону"),
    "damage_vulnerabilities": ("damage vulnerabilities, vulnerabilities", "уязвимость к урону"),
    "condition_immunities": (
        "condition immunities",
        "иммунитет к состояниям, иммунитет к состоянию",
    ),
    "story": (
        "combat, habitat/society, ecology, description",
        "бой, среда/общество, экология, описание",
    ),
    # These come only from books whose AC is classic.
    "classic": (
        "% in lair, climate/terrain, activity cycle, psionic ability, frequency, lair probability",
        "климат/местность, частота",
    ),
    "other": (
        "no. appearing, number appearing, no. encountered, na, movement, move, mv, "
        "speed, save as, saving throws, saving throw, saves, sv, treasure type, treasure, tt, "
        "alignment, al, size, sz, intelligence, int, magic resistance, mr, organization, diet, "
        "skills, senses, languages, initiative, proficiency bonus",
        "встречаемость, численность, количество, движение, перемещение, скорость, "
        "спасброски, сокровища, тип сокровищ, мировоззрение, размер, интеллект, организация, "
        "сопротивление магии, навыки, чувства, языки, инициатива, бонус мастерства",
    ),
}
MEANINGS = {
    fold(spelling): meaning
    for meaning, languages in LABELS.items()
    for spelling in ",".join(languages).split(",")
}
MENTIONS_AC = re.compile(r"armou?r[ _]class|\ba?ac\b|класс [дбз]|\bк[дбз]\b", re.IGNORECASE)
LONGEST_LINE = 5000
_MOST_PARTS = 100  # labels, brackets and semicolons of one line

_SPELT = "|".join(
    re.escape(one).replace(r"\.", r"\.?").replace(r"\ ", "[ _]").replace("е", "[её]")
    for one in sorted(MEANINGS, key=len, reverse=True)
)
_BARE = {re.sub(r"[\W_]", "", spelling): meaning for spelling, meaning in MEANINGS.items()}
_PARTS = re.compile(rf"(?<![\w#/])({_SPELT})(?![^\W_]|-\w)( {{0,4}}[:=\t])?|[(\[]|[)\]]|;", re.I)
_UNKNOWN = re.compile(r"\s*([^\W\d][^:\t.!?;,(]{0,30}(?:\([^()]{0,30}\))? {0,4})[:\t]")
_FIGURE = re.compile(r"\s{0,4}[-–−+]?[\d½¼]")


@dataclass(frozen=True, slots=True)
class Labelled:
    """Holds a label, where it begins in its line, and its value. An unknown one has no meaning."""

    meaning: str
    title: str
    value: str
    start: int = 0


def fields_in(line: str) -> list[Labelled]:
    """Returns a line's fields. What precedes the first, such as a name, is left to the caller."""
    line, depth = line[:LONGEST_LINE], 0
    marks: list[tuple[str, str, int, int]] = []  # the meaning, the title, and where both lie
    for found in islice(_PARTS.finditer(line), _MOST_PARTS):
        if not found[1]:
            depth = max(0, depth + (found[0] in "([") - (found[0] in ")]"))
            if found[0] == ";" and not depth and marks and marks[-1][0] not in _LISTS:
                marks.append(("", "", found.end(), found.end()))
        elif not depth and (meaning := _meaning_at(line, found, marks[-1][0] if marks else None)):
            marks.append((meaning, found[1], found.start(), found.end()))
            if meaning == "story":  # Its sentences run to the end of the line.
                break
    is_a_block = len(marks) > 2 or {"ac", "hp_dice"} <= {mark[0] for mark in marks}
    unknown = None if is_a_block else _UNKNOWN.match(line)
    if unknown and not (marks and marks[0][2] < unknown.end()):
        return [Labelled("", unknown[1].strip(), _value(line[unknown.end() :]))]
    ends = [start for _, _, start, _ in marks[1:]] + [len(line)]
    fields = [
        Labelled(meaning, title, _value(line[end:until]), start)
        for (meaning, title, start, end), until in zip(marks, ends, strict=False)
    ]
    return [one for one in fields if one.title or one.value]


_LISTS = ("weapon", "special", "damage_immunities", "damage_resistances")  # semicolons divide them


def _meaning_at(line: str, found: re.Match[str], previous: str | None) -> str | None:
    """Tells a label from the same word in a sentence, by what stands before and after it."""
    title, before = found[1], line[max(0, found.start() - 200) : found.start()].rstrip(" ")
    after = line[found.end() : found.end() + 20].lstrip()
    meaning = _BARE.get(re.sub(r"[\W_]", "", fold(title)))
    if title.lower() == "кз" and re.search(r"\b(?:кб|кд)\b", line, re.I):
        meaning = "hp_dice"  # It is «кость здоровья» where something else is the AC.
    opens, figure = not before.strip(), bool(_FIGURE.match(after))
    parted = opens or before[-1] in ",;\t•·."
    if len(title) == 1:  # "D 1-6" is damage, and "SV D12" is not.
        return meaning if parted and previous is not None and (figure or found[2]) else None
    if found[2]:
        return meaning if parted or previous is not None or meaning in _FIRST else None
    if meaning == "story":
        return None
    if title.islower() and meaning not in ("hp", "hp_dice", "ac", "worth", "thac0", "damage"):
        return None
    if figure:
        return meaning if parted or not before[-1:].isdigit() or not title.islower() else None
    if previous is not None:
        return meaning if parted or title.isupper() else None
    is_list = meaning in _LISTS or meaning in ("condition_immunities", "damage_vulnerabilities")
    named = title.isupper() or is_list or meaning in ("other", "classic") or not after[:1].islower()
    return meaning if opens and after and named else None


_FIRST = ("ac", "hp", "hp_dice")  # may follow a name with nothing between


def _value(text: str) -> str:
    value = " ".join(text.split()).strip(",;•· ")
    return value[1:-1] if value[:1] + value[-1:] in ('""', "''") else value
