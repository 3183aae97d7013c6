"""What an unknown name becomes. The words after it are made to work where they are plain."""

import re
from collections.abc import Iterator
from dataclasses import replace

from pydantic import TypeAdapter

from campaigns.rules.dice import Dice
from characters.rules.mechanics import ChangeNumber, DamageType, Harm, Number
from characters.rules.powers.moments import When, Whom
from characters.rules.powers.power import Mechanics, Power
from characters.rules.powers.terms import Save
from characters.rules.specs import ThingKind, ThingSpec, TraitSpec
from characters.rules.stats import Stat
from characters.rules.typed_lists import Item
from exchange.lists.readers import cells
from exchange.lists.readers.specials import Special, Understood, harm_in, plain_degrees
from exchange.lists.records import Fields
from magic.rules.specs import SpellGroup, SpellSpec

_MECHANICS: TypeAdapter[Mechanics] = TypeAdapter(Mechanics)
_NUMBERS = {
    Number.AC: r"ac|armou?r class|к[дбз]|защит\w*|брон\w*",
    Number.TO_HIT: r"hit|attacks?|атак\w*|попадани\w*",
    Number.DAMAGE: r"damage|урон\w*",
}
_STATS = {
    Stat.STR: r"str(?:ength)?|сил\w?",
    Stat.DEX: r"dex(?:terity)?|лов(?:кост\w)?",
    Stat.WIS: r"wis(?:dom)?|муд(?:рост\w)?",
    Stat.CON: r"con(?:stitution)?|тел(?:осложени\w)?|вын(?:осливост\w)?",
    Stat.INT: r"int(?:elligence)?|инт(?:еллект\w?)?",
}
_HEALS = re.compile(r"\bheal|\bcure|(?<!п)леч|исцел|целеб")
_USED_UP = re.compile(
    r"\b(?:potion|flask|vial|elixir|bomb|зель|склянк|эликсир|бомб)", re.IGNORECASE
)
_CHARGES = re.compile(r"(\d{1,3}) (?:charges?|заряд)|(?:charges|зарядов|заряды):? (\d{1,3})")
_LEVEL = re.compile(
    r"(?:level|уровень|ур\.|круг) (\d{1,3})\b|\b(\d{1,3})(?:-?\w{1,2})? (?:level|ур|круг)"
)
_MANA = re.compile(r"\b(\d{1,4}) (?:mana|ман)|(?:mana|мана|costs?|цена):? (\d{1,4})\b")
_PROTECTS = re.compile(r"of protection|защиты", re.IGNORECASE)
_PLUS = re.compile(r"(.+?) ?\+ ?([1-9])")


def trait(item: Item) -> TraitSpec:
    said = Understood()
    said.read(Special(item.whole, item.about))
    said.add(_standing(item))
    name = item.whole[:1].upper() + item.whole[1:]
    return TraitSpec(name, item.about, _MECHANICS.validate_python(said.mechanics))


def thing(item: Item) -> ThingSpec:
    """Dice with charges make a wand, dice that heal or fill a flask a potion, others a weapon."""
    charges = charges_in(item)
    plain = ThingSpec(item.name, item.about)
    if not (deed := _deed(item, DamageType.MAGIC if charges else DamageType.PHYSICAL)):
        return replace(plain, mechanics=_MECHANICS.validate_python(list(_standing(item))))
    if charges:
        limits = [{"kind": "charges", "charges": charges}, {"kind": "few_targets", "targets": 1}]
        power = {"kind": "power", "when": "use", "whom": "chosen", "then": [deed]}
        return replace(plain, mechanics=_MECHANICS.validate_python([power | {"limits": limits}]))
    if deed["kind"] == "heal" or _USED_UP.search(item.name):
        return replace(plain, consumable=True, mechanics=_MECHANICS.validate_python([deed]))
    return replace(
        plain, kind=ThingKind.WEAPON, damage=deed["dice"], damage_type=deed["damage_type"]
    )


def scroll(item: Item) -> ThingSpec:
    deed = _deed(item, DamageType.MAGIC)
    mechanics = _MECHANICS.validate_python([deed] if deed else [])
    return ThingSpec(item.name, item.about, mechanics=mechanics, consumable=True)


