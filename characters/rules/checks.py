"""Checks of stats and skills, abilities tried at will, and gates, with their odds."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from campaigns.rules.dice import Purpose, Roll, chance_at_most
from campaigns.rules.facts import Fact, Who
from campaigns.rules.house_rules import HouseRules
from campaigns.rules.names import Key, fold
from campaigns.rules.refusals import Refusal, gettext_noop
from characters.rules.derive import derive
from characters.rules.effects import UNKNOWN
from characters.rules.experience import earn_merit
from characters.rules.mechanics import Chance
from characters.rules.powers.events import Blow
from characters.rules.powers.results import Ban
from characters.rules.powers.weighing import (
    SECOND_TRY,
    odds_with,
    roll_with,
    rolls_again,
    weigh_check,
)
from characters.rules.scene import Scene
from characters.rules.sheet import SheetValue
from characters.rules.skills import count_use, ensure_skill
from characters.rules.specs import SkillKind
from characters.rules.stats import Stat
from characters.rules.sums import Cause, Sum, Term, add_up

_CHECKS_OF = {
    Stat.STR: gettext_noop("a check of Strength"),
    Stat.DEX: gettext_noop("a check of Dexterity"),
    Stat.WIS: gettext_noop("a check of Wisdom"),
    Stat.CON: gettext_noop("a check of Constitution"),
    Stat.INT: gettext_noop("a check of Intelligence"),
}
_LUCK = gettext_noop("a check of Luck")


@dataclass(frozen=True, slots=True)
class Checked(Fact):
    """A check of `stat` or of `skill`. With both, a stat check counted as a use of the skill."""

    who: Who
    roll: Roll
    target: Sum
    passed: bool
    stat: Stat | None = None
    skill: str = ""


@dataclass(frozen=True, slots=True)
class AbilityTried(Fact):
    who: Who
    ability: str
    chance: Chance
    roll: Roll
    passed: bool


def require_standing(sheet: SheetValue) -> None:
    if sheet.dead:
        raise Refusal(
            gettext_noop("%(name)s is dead and cannot act. Only the GM can revive the dead."),
            name=sheet.name,
        )
    if sheet.hp <= 0:
        raise Refusal(
            gettext_noop("%(name)s is in a deep faint and cannot act until healed."),
            name=sheet.name,
        )


def require_free(sheet: SheetValue, ban: Ban, rules: HouseRules) -> None:
    """Refuses one who is not standing, or who is under something that forbids this."""
    require_standing(sheet)
    if (cause := derive(sheet, rules).ban_on(ban)) is not None:
        sentence = gettext_noop("%(name)s cannot do that now, because of “%(cause)s”.")
        if cause in ("", UNKNOWN):
            sentence = gettext_noop("%(name)s cannot do that now.")
        raise Refusal(sentence, name=sheet.name, cause=cause)


def odds_of_check(
    scene: Scene, key: Key, target: Sum, *, stat: Stat | None = None, skill: str = ""
) -> float:
    """Returns the odds with every power counted that is sure to work."""
    edge = weigh_check(scene, key, target, Blow(stat=stat, skill=skill, foreseen=True))
    return odds_with(check_odds(edge.sum.total, scene.rules), edge.twice)


def check_odds(target: int, rules: HouseRules) -> float:
    return float(chance_at_most(rules.check_die, target))


def skill_target(sheet: SheetValue, name: str, rules: HouseRules) -> Sum:
    """Returns what a check of the skill must not exceed, even if it is not on the sheet yet."""
    derived = derive(sheet, rules)
    skill = derived.skills.get(fold(name))
    if not skill:
        return add_up([Term(rules.new_skill, Cause.BASE)])
    if stat := skill.spec.stat:
        return skill.value.plus(derived.modifier(stat), Cause.STAT, stat)
    return skill.value


def roll_check(
    scene: Scene,
    key: Key,
    target: Sum,
    *,
    stat: Stat | None = None,
    skill: str = "",
    luck: bool = False,
    against: Blow | None = None,
) -> Checked:
    """Makes only the roll. It counts no use and earns no merit, and the fainted may make it."""
    who = scene[key].who
    purpose = Purpose(_LUCK, who) if luck else _purpose(who, stat, skill, scene.rules)
    blow = replace(against or Blow(), stat=stat, skill=skill, engaged={})
    edge = weigh_check(scene, key, target, blow)

    def checked(purpose: Purpose) -> Checked:
        roll = roll_with(scene, scene.rules.check_die, purpose, higher=-edge.twice)
        fact = Checked(who, roll, edge.sum, roll.total <= edge.sum.total, stat, skill)
        scene.tell(fact)
        return fact

    first = checked(purpose)
    if not first.passed and rolls_again(scene, key, blow.attacker, blow):
        return checked(Purpose(SECOND_TRY, who))
    return first


def _purpose(who: Who, stat: Stat | None, skill: str, rules: HouseRules) -> Purpose:
    """Says what the roll is for. A stat that the table has renamed keeps that name untranslated."""
    own_name = rules.stat_names[list(Stat).index(stat)] if stat else ""
    what = _CHECKS_OF[stat] if stat and not own_name else gettext_noop("a check")
    return Purpose(what, who, ", ".join(filter(None, (own_name, skill))))


def save(
    scene: Scene,
    key: Key,
    stat: Stat,
    *,
    luck: bool = False,
    bonus: int = 0,
    against: Blow | None = None,
) -> bool:
    """Rolls a stat check that is forced on someone. One who cannot act cannot dodge."""
    derived = derive(scene[key], scene.rules)
    if stat is Stat.DEX and against and (Ban.ACT in derived.bans or not scene[key].standing):
        return False
    target = derived.scores[stat].plus(bonus)
    return roll_check(scene, key, target, stat=stat, luck=luck, against=against).passed


def check_stat(
    scene: Scene,
    key: Key,
    stat: Stat,
    *,
    bonus: int = 0,
    skill: str = "",
    secret: bool = False,
    luck: bool = False,
    against: Blow | None = None,
) -> Checked:
    """Checks a stat. With `skill`, it stands in for that skill, and counts as a use of it."""
    require_standing(scene[key])
    if skill:
        _require_checked(scene[key], skill, scene.rules)
        count_use(scene, key, skill)
        known = scene[key].build.skill(skill)
        skill = known.spec.name if known else skill
    target = derive(scene[key], scene.rules).scores[stat].plus(bonus)
    checked = roll_check(scene, key, target, stat=stat, skill=skill, luck=luck, against=against)
    if checked.passed:
        earn_merit(scene, key, skill or stat, secret=secret)
    return checked


def check_skill(
    scene: Scene,
    key: Key,
    name: str,
    *,
    bonus: int = 0,
    secret: bool = False,
    against: Blow | None = None,
) -> Checked:
    """Checks a skill. One that was never tried before joins the sheet."""
    require_standing(scene[key])
    ensure_skill(scene, key, name)
    _require_checked(scene[key], name, scene.rules)
    skill = derive(scene[key], scene.rules).skills[fold(name)]
    target = skill_target(scene[key], name, scene.rules).plus(bonus)
    checked = roll_check(scene, key, target, skill=skill.spec.name, against=against)
    count_use(scene, key, name)
    if checked.passed:
        earn_merit(scene, key, skill.spec.name, secret=secret)
    return checked


def _require_checked(sheet: SheetValue, name: str, rules: HouseRules) -> None:
    skill = derive(sheet, rules).skills.get(fold(name))
    if skill and skill.kind is not SkillKind.GENERAL:
        raise Refusal(
            gettext_noop("“%(skill)s” is not checked: it works by itself in a fight."),
            skill=skill.spec.name,
        )


def try_ability(scene: Scene, key: Key, name: str) -> AbilityTried:
    sheet = scene[key]
    require_free(sheet, Ban.ACT, scene.rules)
    abilities = derive(sheet, scene.rules).abilities
    ability = next((each for each in abilities if fold(each.name) == fold(name)), None)
    if not ability:
        raise Refusal(
            gettext_noop("%(name)s has no ability “%(ability)s”."), name=sheet.name, ability=name
        )
    purpose = Purpose(gettext_noop("an ability"), sheet.who, ability.name)
    roll = scene.roller.roll(ability.chance.die, purpose)
    passed = roll.total <= ability.chance.times
    tried = AbilityTried(sheet.who, ability.name, ability.chance, roll, passed)
    scene.tell(tried)
    if passed:
        earn_merit(scene, key, ability.name)
    return tried


def joint_score(sheets: Iterable[SheetValue], stat: Stat, rules: HouseRules) -> Sum:
    return add_up(Term(derive(s, rules).score(stat), Cause.NAMED, s.name) for s in sheets)


def gate_opens(sheets: Iterable[SheetValue], stat: Stat, above: int, rules: HouseRules) -> bool:
    return joint_score(sheets, stat, rules).total > above
