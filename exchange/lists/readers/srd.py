"""Creatures from JSON in the layout of the 5e SRD. What has no mechanic here stays as notes."""

import json
import re
from collections.abc import Iterator
from typing import Any

from campaigns.rules.dice import Dice
from campaigns.rules.refusals import Refusal, gettext_noop
from characters.rules.mechanics import DamageType, Degree
from characters.rules.sheet import MAX_POINTS, MAX_XP
from characters.rules.stats import HIGHEST_SCORE, LOWEST_SCORE, Stat
from combat.rules.creatures import MAX_ATTACKS
from exchange.lists import columns, limits
from exchange.lists.readers import cells, nesting
from exchange.lists.readers.attacks import no_damage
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

_DAMAGE_TYPES = columns.index(columns.DAMAGE_TYPES)
_DEGREES = {
    "damage_resistances": Degree.RESISTS,
    "damage_immunities": Degree.IMMUNE,
    "damage_vulnerabilities": Degree.VULNERABLE,
}
_FACTS = ("speed", "senses", "languages", "challenge_rating", "charisma", "condition_immunities")
_PASSAGES = ("special_abilities", "actions", "reactions", "legendary_actions")


def read_srd(text: str, reading: Reading) -> None:
    for number, monster in enumerate(_monsters(text), 1):
        try:
            reading.add(_creature(FilePlace(number), monster))
        except Refusal as refusal:
            name = excerpt(_words(_mapping(monster).get("name")))
            reading.add(Fault(FilePlace(number), name, (cause_of(refusal),)))


def _monsters(text: str) -> list[Any]:
    """Parses a list, one monster, a list within an object, or one monster to a line."""
    nesting.check(text)
    decoder = json.JSONDecoder(strict=False)
    monsters: list[Any] = []
    at = 0
    while start := re.compile(r"\S").search(text, at):
        try:
            value, at = decoder.raw_decode(text, start.start())
        except ValueError as error:
            raise Refusal(
                gettext_noop("The JSON is damaged or cut short at line %(line)s."),
                line=getattr(error, "lineno", 1),
            ) from error
        if isinstance(value, dict) and "hit_points" not in value and "name" not in value:
            value = next((part for part in value.values() if _mappings(part)), value)
        monsters += value if isinstance(value, list) else [value]
        limits.check_count(len(monsters))
    return monsters


def _creature(place: FilePlace, written: Any) -> Found:
    monster = _mapping(written)
    warnings: list[ImportNote] = []

    def number(key: str, value: Any, least: int, most: int) -> int:
        try:
            return cells.number(_words(value), least, most, warnings)
        except Refusal as refusal:
            refusal.field = key
            raise

    armour = monster.get("armor_class")
    if isinstance(armour, list):
        armour = _mapping(next(iter(armour), None)).get("value")
    fields: Fields = {
        "name": cells.name(_words(monster.get("name"))),
        "hp": number("hit_points", monster.get("hit_points"), 1, MAX_POINTS),
        "ac": number("armor_class", armour, -999, 999),
        "worth": number("xp", monster.get("xp") or 0, 0, MAX_XP),
        "hp_dice": _words(monster.get("hit_points_roll")) or None,
        "stats": {
            stat.value: number(stat.value, monster[stat.value], LOWEST_SCORE, HIGHEST_SCORE)
            for stat in Stat
            if monster.get(stat.value)
        },
        "mechanics": list(_resistances(monster)),
        **_attacks(_mappings(monster.get("actions")), warnings),
        "description": joined_notes(list(_notes(monster)), warnings, "\n\n"),
    }
    spec = build(Sort.CREATURE, fields)
    return Found(place, Sort.CREATURE, spec, tuple(warnings), ac_is_certain=True)


def _attacks(actions: list[Fields], warnings: list[ImportNote]) -> Fields:
    """Reads the attacks. One that must recharge stays a note, or it would come every round."""
    attacks = []
    for action in actions:
        if "attack_bonus" not in action or "usage" in action:
            continue
        name = cells.name(_words(action.get("name")))
        damages = [_first_option(damage) for damage in _mappings(action.get("damage"))]
        damages = [damage for damage in damages if damage.get("damage_dice")]
        if not damages:
            warnings.append(no_damage(name))
            continue
        attack = {"name": name, "bonus": action["attack_bonus"]}
        attack |= {"damage": _dice(damages[0]), "damage_type": _damage_type(damages[0])}
        if riders := list(_riders(damages[1:], _words(action.get("desc")))):
            attack["inflicts"] = {"name": name, "mechanics": riders}
        attacks.append(attack)
    counts = _multiattack(actions, warnings)
    blows = [counts.get(attack["name"].partition(" (")[0], 0) for attack in attacks]
    return {
        "attacks": [one | {"count": n or 1} for one, n in zip(attacks, blows, strict=True)],
        "attacks_per_round": min(MAX_ATTACKS, max(1, sum(blows))),
    }


