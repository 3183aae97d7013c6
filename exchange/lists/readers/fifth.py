"""A fifth-edition creature, in the layout of the SRD's JSON, to which the others are brought."""

import re
from collections.abc import Iterator
from typing import Any

from campaigns.rules.dice import Dice
from campaigns.rules.refusals import Refusal, gettext_noop
from characters.rules.mechanics import DamageType, Degree
from characters.rules.sheet import MAX_POINTS, MAX_XP
from characters.rules.stats import HIGHEST_SCORE, LOWEST_SCORE, Stat
from combat.rules.creatures import MAX_ATTACKS
from exchange.lists import columns
from exchange.lists.readers import cells
from exchange.lists.readers.attacks import no_damage
from exchange.lists.readers.fifth_text import attack_in, routine_in, stem
from exchange.lists.readers.loose_json import mapping, mappings, words
from exchange.lists.readers.specials import (
    Special,
    Understood,
    body_tags,
    immune_to_states,
    withstanding,
)
from exchange.lists.records import (
    NO_WORTH,
    Fields,
    FilePlace,
    Found,
    ImportNote,
    Sort,
    build,
    joined_notes,
    remark,
)

_DAMAGE_TYPES = columns.index(columns.DAMAGE_TYPES)
_DEGREES = {
    "damage_resistances": Degree.RESISTS,
    "damage_immunities": Degree.IMMUNE,
    "damage_vulnerabilities": Degree.VULNERABLE,
}
_FACTS = ("speed", "senses", "languages", "challenge_rating", "charisma", "condition_immunities")
_PASSAGES = ("special_abilities", "actions", "bonus_actions", "reactions", "legendary_actions")
_USAGE = ("min_value", "times")
# The XP of each challenge rating from 0 up, after the three fractions.
_XP = (
    *(10, 200, 450, 700, 1100, 1800, 2300, 2900, 3900, 5000, 5900, 7200, 8400, 10_000, 11_500),
    *(13_000, 15_000, 18_000, 20_000, 22_000, 25_000, 33_000, 41_000, 50_000, 62_000, 75_000),
    *(90_000, 105_000, 120_000, 135_000, 155_000),
)
_XP_BY_RATING = {"1/8": 25, "0.125": 25, "1/4": 50, "0.25": 50, "1/2": 100, "0.5": 100} | {
    str(rating): xp for rating, xp in enumerate(_XP)
}
_MULTIATTACK = re.compile("multiattack|мультиатак", re.IGNORECASE)


def fifth_creature(place: FilePlace, written: Any) -> Found:
    monster = mapping(written)
    warnings: list[ImportNote] = []

    def number(key: str, value: Any, least: int, most: int) -> int:
        try:
            return cells.number(words(value), least, most, warnings)
        except Refusal as refusal:
            refusal.field = key
            raise

    armour = monster.get("armor_class")
    if isinstance(armour, list):
        armour = mapping(next(iter(armour), None)).get("value")
    rating = words(monster.get("challenge_rating")).removesuffix(".0")
    xp = monster.get("xp") or monster.get("experience_points") or _XP_BY_RATING.get(rating, 0)
    warnings += [] if xp else [NO_WORTH]
    understood = _specials(monster)
    fields: Fields = {
        "name": cells.name(words(monster.get("name"))),
        "hp": number("hit_points", monster.get("hit_points"), 1, MAX_POINTS),
        "ac": number("armor_class", armour, -999, 999),
        "worth": number("xp", xp, 0, MAX_XP),
        "hp_dice": words(monster.get("hit_points_roll") or monster.get("hit_dice")) or None,
        "stats": {
            stat.value: number(stat.value, monster[stat.value], LOWEST_SCORE, HIGHEST_SCORE)
            for stat in Stat
            if monster.get(stat.value)
        },
        "mechanics": understood.mechanics,
        **_attacks(mappings(monster.get("actions")), warnings),
        "description": joined_notes(list(_notes(monster)), warnings, "\n\n"),
    }
    spec = build(Sort.CREATURE, fields)
    said, unread = (*warnings, *understood.warnings), tuple(understood.unread)
    return Found(place, Sort.CREATURE, spec, said, ac_is_certain=True, unread=unread)


def _attacks(actions: list[Fields], warnings: list[ImportNote]) -> Fields:
    """Reads the attacks. One that must recharge stays a note, or it would come every round."""
    attacks: list[Fields] = []
    for action in filter(_is_an_attack, actions):
        name, text = cells.name(words(action.get("name"))), words(action.get("desc"))
        told = attack_in(text)
        damages = [_first_option(damage) for damage in mappings(action.get("damage"))]
        damages = [damage for damage in damages if damage.get("damage_dice")] or told.damages
        if not damages and action.get("damage_dice"):
            more = f"+{words(action['damage_bonus'])}" if action.get("damage_bonus") else ""
            damages = [{"damage_dice": words(action["damage_dice"]) + more}]
        if not damages:
            warnings.append(no_damage(name))
            continue
        attack = {"name": name, "bonus": action.get("attack_bonus") or told.bonus or 0}
        attack |= {"damage": _dice(damages[0]), "damage_type": _damage_type(damages[0])}
        if riders := list(_riders(damages[1:], text)):
            attack["inflicts"] = {"name": name, "mechanics": riders}
        attacks.append(attack)
    names = [attack["name"] for attack in attacks]
    counts, most = _multiattack(actions, names, warnings)
    blows = [counts.get(stem(name), 0) for name in names]
    return {
        "attacks": [one | {"count": n or 1} for one, n in zip(attacks, blows, strict=True)],
        "attacks_per_round": min(MAX_ATTACKS, most, max(1, sum(blows))),
    }


