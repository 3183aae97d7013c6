"""What an unknown name becomes. The words after it are made to work where they are plain."""

import re
from dataclasses import replace

from pydantic import TypeAdapter

from campaigns.rules.dice import Dice
from characters.rules.durations import UNTIL_REMOVED
from characters.rules.mechanics import ChangeNumber, DamageType, Harm, Number
from characters.rules.powers.moments import When, Whom
from characters.rules.powers.power import Mechanics, Power
from characters.rules.powers.terms import Save
from characters.rules.specs import ThingKind, ThingSpec, TraitSpec
from characters.rules.typed_lists import Item
from exchange.lists.readers import cells
from exchange.lists.readers.specials import Special, Understood
from exchange.lists.records import Fields
from exchange.paper.description import CHARGES, LEVEL, MANA, Description
from magic.rules.specs import MAX_TARGETS, Aim, SpellGroup, SpellSpec

_MECHANICS: TypeAdapter[Mechanics] = TypeAdapter(Mechanics)
_DRUNK = re.compile(r"\b(?:potion|elixir|зель|эликсир)", re.IGNORECASE)
_THROWN = re.compile(r"\b(?:flask|vial|bomb|склянк|бомб)", re.IGNORECASE)
_HURTS = re.compile(r"damage|урон", re.IGNORECASE)
_PROTECTS = re.compile(r"of protection|защиты", re.IGNORECASE)
_PLUS = re.compile(r"(.+?) ?\+ ?([1-9])")


def trait(item: Item, said: Description) -> tuple[TraitSpec, str]:
    """Returns it with the words that do nothing, of which a special such as a breath has none."""
    special = Understood()
    special.read(Special(item.whole, item.about))
    is_special = any(one["kind"] == "power" for one in special.mechanics)
    special.add([] if is_special else _limited(said))
    special.add(said.standing())
    name = item.whole[:1].upper() + item.whole[1:]
    spec = TraitSpec(name, item.about, _MECHANICS.validate_python(special.mechanics))
    return spec, "" if is_special else said.left


def thing(item: Item, said: Description) -> ThingSpec:
    """Dice with a limit make a wand, dice that heal or fill a flask a potion, others a weapon."""
    plain = ThingSpec(item.name, item.about)
    if power := _limited(said):
        return _with(plain, power)
    if (said.heals and said.has_dice) or _THROWN.search(item.name):
        return used_up(item, said)
    if _DRUNK.search(item.name):  # Its dice may as well be mana as wounds, unless a word says.
        is_clear = _HURTS.search(item.about) or not said.has_dice
        return used_up(item, said) if is_clear else replace(plain, consumable=True)
    if harm := said.harm(DamageType.PHYSICAL, of_a_weapon=True):
        return _armed(replace(plain, kind=ThingKind.WEAPON, damage=harm["dice"]), harm, said)
    return _with(plain, said.standing())


def built_on(ordinary: ThingSpec, item: Item, said: Description) -> ThingSpec:
    """Returns the ordinary weapon or armour with whatever the paper says of this one."""
    spec = replace(ordinary, name=item.name, description=item.about or ordinary.description)
    if said.has_dice and charges_in(item):
        return _with(spec, _limited(said))
    if spec.kind is not ThingKind.WEAPON:
        return _with(spec, said.standing())
    return _armed(spec, said.harm(DamageType.PHYSICAL, of_a_weapon=True), said)


def used_up(item: Item, said: Description) -> ThingSpec:
    spec = ThingSpec(item.name, item.about, consumable=True)
    if said.has_dice:
        return _with(spec, _blow(said))
    return _with(replace(spec, duration=said.duration()), said.standing())


def _limited(said: Description) -> list[Fields]:
    """Returns the power that is used as an action, if there are dice and a limit on their use."""
    if not (said.has_dice and (limits := said.limits())):
        return []
    if (targets := said.targets()) < MAX_TARGETS:
        limits.append({"kind": "few_targets", "targets": targets})
    power = {"kind": "power", "when": "use", "whom": "chosen", "limits": limits}
    return [power | {"then": _blow(said)}]


def _armed(spec: ThingSpec, harm: Fields | None, said: Description) -> ThingSpec:
    if harm:
        spec = replace(spec, damage=harm["dice"], damage_type=harm["damage_type"])
    return _with(spec, [*said.added_harms(DamageType.PHYSICAL), *said.standing()])


def _blow(said: Description) -> list[Fields]:
    deed = said.deed(DamageType.MAGIC)
    return [deed, *([] if said.heals else said.added_harms(DamageType.MAGIC))] if deed else []


def _with(spec: ThingSpec, mechanics: list[Fields]) -> ThingSpec:
    return replace(spec, mechanics=(*spec.mechanics, *_MECHANICS.validate_python(mechanics)))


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


def enchanted(spec: ThingSpec, plus: int, typed: Dice | None) -> ThingSpec:
    """Adds the plus, but not to damage whose `typed` dice already have it, as 1d8+1 has."""
    spec = replace(spec, name=f"{spec.name} +{plus}")
    if spec.kind is not ThingKind.WEAPON:
        return replace(spec, ac=spec.ac + plus)
    edge = (ChangeNumber(Number.TO_HIT, plus), ChangeNumber(Number.DAMAGE, plus))
    is_counted = typed is not None and typed.constant >= plus
    return replace(spec, mechanics=(*spec.mechanics, *edge[: 1 if is_counted else 2]))


def spell(item: Item, said: Description, inventor: str) -> SpellSpec:
    level, cost, targets = said.figure(LEVEL), said.figure(MANA), said.targets()
    duration = UNTIL_REMOVED if said.has_dice else said.duration()
    mechanics = _blow(said) if said.has_dice else said.standing()
    groups = {"harm": SpellGroup.BATTLE, "heal": SpellGroup.HEALING}
    return SpellSpec(
        item.name,
        item.about,
        group=groups.get(mechanics[0]["kind"] if mechanics else "", SpellGroup.UTILITY),
        level=(item.number or 0) if level is None else level,
        cost=1 if cost is None else cost,
        aim=Aim.ONE if targets == 1 else Aim.SEVERAL,
        most_targets=MAX_TARGETS if targets == 1 else targets,
        mechanics=_MECHANICS.validate_python(mechanics),
        duration=duration,
        inventor=inventor,
    )


def charges_in(item: Item) -> int | None:
    found = CHARGES.search(cells.plain(item.about))
    return int(found[1] or found[2]) if found else None
