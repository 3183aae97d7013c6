"""Spells and equipment from the JSON of the 5e SRD and of Open5e."""

import re
from typing import Any

from characters.rules.specs import MAX_COINS, ThingKind
from exchange.lists.readers import cells
from exchange.lists.readers.fifth import damage_type
from exchange.lists.readers.loose_json import at, mapping, words
from exchange.lists.records import Fields, FilePlace, Found, ImportNote, Sort, build, joined_notes
from magic.rules.specs import MAX_SPELL_LEVEL, Aim, SpellGroup

_SPELL_FACTS = ("range", "duration", "casting_time", "higher_level")


def fifth_spell(place: FilePlace, spell: Fields) -> Found:
    warnings: list[ImportNote] = []
    level = words(spell.get("level_int", spell.get("level")))
    damage = mapping(spell.get("damage"))
    by_level = damage.get("damage_at_slot_level") or damage.get("damage_at_character_level")
    kind = damage_type(words(at(damage, "damage_type", "index")))
    mechanics: list[Fields] = []
    if dice := _at_lowest(by_level, warnings):
        mechanics.append({"kind": "harm", "dice": dice, "damage_type": kind})
    if healing := _at_lowest(spell.get("heal_at_slot_level"), warnings):
        mechanics.append({"kind": "heal", "dice": healing})
    group = SpellGroup.BATTLE if dice else SpellGroup.HEALING if healing else SpellGroup.UTILITY
    fields = {
        "name": cells.name(words(spell.get("name"))),
        "level": cells.number(level, 0, MAX_SPELL_LEVEL, warnings),
        "group": group.value,
        "aim": Aim.SEVERAL if "area_of_effect" in spell and mechanics else Aim.ONE,
        "mechanics": mechanics,
        "description": _notes(spell, _SPELL_FACTS, warnings),
    }
    if mechanics and ("attack_type" in spell or "dc" in spell):
        fields["working"] = "attack" if "attack_type" in spell else "check"
    school = words(spell.get("school")).capitalize()
    spec = build(Sort.SPELL, fields)
    return Found(place, Sort.SPELL, spec, tuple(warnings), school and cells.name(school))


def fifth_thing(place: FilePlace, thing: Fields) -> Found:
    warnings: list[ImportNote] = []
    cost = thing.get("cost")
    if isinstance(cost, dict):
        cost = f"{words(cost.get('quantity'))} {words(cost.get('unit'))}"
    fields: Fields = {"name": cells.name(words(thing.get("name")))}
    if not cells.is_blank(words(cost)):
        fields["price"] = cells.price(words(cost), MAX_COINS, warnings)
    damage = mapping(thing.get("damage")) or thing
    if dice := words(damage.get("damage_dice")):
        kind = damage_type(words(at(damage, "damage_type", "index") or damage.get("damage_type")))
        fields |= {"kind": ThingKind.WEAPON, "damage": dice, "damage_type": kind}
    elif ac := words(at(thing, "armor_class", "base") or thing.get("base_ac")):
        number = cells.number(ac, 0, 99, warnings)
        fields |= {"kind": ThingKind.ARMOUR if number >= 10 else ThingKind.SHIELD, "ac": number}
    fields["description"] = _notes(thing, ("properties", "weight"), warnings)
    return Found(place, Sort.THING, build(Sort.THING, fields), tuple(warnings), ac_is_certain=True)


def _at_lowest(by_level: Any, warnings: list[ImportNote]) -> str:
    """Returns the dice of the lowest slot, without the caster's modifier."""
    levels = sorted(mapping(by_level).items(), key=lambda pair: (len(pair[0]), pair[0]))
    written = words(levels[0][1]) if levels else ""
    dice = re.sub(r" ?\+ ?MOD| OR .*", "", written[:100])
    warnings += [cells.read_as(written, dice)] if dice != written else []
    return dice


def _notes(record: Fields, facts: tuple[str, ...], warnings: list[ImportNote]) -> str:
    text = record.get("desc") or record.get("description")
    paragraphs = [words(one) for one in text] if isinstance(text, list) else [words(text)]
    named = {key.replace("_", " ").capitalize(): words(record.get(key)) for key in facts}
    return joined_notes(paragraphs + [f"{k}: {v}" for k, v in named.items() if v], warnings)
