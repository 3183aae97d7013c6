"""Finds the records in JSON, and tells by its keys which program wrote each."""

import json
import re
from collections.abc import Callable
from html import unescape
from typing import Any

import nh3

from campaigns.rules.refusals import Refusal, gettext_noop
from exchange.lists import limits
from exchange.lists.labels import Labelled
from exchange.lists.readers import nesting
from exchange.lists.readers.blocks import Block
from exchange.lists.readers.fifth import fifth_creature
from exchange.lists.readers.fifth_goods import fifth_spell, fifth_thing
from exchange.lists.readers.loose_json import at, mapping, mappings, words
from exchange.lists.readers.stat_blocks import read_block
from exchange.lists.records import Fault, Fields, FilePlace, Found, Reading, cause_of, excerpt

UNKNOWN_LAYOUT = gettext_noop(
    "This JSON is not in a layout that is read: those of the 5e SRD, Open5e, Improved Initiative "
    "and Foundry's OSE."
)
_SCORES = {"Str": "strength", "Dex": "dexterity", "Con": "constitution"}
_SCORES |= {"Int": "intelligence", "Wis": "wisdom"}


def read_json(text: str, reading: Reading) -> None:
    records = [mapping(record) for record in _records(text)]
    readers = [_reader_of(record) for record in records]
    if records and not any(readers):
        raise Refusal(UNKNOWN_LAYOUT)
    for number, (record, reader) in enumerate(zip(records, readers, strict=True), 1):
        try:
            if not reader:
                raise Refusal(gettext_noop("This is not a creature, a spell or a thing."))
            reading.add(reader(FilePlace(number), record))
        except Refusal as refusal:
            name = excerpt(words(record.get("name") or record.get("Name")))
            reading.add(Fault(FilePlace(number), name, (cause_of(refusal),)))


def _records(text: str) -> list[Any]:
    """Parses a list, one record, records or a list within an object, or one record to a line."""
    nesting.check(text)
    decoder = json.JSONDecoder(strict=False)
    records: list[Any] = []
    done = 0
    while start := re.compile(r"\S").search(text, done):
        try:
            value, done = decoder.raw_decode(text, start.start())
        except ValueError as error:
            raise Refusal(
                gettext_noop("The JSON is damaged or cut short at line %(line)s."),
                line=getattr(error, "lineno", 1),
            ) from error
        if isinstance(value, dict) and not _reader_of(value):
            parts: list[Any] = [_unwrapped(part) for part in value.values()]
            inner = [part for part in parts if _reader_of(mapping(part))]
            value = inner or next(filter(mappings, parts), [value])
        records += value if isinstance(value, list) else [value]
        limits.check_count(len(records))
    return records


def _unwrapped(part: Any) -> Any:
    """Improved Initiative's export holds each creature as a string of JSON."""
    if not (isinstance(part, str) and part.startswith('{"')):
        return part
    nesting.check(part)
    try:
        return json.loads(part)
    except ValueError:
        return part


def _reader_of(record: Fields) -> Callable[[FilePlace, Fields], Found | Fault] | None:
    keys = record.keys()
    if {"HP", "AC"} <= keys:
        return _improved_initiative
    if "thac0" in mapping(record.get("system") or record.get("data")):
        return _foundry
    if "name" not in keys:
        return None
    if {"level", "school"} <= keys:
        return fifth_spell
    if keys & {"equipment_category", "equipment_categories", "cost", "rarity"}:
        return fifth_thing
    return fifth_creature if keys & {"hit_points", "armor_class"} else None


def _improved_initiative(place: FilePlace, creature: Fields) -> Found:
    def passages(key: str) -> list[Fields]:
        found = mappings(creature.get(key))
        return [{"name": one.get("Name"), "desc": one.get("Content")} for one in found]

    dice = re.search(r"\d+d\d+(?: ?[-+] ?\d+)?", words(at(creature, "HP", "Notes")))
    monster = {
        "name": creature.get("Name"),
        "type": creature.get("Type"),
        "desc": creature.get("Description"),
        "hit_points": at(creature, "HP", "Value"),
        "hit_points_roll": dice[0] if dice else "",
        "armor_class": at(creature, "AC", "Value"),
        "challenge_rating": creature.get("Challenge"),
        "speed": creature.get("Speed"),
        "senses": creature.get("Senses"),
        "damage_immunities": creature.get("DamageImmunities"),
        "damage_resistances": creature.get("DamageResistances"),
        "damage_vulnerabilities": creature.get("DamageVulnerabilities"),
        "condition_immunities": creature.get("ConditionImmunities"),
        "special_abilities": passages("Traits"),
        "actions": passages("Actions"),
        "bonus_actions": passages("BonusActions"),
        "reactions": passages("Reactions"),
        "legendary_actions": passages("LegendaryActions"),
    }
    scores = {stat: at(creature, "Abilities", short) for short, stat in _SCORES.items()}
    return fifth_creature(place, monster | scores)


def _foundry(place: FilePlace, actor: Fields) -> Found | Fault:
    """Writes the actor out as the stat block that it was made from."""
    system = actor.get("system") or actor.get("data")
    routines: dict[str, list[str]] = {}  # Attacks of one colour are made together.
    abilities = []
    for item in mappings(actor.get("items")):
        name, own = words(item.get("name")), item.get("system") or item.get("data")
        if item.get("type") == "weapon":
            count = words(at(own, "counter", "max") or 1)
            blow = f"{count} × {re.sub(r'[(),/+;]', ' ', name)} ({words(at(own, 'damage'))})"
            routines.setdefault(words(at(own, "pattern")), []).append(blow)
        elif name:
            abilities.append(Labelled("", name, _without_tags(words(at(own, "description")))))
    ac, ascending = words(at(system, "ac", "value")), words(at(system, "aac", "value"))
    values = {
        "ac": f"{ac} [{ascending}]" if ascending else ac,
        "hp_dice": words(at(system, "hp", "hd")),
        "hp": words(at(system, "hp", "max") or at(system, "hp", "value")),
        "thac0": words(at(system, "thac0", "value")),
        "weapon": " or ".join(", ".join(blows) for blows in routines.values()),
        "worth": words(at(system, "details", "xp")),
        "morale": words(at(system, "details", "morale")),
    }
    fields = [Labelled(meaning, meaning, value) for meaning, value in values.items() if value]
    story = _without_tags(words(at(system, "details", "biography")))
    return read_block(Block(place.number, words(actor.get("name")), fields + abilities, [story]))


def _without_tags(html: str) -> str:
    return " ".join(unescape(nh3.clean(html.replace("<", " <"), tags=set())).split())