def as_cast(spell: SpellSpec) -> Mechanics:
    """Returns a spell's mechanics for a thing, with its check for half the damage."""
    halved = tuple(one for one in spell.mechanics if isinstance(one, Harm) and not one.each_round)
    if not (spell.save and halved):
        return spell.mechanics
    blast = Power(When.AT_ONCE, halved, whom=Whom.OTHER, unless=(Save(spell.save, halves=True),))
    return (blast, *(one for one in spell.mechanics if one not in halved))


def protecting(spec: ThingSpec, plus: int) -> ThingSpec:
    """Makes a “ring of protection +1” add to AC."""
    if plus and not spec.mechanics and _PROTECTS.search(spec.name):
        return replace(spec, mechanics=(ChangeNumber(Number.AC, plus),))
    return spec


def plus_in(name: str) -> tuple[str, int]:
    """Parts “sword +1” into the ordinary thing and its bonus."""
    found = _PLUS.fullmatch(name)
    return (found[1], int(found[2])) if found else (name, 0)


def built_on(ordinary: ThingSpec, own: ThingSpec) -> ThingSpec:
    """Returns the ordinary weapon or armour with whatever the paper says of this one."""
    spec = replace(
        ordinary,
        name=own.name,
        description=own.description or ordinary.description,
        mechanics=(*ordinary.mechanics, *(() if own.consumable else own.mechanics)),
    )
    if own.kind is ordinary.kind is ThingKind.WEAPON:
        return replace(spec, damage=own.damage, damage_type=own.damage_type)
    return spec


def enchanted(spec: ThingSpec, plus: int, typed: Dice | None) -> ThingSpec:
    """Adds the plus, but not to damage whose `typed` dice already have it, as 1d8+1 has."""
    spec = replace(spec, name=f"{spec.name} +{plus}")
    if spec.kind is not ThingKind.WEAPON:
        return replace(spec, ac=spec.ac + plus)
    edge = (ChangeNumber(Number.TO_HIT, plus), ChangeNumber(Number.DAMAGE, plus))
    is_counted = typed is not None and typed.constant >= plus
    return replace(spec, mechanics=(*spec.mechanics, *edge[: 1 if is_counted else 2]))


def spell(item: Item, inventor: str) -> SpellSpec:
    words = cells.plain(item.about)
    deed = _deed(item, DamageType.MAGIC)
    groups = {"harm": SpellGroup.BATTLE, "heal": SpellGroup.HEALING}
    level, cost = _figure(_LEVEL, words), _figure(_MANA, words)
    return SpellSpec(
        item.name,
        item.about,
        group=groups[deed["kind"]] if deed else SpellGroup.UTILITY,
        level=(item.number or 0) if level is None else level,
        cost=1 if cost is None else cost,
        mechanics=_MECHANICS.validate_python([deed] if deed else []),
        inventor=inventor,
    )


def charges_in(item: Item) -> int | None:
    return _figure(_CHARGES, cells.plain(item.about))


def _deed(item: Item, usual: DamageType) -> Fields | None:
    """The name counts too: the dice of a “healing draught (2d8)” heal."""
    harm = harm_in(cells.plain(item.about), usual)
    heals = _HEALS.search(cells.plain(f"{item.name} {item.about}"))
    return {"kind": "heal", "dice": harm["dice"]} if harm and heals else harm


def _standing(item: Item) -> Iterator[Fields]:
    """Yields what always holds. A name such as “ring of fire resistance” may say it all."""
    words = cells.plain(item.about)
    yield from _bonuses(words)
    yield from plain_degrees(words or cells.plain(item.name))


def _bonuses(words: str) -> Iterator[Fields]:
    """Reads only a clause that is a bonus and no more, since “+2 AC in woods” is not +2 AC."""
    for clause in re.split(r"[,;.] ?| and | и ", words):
        for kind, cues in (("number", _NUMBERS), ("stat", _STATS)):
            for what, cue in cues.items():
                by = r"([-+]\d{1,2})"
                if found := re.fullmatch(rf"{by} (?:to |к |на )?(?:{cue})|(?:{cue}) {by}", clause):
                    yield {"kind": kind, kind: what, "by": int(found[1] or found[2])}


def _figure(pattern: re.Pattern[str], words: str) -> int | None:
    found = pattern.search(words)
    return int(found[1] or found[2]) if found else None
