"""Casting a spell: its targets, mix-ups, mana, the three ways of working, and merit."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from types import MappingProxyType

from campaigns.rules.dice import DiceNeeded, Purpose, Roll
from campaigns.rules.facts import Fact, Who
from campaigns.rules.house_rules import HouseRules
from campaigns.rules.names import Key, fold
from campaigns.rules.refusals import Refusal, gettext_noop
from characters.rules.applying import apply_mechanics
from characters.rules.checks import check_odds, require_free, roll_check
from characters.rules.derive import derive
from characters.rules.experience import earn_merit
from characters.rules.health import spend_mana
from characters.rules.hitting import hit_odds, roll_to_hit, spell_to_hit
from characters.rules.mechanics import Chance, Harm
from characters.rules.powers.events import Blow, stir
from characters.rules.powers.moments import When
from characters.rules.powers.power import first, parts_in, spends_chosen_mana
from characters.rules.powers.results import Ban, Rises
from characters.rules.powers.settling import settle
from characters.rules.powers.tags import MAGIC
from characters.rules.scene import Scene
from characters.rules.sheet import SheetValue
from characters.rules.skills import count_use
from characters.rules.stats import Stat
from characters.rules.sums import Cause, Sum
from magic.rules.specs import Aim, SpellSpec, Working

NO_SCHOOLS: Mapping[Key, str] = MappingProxyType({})
MIX_UP = gettext_noop("a mix-up of spells")
GOES_OFF_INSTEAD = gettext_noop(
    "%(name)s mixes up the words: “%(instead)s” goes off in place of “%(meant)s”."
)


@dataclass(frozen=True, slots=True)
class SpellCast(Fact):
    who: Who
    spell: str
    targets: tuple[Who, ...] = ()


@dataclass(frozen=True, slots=True)
class MixUpRolled(Fact):
    """A mix-up was rolled. If it came up and nothing went off `instead`, the cast fizzled."""

    who: Who
    meant: str
    chance: Chance
    roll: Roll
    mixed: bool
    instead: str = ""


def cast(
    scene: Scene,
    caster: Key,
    spell: SpellSpec,
    targets: Sequence[Key] = (),
    *,
    known: Iterable[SpellSpec] = (),
    schools: Mapping[Key, str] = NO_SCHOOLS,
) -> bool:
    """Casts a spell that the caster may cast. Returns whether anything worked.

    `known` holds the spells that a mix-up picks from. `schools` gives each school's name,
    which is the name of its skill when schools are skills.
    """
    sheet = scene[caster]
    require_free(sheet, Ban.CAST, scene.rules)
    if spends_chosen_mana(spell.mechanics) and scene.choice.mana > spell.cost:
        spell = replace(spell, cost=scene.choice.mana)
    require_mana(sheet, spell)
    targets = _declared(scene, caster, spell, targets)
    chance = derive(sheet, scene.rules).mix_up
    going_off = _mix_up(scene, sheet, spell, targets, chance, known) if chance else spell
    if not going_off:
        spend_mana(scene, caster, spell.cost)
        return False
    try:
        return _go_off(scene, caster, going_off, targets, schools)
    except DiceNeeded as needed:
        if going_off is not spell:
            names = {"name": sheet.name, "meant": spell.name, "instead": going_off.name}
            needed.news.append((GOES_OFF_INSTEAD, names))
        raise


def _go_off(
    scene: Scene, caster: Key, spell: SpellSpec, targets: Sequence[Key], schools: Mapping[Key, str]
) -> bool:
    scene.tell(SpellCast(scene[caster].who, spell.name, tuple(scene[key].who for key in targets)))
    spend_mana(scene, caster, spell.cost)
    school = schools.get(spell.school, "") if scene.rules.schools_are_skills else ""
    blow = blow_of_spell(caster, spell)
    blows = {key: replace(blow) for key in targets}
    stir(scene, When.CAST, caster, next(iter(targets), ""), blow)
    worked, reached = _work(scene, caster, spell, blows, school)
    if school:
        count_use(scene, caster, school)
    if not worked:
        settle(scene)
        return False
    earned = 0
    if reached and spell.mechanics:
        earned = apply_mechanics(
            scene, spell.condition, reached, source=caster, save=spell.save, blow=blow, blows=blows
        )
    harms_own_side = spell.is_hostile and any(
        scene[key].side is scene[caster].side for key in reached
    )
    earned += settle(scene)
    if not earned and not harms_own_side and scene[caster].standing:
        earn_merit(scene, caster, spell.name)
    return True


def blow_of_spell(caster: Key, spell: SpellSpec) -> Blow:
    harm = first(parts_in(spell.mechanics), Harm)
    damage_type = harm.damage_type if harm else None
    return Blow(caster, damage_type, frozenset({MAGIC}), (spell.name,), mana=spell.cost, spell=True)


def require_mana(sheet: SheetValue, spell: SpellSpec) -> None:
    if spell.cost > sheet.mana:
        raise Refusal(
            gettext_noop("“%(spell)s” takes %(cost)s mana, and there is only %(mana)s."),
            spell=spell.name,
            cost=spell.cost,
            mana=sheet.mana,
        )


def fits(spell: SpellSpec, caster: Key, targets: Sequence[Key]) -> bool:
    if spell.aim is Aim.SELF:
        return len(targets) == 1 and targets[0] == caster
    return bool(spell.target_limit) == bool(targets) and len(targets) <= spell.target_limit


def attack_bonus(sheet: SheetValue, rules: HouseRules, school: str = "") -> Sum:
    return spell_to_hit(sheet, rules).plus(_mastery(sheet, rules, school), Cause.SKILL, school)


def check_target(sheet: SheetValue, rules: HouseRules, school: str = "") -> Sum:
    score = derive(sheet, rules).scores[Stat.INT]
    return score.plus(_mastery(sheet, rules, school), Cause.SKILL, school)


def odds(
    sheet: SheetValue, spell: SpellSpec, rules: HouseRules, *, ac: int = 0, school: str = ""
) -> float:
    """Returns the chance that the spell works on a target of this AC, mix-ups aside."""
    if spell.working is Working.ATTACK:
        return hit_odds(attack_bonus(sheet, rules, school).total, ac, rules)
    if spell.working is Working.CHECK:
        return check_odds(check_target(sheet, rules, school).total, rules)
    return 1.0


def _mastery(sheet: SheetValue, rules: HouseRules, school: str) -> int:
    if not (school and rules.schools_are_skills):
        return 0
    if skill := derive(sheet, rules).skills.get(fold(school)):
        return skill.bonus
    return 0 if sheet.is_creature else rules.new_skill // 3


def _declared(scene: Scene, caster: Key, spell: SpellSpec, targets: Sequence[Key]) -> Sequence[Key]:
    chosen = tuple(dict.fromkeys(targets))
    if spell.aim is Aim.SELF and not chosen:
        return (caster,)
    if not fits(spell, caster, chosen):
        raise Refusal(_WRONG_TARGETS[spell.aim], spell=spell.name, most=spell.target_limit)
    for key in chosen:
        if scene[key].dead and not first(parts_in(spell.mechanics), Rises):
            raise Refusal(gettext_noop("%(name)s is already dead."), name=scene[key].name)
    return chosen


_WRONG_TARGETS = {
    Aim.SELF: gettext_noop("“%(spell)s” works on the caster alone."),
    Aim.ONE: gettext_noop("Choose one target for “%(spell)s”."),
    Aim.SEVERAL: gettext_noop("Choose from 1 to %(most)s targets for “%(spell)s”."),
    Aim.NOBODY: gettext_noop("“%(spell)s” is cast on a place or a thing, so it takes no target."),
}


def _mix_up(
    scene: Scene,
    sheet: SheetValue,
    meant: SpellSpec,
    targets: Sequence[Key],
    chance: Chance,
    known: Iterable[SpellSpec],
) -> SpellSpec | None:
    """Rolls for a mix-up. Returns the spell that goes off, or None for a fizzle."""
    roll = scene.roller.roll(chance.die, Purpose(MIX_UP, sheet.who))
    if roll.total > chance.times:
        scene.tell(MixUpRolled(sheet.who, meant.name, chance, roll, mixed=False))
        return meant
    others = [
        spell
        for spell in known
        if spell.name != meant.name and spell.cost <= sheet.mana and fits(spell, sheet.key, targets)
    ]
    other = others[scene.roller.pick(len(others))] if len(others) > 1 else next(iter(others), None)
    scene.tell(MixUpRolled(sheet.who, meant.name, chance, roll, True, other.name if other else ""))
    return other


def _work(
    scene: Scene, caster: Key, spell: SpellSpec, blows: Mapping[Key, Blow], school: str
) -> tuple[bool, Sequence[Key]]:
    """Makes the spell's roll, if it has one. Returns whether it works, and on whom."""
    targets = list(blows)
    if spell.working is Working.CHECK:
        target = check_target(scene[caster], scene.rules, school)
        return roll_check(scene, caster, target, stat=Stat.INT).passed, targets
    if spell.working is Working.ATTACK and targets:
        bonus = attack_bonus(scene[caster], scene.rules, school)
        struck = [key for key in targets if roll_to_hit(scene, key, spell.name, bonus, blows[key])]
        return bool(struck), struck
    return True, targets
