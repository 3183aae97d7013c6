"""Who bears an invention in its trial, and how it goes onto their sheet."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any, TypeAlias, TypeVar, assert_never

from campaigns.rules.facts import Who
from campaigns.rules.house_rules import HouseRules
from campaigns.rules.names import fold
from characters.rules.derive import derive
from characters.rules.mechanics import ChangeNumber, ChangeStat, Harm, Heal, MixUp, Number
from characters.rules.powers.clauses import MadeWith, Under
from characters.rules.powers.moments import When
from characters.rules.powers.power import Power, parts_in
from characters.rules.powers.results import ChangeMana, Cure
from characters.rules.powers.terms import ManaCost
from characters.rules.sheet import Race, SheetValue, Skill, Thing, Trait
from characters.rules.specs import RaceSpec, SkillSpec, ThingKind, ThingSpec, TraitSpec
from characters.rules.stats import Stat
from combat.rules.lineups import at_full_strength
from combat.rules.prices.trials import Fighter, Party
from magic.rules.specs import SpellSpec

Held: TypeAlias = TraitSpec | RaceSpec | SkillSpec | ThingSpec
Invention: TypeAlias = Held | SpellSpec

S = TypeVar("S", bound=Invention)

NEW_SKILL = 3


def party_of(fighters: Iterable[Fighter], rules: HouseRules) -> Party:
    """Returns them rested and nameless, so that only what matters in a fight sets the figure."""
    party = []
    for place, one in enumerate(fighters):
        rested = at_full_strength(one.sheet, rules)
        bare = SheetValue(Who(str(place), str(place)), rested.build, rested.hp, rested.mana)
        party.append(Fighter(bare.but(spent=rested.spent), one.spells))
    return tuple(party)


def leaning_on_mainstays(party: Party) -> Party:
    """Leaves each caster their few best spells, since a whole book makes a fight twice as slow."""
    return tuple(Fighter(one.sheet, _mainstays(one.spells)) for one in party)


def _mainstays(spells: Sequence[SpellSpec]) -> tuple[SpellSpec, ...]:
    merits: list[Callable[[SpellSpec], float]] = [
        lambda spell: spell.mean(Harm, rounds=3),
        lambda spell: spell.mean(Harm, rounds=3) * min(3, spell.target_limit),
        lambda spell: spell.mean(Harm, rounds=3) / max(1, spell.cost),
        lambda spell: spell.mean(Heal, rounds=3),
    ]
    best = (max(filter(merit, spells), key=merit, default=None) for merit in merits)
    return tuple(dict.fromkeys(filter(None, best)))


def suits_a_caster(invention: Held) -> bool:
    return any(
        isinstance(part, ManaCost | ChangeMana | MixUp)
        or (isinstance(part, Power) and part.when is When.CAST)
        or (isinstance(part, ChangeNumber) and part.number is Number.MAX_MANA)
        for part in parts_in(invention)
    )


def without(party: Party, invention: Held, rules: HouseRules) -> Party:
    """Takes from the first of the party what the invention would replace."""
    sheet = party[0].sheet
    if isinstance(invention, RaceSpec):
        sheet = sheet.rebuilt(race=None)
    elif isinstance(invention, TraitSpec):
        others = (one for one in sheet.build.traits if fold(one.spec.name) != fold(invention.name))
        sheet = sheet.rebuilt(traits=tuple(others))
    return _led_by(party, sheet, rules)


def in_essence(invention: S) -> S:
    """Returns it less what changes no fight. The name stays only if a power may ask for it."""
    asks = any(isinstance(part, Under | MadeWith | Cure) for part in parts_in(invention))
    spec: Any = invention
    free = {"price": type(spec.price)()} if hasattr(spec, "price") else {}
    bare: S = replace(spec, name=spec.name if asks else "…", description="", **free)
    return bare


def bearing(party: Party, invention: Held, rules: HouseRules) -> Party:
    """Gives the invention to the first of the party, free of its price."""
    sheet = party[0].sheet
    build = sheet.build
    match invention:
        case TraitSpec():
            sheet = sheet.rebuilt(traits=(*build.traits, Trait(in_essence(invention))))
        case RaceSpec():
            sheet = sheet.rebuilt(race=Race(in_essence(invention)))
        case SkillSpec():
            mastered = max([NEW_SKILL, *(perk.from_value for perk in invention.perks)])
            others = (one for one in build.skills if one is not build.skill(invention.name))
            sheet = sheet.rebuilt(skills=(*others, Skill(invention, mastered)))
        case ThingSpec():
            sheet = _equipped(sheet, in_essence(invention), rules)
        case _:
            assert_never(invention)
    return _led_by(party, sheet, rules)


def with_points(party: Party, each: int, rules: HouseRules) -> Party:
    """Gives the first of the party this many more points of each of STR, DEX and CON."""
    points = tuple(ChangeStat(stat, each) for stat in (Stat.STR, Stat.DEX, Stat.CON))
    return bearing(party, TraitSpec("±", mechanics=points), rules)


def _equipped(sheet: SheetValue, spec: ThingSpec, rules: HouseRules) -> SheetValue:
    """Puts the thing in place of others of its kind. A weapon is used as well as their own."""
    if spec.kind is ThingKind.WEAPON:
        own = max(derive(sheet, rules).attacks, key=lambda armed: armed.to_hit.total)
        spec = replace(spec, skill=own.attack.skill)
    kept = (
        one
        for one in sheet.build.things
        if spec.kind is ThingKind.OTHER or one.spec.kind is not spec.kind
    )
    used_up = spec.consumable and spec.kind is ThingKind.OTHER
    return sheet.rebuilt(things=(*kept, Thing("invention", spec, worn=not used_up)))


def _led_by(party: Party, sheet: SheetValue, rules: HouseRules) -> Party:
    """Replaces the first sheet. Its HP and mana are as if it had always had its CON and INT."""
    was, now = derive(party[0].sheet, rules), derive(sheet, rules)

    def gain(stat: Stat) -> int:
        return (now.lasting_modifier(stat) - was.lasting_modifier(stat)) * (sheet.build.level + 1)

    grown = sheet.rebuilt(
        base_hp=max(1, sheet.build.base_hp + gain(Stat.CON)),
        base_mana=max(0, sheet.build.base_mana + gain(Stat.INT)),
    )
    return (Fighter(at_full_strength(grown, rules), party[0].spells), *party[1:])