def _riders(damages: list[Fields], text: str) -> Iterator[Fields]:
    """Yields the further damage that every hit deals: "plus 11 (2d10) lightning damage"."""
    always = re.findall(r"plus\d+\(([^)]{1,20})\)", text.replace(" ", ""))
    for damage in damages:
        if _words(damage["damage_dice"]).replace(" ", "") in always:
            yield {"kind": "harm", "dice": _dice(damage), "damage_type": _damage_type(damage)}


def _multiattack(actions: list[Fields], warnings: list[ImportNote]) -> dict[str, int]:
    """Returns how often a turn holds each attack. Of several routines the first is taken."""
    action = next((one for one in actions if one.get("name") == "Multiattack"), {})
    option = _first_option(_mapping(action.get("action_options")))
    steps = _mappings(action.get("actions")) or _mappings(option.get("items")) or [option]
    counts: dict[str, int] = {}
    for step in filter(None, steps):
        name, count = _words(step.get("action_name")).partition(" (")[0], _words(step.get("count"))
        count = count.removesuffix(".0")
        if not re.fullmatch("[0-9]{1,2}", count):
            warnings.append(cells.read_as(count, 1))
            count = "1"
        counts[name] = min(MAX_ATTACKS, counts.get(name, 0) + int(count))
    if action and not counts:
        warnings.append(remark(gettext_noop("Its multiattack stays in the notes.")))
    return counts


def _first_option(choice: Fields) -> Fields:
    return next(iter(_mappings(_mapping(choice.get("from")).get("options"))), choice)


def _dice(damage: Fields) -> Dice:
    return Dice.parse(_words(damage["damage_dice"]))


def _damage_type(damage: Fields) -> str:
    written = _words(_mapping(damage.get("damage_type")).get("index"))
    return _DAMAGE_TYPES.get(written, DamageType.MAGIC if written else DamageType.PHYSICAL)


def _resistances(monster: Fields) -> Iterator[Fields]:
    """Yields resistances. Blades and clubs are one type here, so those stay in the notes."""
    for key, degree in _DEGREES.items():
        written = monster.get(key)
        for word in written if isinstance(written, list) else ():
            damage_type = _DAMAGE_TYPES.get(_words(word), DamageType.PHYSICAL)
            if damage_type != DamageType.PHYSICAL:
                yield {"kind": "resistance", "damage_type": damage_type, "degree": degree}


def _notes(monster: Fields) -> Iterator[str]:
    summary = (_words(monster.get(key)) for key in ("size", "type", "alignment"))
    yield ", ".join(filter(None, summary))
    yield _words(monster.get("desc"))
    facts = [(key, _words(monster.get(key))) for key in (*_FACTS, *_DEGREES)]
    facts += [
        (_words(skill.get("proficiency")), _words(skill.get("value")))
        for skill in _mappings(monster.get("proficiencies"))
    ]
    lines = (f"{key[:1].upper()}{key[1:]}: {value}" for key, value in facts if value)
    yield "\n".join(lines).replace("_", " ")
    for key in _PASSAGES:
        for passage in _mappings(monster.get(key)):
            usage = _words(passage.get("usage"))
            title = _words(passage.get("name")) + (f" ({usage})" if usage else "")
            yield f"{title}. {_words(passage.get('desc'))}"


def _mapping(value: Any) -> Fields:
    return value if isinstance(value, dict) else {}


def _mappings(value: Any) -> list[Fields]:
    return [part for part in value if isinstance(part, dict)] if isinstance(value, list) else []


def _words(value: Any) -> str:
    if isinstance(value, list):
        return "; ".join(map(_words, value))
    if isinstance(value, dict):
        pairs = (f"{key.replace('_', ' ')} {_words(part)}" for key, part in value.items())
        return _words(value["name"]) if "name" in value else ", ".join(pairs).removeprefix("type ")
    return "" if value is None else str(value)
