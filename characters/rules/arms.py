"""The attacks open to a sheet, each with its bonuses worked out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from campaigns.rules.dice import Dice
from campaigns.rules.house_rules import HouseRules, WeaponBonus
from campaigns.rules.names import Key, fold
from campaigns.rules.refusals import gettext_noop
from characters.rules.mechanics import ChangeNumber, Harm, Number
from characters.rules.powers.results import NaturalAttack, Tag, TagBlow
from characters.rules.powers.tags import tag_keys
from characters.rules.sheet import Build, Thing
from characters.rules.skill_values import SkillInForce
from characters.rules.sources import form_of, in_use
from characters.rules.specs import Attack, ThingKind
from characters.rules.stats import Stat
from characters.rules.sums import Cause, Sum

BARE_HANDS = Attack(gettext_noop("bare hands"), Dice.parse("1-2"))
BARE_HANDS_KEY = "hands"
MOST_BLOWS = 20


@dataclass(frozen=True, slots=True)
class Armed:
    """An attack with its bonuses. Its key is the weapon's, "hands", or "natural-0" and so on."""

    key: Key
    attack: Attack
    to_hit: Sum
    damage: Sum  # what adds to the dice
    # A weapon's own mechanics of damage at once, dealt with each hit.
    also: tuple[Harm, ...] = ()
    # Where the attacker chooses: the same attack with the skill's bonus on damage instead.
    for_damage: "Armed | None" = None
    tags: frozenset[str] = frozenset()


def arm(
    build: Build,
    rules: HouseRules,
    *,
    to_hit: Sum,
    damage: Sum,
    strength: int,
    skills: Mapping[str, SkillInForce],
    granted: Sequence[NaturalAttack] = (),
) -> tuple[Armed, ...]:
    """Returns the wielded weapons, then the natural attacks or, if there are none, bare hands."""

    def plain(key: Key, attack: Attack) -> Armed:
        no_strength = attack.ignores_strength or attack.area
        bonus = damage.plus(0 if no_strength else strength, Cause.STAT, Stat.STR)
        return Armed(key, attack, to_hit.plus(attack.bonus, Cause.LISTED), bonus)

    grown = [
        plain(f"grown-{at}", Attack(one.name, one.dice, one.bonus, MOST_BLOWS, one.damage_type))
        for at, one in enumerate(granted)
    ]
    if form_of(build):
        return tuple(grown or [plain(BARE_HANDS_KEY, BARE_HANDS)])
    weapons = [
        _with_skill(
            _with_mechanics(plain(thing.key, attack_of(thing)), thing, build), skills, rules
        )
        for thing in in_use(build)
        if thing.spec.kind is ThingKind.WEAPON
    ]
    listed = build.listing.attacks if build.listing else ()
    natural = [plain(f"natural-{index}", attack) for index, attack in enumerate(listed)]
    return (*weapons, *([*natural, *grown] or [plain(BARE_HANDS_KEY, BARE_HANDS)]))


def attack_of(weapon: Thing) -> Attack:
    spec = weapon.spec
    return Attack(
        spec.name,
        spec.damage or BARE_HANDS.damage,
        damage_type=spec.damage_type,
        rounds=spec.rounds,
        skill=spec.skill,
        ignores_strength=spec.ignores_strength,
    )


def _with_mechanics(armed: Armed, weapon: Thing, build: Build) -> Armed:
    """Adds the weapon's own mechanics, which change its blows and those of no other weapon."""
    to_hit, damage, also, tags = armed.to_hit, armed.damage, [], set()
    for mechanic in weapon.spec.mechanics:
        match mechanic:
            case ChangeNumber(Number.TO_HIT):
                to_hit = to_hit.plus(
                    mechanic.at_level(build.rank) or 0, Cause.NAMED, weapon.spec.name
                )
            case ChangeNumber(Number.DAMAGE):
                damage = damage.plus(
                    mechanic.at_level(build.rank) or 0, Cause.NAMED, weapon.spec.name
                )
            case Harm(each_round=False):
                also.append(mechanic)
            case Tag(tag) | TagBlow(tag):
                tags.add(tag)
    return Armed(armed.key, armed.attack, to_hit, damage, tuple(also), tags=tag_keys(tags))


def _with_skill(armed: Armed, skills: Mapping[str, SkillInForce], rules: HouseRules) -> Armed:
    skill = skills.get(fold(armed.attack.skill))
    if not skill or not skill.bonus:
        return armed
    to_hit = armed.to_hit.plus(skill.bonus, Cause.SKILL, skill.spec.name)
    damage = armed.damage.plus(skill.bonus, Cause.SKILL, skill.spec.name)
    match rules.weapon_bonus:
        case WeaponBonus.TO_HIT:
            return replace(armed, to_hit=to_hit)
        case WeaponBonus.TO_DAMAGE:
            return replace(armed, damage=damage)
        case WeaponBonus.BOTH:
            return replace(armed, to_hit=to_hit, damage=damage)
        case WeaponBonus.CHOICE:
            return replace(armed, to_hit=to_hit, for_damage=replace(armed, damage=damage))
