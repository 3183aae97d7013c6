"""Who takes the field in a forecast: creatures by the group, and a typical party of four."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from campaigns.rules.dice import Dice
from campaigns.rules.facts import Who
from campaigns.rules.house_rules import HouseRules
from campaigns.rules.names import Key
from characters.rules.derive import derive
from characters.rules.levels import begin
from characters.rules.mechanics import MAX_SKILL
from characters.rules.sheet import Build, Profession, SheetValue, Skill, Tally, Thing
from characters.rules.specs import ProfessionSpec, SkillKind, SkillSpec, ThingSpec
from characters.rules.stats import Stat, Stats
from combat.rules.creatures import Band, stamp

TYPICAL_LEVELS = range(11)
LEVELS_TO_BETTER_GEAR = 3


@dataclass(frozen=True, slots=True)
class _Role:
    stats: Stats
    skill: int
    skill_per_level: int  # 2 with a specialty in it, 1 from use alone
    gear: tuple[str, ...]  # keys of things, the weapon first, for each stretch of levels


_ROLES = {
    "warrior": _Role(
        Stats(strength=14, constitution=14, intelligence=9),
        3,
        2,
        ("sword chain-mail shield", "sword scale-armour shield", "sword plate-armour shield"),
    ),
    "thief": _Role(
        Stats(dexterity=15),
        3,
        1,
        ("dagger leather-armour", "short-sword studded-leather", "sword studded-leather"),
    ),
    "mage": _Role(Stats(intelligence=15), 2, 1, ("staff", "staff quilted-jacket")),
    "healer": _Role(
        Stats(wisdom=14),
        2,
        1,
        ("mace leather-armour", "mace studded-leather shield", "mace chain-mail shield"),
    ),
}


def typical_party(
    level: int,
    rules: HouseRules,
    professions: Mapping[Key, ProfessionSpec],
    things: Mapping[Key, ThingSpec],
) -> list[SheetValue]:
    """Returns a warrior, a thief, a mage and a healer who rolled the mean at every level."""
    party = []
    for key, role in _ROLES.items():
        gear = role.gear[min(level // LEVELS_TO_BETTER_GEAR, len(role.gear) - 1)].split()
        skill = SkillSpec(things[gear[0]].skill, kind=SkillKind.WEAPON)
        build = Build(
            role.stats,
            level=level,
            profession=Profession(professions[key]),
            skills=(Skill(skill, role.skill + level * role.skill_per_level),),
            things=tuple(Thing(thing, things[thing], worn=True) for thing in gear),
        )
        born = begin(SheetValue(Who(key, professions[key].name), build, 1), rules)
        party.append(_grown(born, level, rules))
    return party


def at_level(sheet: SheetValue, level: int, rules: HouseRules) -> SheetValue:
    """Returns a character as mean rolls would leave them at an earlier or a later level."""
    build, steps = sheet.build, level - sheet.build.level
    skills = tuple(
        replace(one, value=max(0, min(MAX_SKILL, one.value + steps)))
        if one is build.skill(build.specialty)
        else one
        for one in build.skills
    )
    return _grown(sheet.rebuilt(level=level, skills=skills), steps, rules)


def _grown(sheet: SheetValue, levels: int, rules: HouseRules) -> SheetValue:
    build, derived = sheet.build, derive(sheet, rules)

    def gained(dice: Dice, stat: Stat) -> int:
        return round(levels * max(1, dice.mean + derived.lasting_modifier(stat)))

    grown = sheet.rebuilt(
        base_hp=max(1, build.base_hp + gained(rules.hp_per_level, Stat.CON)),
        base_mana=max(0, build.base_mana + gained(rules.mana_per_level, Stat.INT)),
    )
    return at_full_strength(grown, rules)


def at_full_strength(sheet: SheetValue, rules: HouseRules) -> SheetValue:
    things = tuple(replace(thing, spent=_charges(thing.spent)) for thing in sheet.build.things)
    fresh = sheet.rebuilt(effects=(), steady=(), things=things)
    fresh = fresh.but(temp_hp=0, spent=_charges(sheet.spent))
    derived = derive(fresh, rules)
    return fresh.but(hp=derived.max_hp.total, mana=derived.max_mana.total)


def _charges(spent: Tally) -> Tally:
    """Keeps what no rest is sure to give back."""
    return tuple(one for one in spent if one[0].startswith(("charges:", "off:")))


def stamp_all(bands: Iterable[Band]) -> list[SheetValue]:
    """Returns a sheet for each creature of the bands, with its listed HP and in plain sight."""
    sheets = []
    for at, band in enumerate(bands):
        one = stamp(band.spec, Who("", band.spec.name), side=band.side)
        # They share one build, so that its numbers are derived once.
        sheets += [replace(one, who=Who(f"{at}.{n}", one.name)) for n in range(band.count)]
    return sheets