def _is_an_attack(action: Fields) -> bool:
    """Open5e gives a breath an attack bonus of 0."""
    if action.get("usage") or re.search(r"recharge|/day|перезар", words(action.get("name")), re.I):
        return False
    text = words(action.get("desc"))
    rolled = "attack_bonus" in action and (action["attack_bonus"] or "saving throw" not in text)
    return bool(rolled) or attack_in(text).bonus is not None


def _riders(damages: list[Fields], text: str) -> Iterator[Fields]:
    """Yields the further damage that every hit deals: "plus 11 (2d10) lightning damage"."""
    always = re.findall(r"(?:plus|плюс)\D{0,30}\d+\(([^)]{1,20})\)", text.replace(" ", ""))
    for damage in damages:
        if words(damage["damage_dice"]).replace(" ", "") in always:
            yield {"kind": "harm", "dice": _dice(damage), "damage_type": _damage_type(damage)}


def _multiattack(
    actions: list[Fields], attacks: list[str], warnings: list[ImportNote]
) -> tuple[dict[str, int], int]:
    """Returns how often a turn holds each attack, and the most in all. A choice takes its first."""
    action = next((one for one in actions if _MULTIATTACK.match(words(one.get("name")))), {})
    option = _first_option(mapping(action.get("action_options")))
    steps = mappings(action.get("actions")) + (mappings(option.get("items")) or [option])
    counts: dict[str, int] = {}
    for step in filter(None, steps):
        name, count = stem(words(step.get("action_name"))), words(step.get("count"))
        count = count.removesuffix(".0")
        if not re.fullmatch("[0-9]{1,2}", count):
            warnings.append(cells.read_as(count, 1))
            count = "1"
        counts[name] = min(MAX_ATTACKS, counts.get(name, 0) + int(count))
    if not action or not counts.keys().isdisjoint(map(stem, attacks)):
        return counts, MAX_ATTACKS
    counts, most = routine_in(words(action.get("desc")), attacks)
    if not counts:
        warnings.append(remark(gettext_noop("Its multiattack stays in the notes.")))
    return counts, most


def _first_option(choice: Fields) -> Fields:
    return next(iter(mappings(mapping(choice.get("from")).get("options"))), choice)


def _dice(damage: Fields) -> Dice:
    return Dice.parse(words(damage["damage_dice"]))


def _damage_type(damage: Fields) -> str:
    kind = damage.get("damage_type")
    return damage_type(words(mapping(kind).get("index") or kind))


def damage_type(written: str) -> str:
    unknown = DamageType.MAGIC if written else DamageType.PHYSICAL
    return columns.meaning_of(written, _DAMAGE_TYPES) or unknown


def _specials(monster: Fields) -> Understood:
    understood = Understood()
    understood.add(body_tags(words(monster.get("type"))))
    for key, degree in _DEGREES.items():
        understood.add(withstanding(cells.plain(words(monster.get(key))[:1000]), degree))
    states = (
        f"{words(monster.get('condition_immunities'))} {words(monster.get('damage_immunities'))}"
    )
    understood.add(immune_to_states(cells.plain(states[:1000])))
    for key in _PASSAGES:
        for passage in mappings(monster.get(key)):
            name, usage = words(passage.get("name")), mapping(passage.get("usage"))
            least, times = (one if type(one) is int else 0 for one in map(usage.get, _USAGE))
            attack = name.strip() if key == "actions" and _is_an_attack(passage) else ""
            if not _MULTIATTACK.match(name):
                understood.read(Special(name, words(passage.get("desc")), attack, least, times))
    return understood


def _notes(monster: Fields) -> Iterator[str]:
    summary = (words(monster.get(key)) for key in ("size", "type", "alignment"))
    yield ", ".join(filter(None, summary))
    yield words(monster.get("desc"))
    facts = [(key, words(monster.get(key))) for key in (*_FACTS, *_DEGREES)]
    facts += [
        (words(skill.get("proficiency")), words(skill.get("value")))
        for skill in mappings(monster.get("proficiencies"))
    ]
    lines = (f"{key[:1].upper()}{key[1:]}: {value}" for key, value in facts if value)
    yield "\n".join(lines).replace("_", " ")
    for key in _PASSAGES:
        for passage in mappings(monster.get(key)):
            usage = words(passage.get("usage"))
            title = words(passage.get("name")) + (f" ({usage})" if usage else "")
            yield f"{title}. {words(passage.get('desc'))}"
