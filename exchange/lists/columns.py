"""The columns of each sort of table, by their English and Russian names.

The first name in each language is the one that an export writes.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from campaigns.rules.names import fold
from characters.rules.mechanics import DamageType
from characters.rules.specs import ThingKind
from exchange.lists.labels import LABELS
from exchange.lists.records import Sort

Names: TypeAlias = Mapping[str, tuple[str, str]]

_EVERY: Names = {
    "name": ("name, title", "Название, имя, наименование"),
    "notes": (
        "notes, note, description, comment, comments, text",
        "Заметки, описание, примечание, примечания, комментарий",
    ),
    "extra": ("extra", "Дополнительно"),
    "damage": ("damage, dmg, damage dice", "Урон, повреждения"),
    "damage_type": ("damage type", "Вид урона, тип урона"),
}
_ARMOURED: Names = {
    "ac": ("ac, armour class, armor class, armour, armor", "КД, класс доспехов, класс доспеха, кб"),
    "classic_ac": ("classic ac, ac classic", "Классический КД, кд классический"),
}
COLUMNS: Mapping[Sort, Names] = {
    Sort.THING: {
        **_EVERY,
        **_ARMOURED,
        "name": (
            "name, title, thing, item, item name, equipment",
            "Название, имя, наименование, вещь, предмет",
        ),
        "damage": ("damage, dmg, damage dice", "Урон, атака, повреждения"),
        "kind": ("kind, type, category", "Вид, тип, категория"),
        "price": ("price, cost, value, gp", "Цена, стоимость"),
        "skill": ("skill, weapon skill", "Навык"),
    },
    Sort.SPELL: {
        **_EVERY,
        "name": ("name, title, spell, spell name", "Название, имя, наименование, заклинание"),
        "damage": ("damage, dmg, damage dice", "Урон, атака, повреждения"),
        "school": ("school", "Школа, школа магии"),
        "level": ("level, lvl, spell level", "Уровень, ур"),
        "mana": ("mana, mana cost, cost, mp", "Мана, стоимость, цена"),
        "healing": ("healing, heal, heals", "Лечение, исцеление"),
        "group": ("group", "Группа"),
        "spells": ("analogues, analogs", "Аналоги"),
    },
    Sort.CREATURE: {
        **_EVERY,
        **_ARMOURED,
        "name": (
            "name, title, creature, monster, monster name, creature name",
            "Название, имя, наименование, существо, монстр",
        ),
        "hp": ("hp, hit points, hits, health", "ЖО, жизненные очки, хиты, здоровье, хп"),
        "hp_dice": ("hp dice, hit dice, hd", "Кости ЖО, кости хитов"),
        "worth": ("worth, xp, exp, experience", "Стоимость, опыт, ио, игровые очки"),
        "weapon": ("attack, attacks, weapon, attack name", "Оружие, атака, атаки"),
        "to_hit": ("to hit, hit, bonus, attack bonus, hit bonus", "Попадание, бонус, бонус атаки"),
        "count": ("count, times", "Число ударов"),
        "per_round": (
            "attacks per round, number of attacks, no of attacks",
            "Атак за раунд, атак в раунд, число атак",
        ),
        "strength": ("str, strength", "СИЛ, сила"),
        "dexterity": ("dex, dexterity", "ЛОВ, ловкость"),
        "wisdom": ("wis, wisdom", "МУД, мудрость"),
        "constitution": ("con, constitution", "СЛЖ, сложение"),
        "intelligence": ("int, intelligence", "ИНТ, интеллект"),
        "mana": ("mana, mp", "Мана"),
        "morale": ("morale, ml", "Боевой дух, мораль"),
        "spells": ("spells", "Заклинания"),
    },
}
# A creature's further attacks repeat these with a number: "attack 2", "damage 2".
OF_AN_ATTACK = ("weapon", "damage", "to_hit", "count", "damage_type")

THING_KINDS: Names = {
    ThingKind.WEAPON: ("weapon, weapons", "оружие"),
    ThingKind.ARMOUR: ("armour, armor", "доспех, доспехи, броня"),
    ThingKind.SHIELD: ("shield, shields", "щит, щиты"),
    ThingKind.OTHER: ("other, gear, item, misc", "прочее, другое, вещь, снаряжение"),
}
DAMAGE_TYPES: Names = {
    DamageType.PHYSICAL: ("physical, bludgeoning, piercing, slashing", "физический"),
    DamageType.FIRE: ("fire", "огонь"),
    DamageType.COLD: ("cold", "холод"),
    DamageType.LIGHTNING: ("lightning", "молния"),
    DamageType.ACID: ("acid", "кислота"),
    DamageType.POISON: ("poison", "яд"),
    DamageType.WATER: ("water", "вода"),
    DamageType.HOLY: ("holy, radiant", "святость, святой"),
    DamageType.MIND: ("mind, psychic", "разум"),
    DamageType.MAGIC: ("magic, force", "магия"),
}


def _squeezed(text: str) -> str:
    return re.sub(r"[\W_]+", "", fold(text[:100]))


def index(names: Names) -> dict[str, str]:
    return {
        _squeezed(spelling): meaning
        for meaning, languages in names.items()
        for spelling in ",".join(languages).split(",")
    }


def meaning_of(text: str, known: Mapping[str, str]) -> str | None:
    """Returns what a title means, ignoring a unit in brackets as in "Price (gp)"."""
    return known.get(_squeezed(text)) or known.get(_squeezed(re.split(r"[(\[,]", text)[0]))


def spelling(names: Names, meaning: str, language: str) -> str:
    return names[meaning][language == "ru"].partition(",")[0]


_KNOWN = {sort: index(names) for sort, names in COLUMNS.items()}
# A table of creatures also takes a stat block's labels.
_AS_IN_A_BLOCK = ("ac", "hp", "hp_dice", "weapon", "damage", "thac0", "to_hit", "worth", "special")
_KNOWN[Sort.CREATURE] = index({one: LABELS[one] for one in _AS_IN_A_BLOCK}) | _KNOWN[Sort.CREATURE]
_NUMBERED = re.compile(r"(\D+?)[ _#№]*([1-9][0-9]?)")


@dataclass(frozen=True, slots=True)
class Header:
    sort: Sort
    titles: Sequence[str]
    # Where each column is, by its meaning and its number: ("damage", 2).
    places: Mapping[tuple[str, int], int]
    repeated: tuple[str, ...]

    def has(self, column: str) -> bool:
        return (column, 1) in self.places

    @property
    def unknown(self) -> list[int]:
        known = set(self.places.values())
        return [at for at in range(len(self.titles)) if at not in known]


def header_in(cells: Sequence[str]) -> Header | None:
    """Reads the cells as the header that fits best, if two or more are names of columns."""
    best = max((_as_header(sort, cells) for sort in Sort), key=_fit)
    return best if len(best.places) > 1 else None


def _fit(header: Header) -> tuple[bool, int]:
    is_creature = header.has("hp") or header.has("hp_dice")
    return is_creature, len(header.places)


def _as_header(sort: Sort, cells: Sequence[str]) -> Header:
    places: dict[tuple[str, int], int] = {}
    repeated = []
    columns = [(at, column) for at, cell in enumerate(cells) if (column := _column(sort, cell))]
    if sort is Sort.CREATURE:
        columns = _with_attack_as_damage(columns, cells)
    for at, (meaning, number) in columns:
        repeats = sort is Sort.CREATURE and meaning in (*OF_AN_ATTACK, "special")
        while repeats and (meaning, number) in places:
            number += 1
        if (meaning, number) not in places:
            places[meaning, number] = at
        elif meaning != "notes":
            repeated.append(cells[at])
    return Header(sort, cells, places, tuple(repeated))


def _column(sort: Sort, cell: str) -> tuple[str, int] | None:
    if not cell or len(cell) > 60:
        return None
    if meaning := meaning_of(cell, _KNOWN[sort]):
        return meaning, 1
    if sort is Sort.CREATURE and (numbered := _NUMBERED.fullmatch(cell)):
        meaning = meaning_of(numbered[1], _KNOWN[sort])
        if meaning in OF_AN_ATTACK:
            return meaning, int(numbered[2])
    return None


def _with_attack_as_damage(
    columns: list[tuple[int, tuple[str, int]]], cells: Sequence[str]
) -> list[tuple[int, tuple[str, int]]]:
    """Takes an attack column for damage, as Russian «атака» is, unless another gives that."""
    if any(meaning == "damage" for _, (meaning, _) in columns):
        return columns
    return [
        (at, ("damage", number))
        if meaning == "weapon" and re.match(r"атак|attacks?\W*\d*$", fold(cells[at]))
        else (at, (meaning, number))
        for at, (meaning, number) in columns
    ]
