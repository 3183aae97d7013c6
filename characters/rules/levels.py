"""The level table, a character's first HP and mana, and taking levels."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, takewhile

from campaigns.rules.dice import Dice, Purpose, Roll
from campaigns.rules.facts import Fact, Who
from campaigns.rules.house_rules import HouseRules
from campaigns.rules.names import Key, fold
from campaigns.rules.refusals import Refusal, gettext_noop
from characters.rules.checks import require_standing
from characters.rules.derive import derive, trimmed
from characters.rules.mechanics import MAX_SKILL
from characters.rules.scene import Scene
from characters.rules.sheet import MAX_POINTS, SheetValue, added
from characters.rules.skills import ensure_skill, with_skill_value
from characters.rules.stats import LOWEST_SCORE, Stat, modifier

LONGER_STEP = 1000


@dataclass(frozen=True, slots=True)
class Gain:
    roll: Roll
    modifier: int
    amount: int


@dataclass(frozen=True, slots=True)
class Growth:
    """A skill's growth at a level: by `uses` (0 if too few), as the `specialty`, or both."""

    skill: str
    before: int
    after: int
    uses: int
    specialty: bool


@dataclass(frozen=True, slots=True)
class LevelTaken(Fact):
    who: Who
    level: int
    hp: Gain
    mana: Gain
    skills: tuple[Growth, ...]


def thresholds(rules: HouseRules) -> Iterator[int]:
    """Yields the XP thresholds of levels 1, 2, 3 and so on without end."""
    yield from rules.level_table
    before, last = (0, *rules.level_table)[-2:]
    step = last - before
    while True:
        step += LONGER_STEP
        last += step
        yield last


def threshold(level: int, rules: HouseRules) -> int:
    """Returns the XP that must be exceeded to reach this level."""
    return next(islice(thresholds(rules), level - 1, None)) if level > 0 else 0


def level_for(xp: int, rules: HouseRules) -> int:
    return sum(1 for _ in takewhile(lambda needed: xp > needed, thresholds(rules)))


def levels_due(sheet: SheetValue, rules: HouseRules) -> int:
    return 0 if sheet.is_creature else max(0, level_for(sheet.xp, rules) - sheet.build.level)


def first_scores(sheet: SheetValue, rules: HouseRules) -> tuple[int, int]:
    """Returns the lasting CON and INT, on which the HP and mana of level 0 rest."""
    scores = derive(sheet, rules).lasting_scores
    return scores[Stat.CON], scores[Stat.INT]


def first_points(scores: tuple[int, int], rules: HouseRules) -> tuple[int, int]:
    """Returns the HP and mana of level 0 for this CON and INT."""
    for_hp, for_mana = (modifier(max(LOWEST_SCORE, score)) for score in scores)
    return max(1, rules.start_hp + for_hp), max(0, rules.start_mana + for_mana)


def begin(sheet: SheetValue, rules: HouseRules) -> SheetValue:
    """Returns a new character with the HP and mana of level 0, both of them full."""
    hp, mana = first_points(first_scores(sheet, rules), rules)
    sheet = sheet.rebuilt(base_hp=hp, base_mana=mana)
    derived = derive(sheet, rules)
    return sheet.but(hp=derived.max_hp.total, mana=derived.max_mana.total)


def take_levels(scene: Scene, key: Key) -> None:
    """Takes every level that is due. The caller checks whether the moment allows it."""
    for _ in range(levels_due(scene[key], scene.rules) or 1):
        take_level(scene, key)


def take_level(scene: Scene, key: Key) -> None:
    sheet, rules = scene[key], scene.rules
    require_standing(sheet)
    if not levels_due(sheet, rules):
        raise Refusal(
            gettext_noop("No level is due. The next needs more than %(xp)s XP."),
            xp=threshold(sheet.build.level + 1, rules),
        )
    hp = _gain(scene, sheet, rules.hp_per_level, Stat.CON, gettext_noop("HP for a level"))
    mana = _gain(scene, sheet, rules.mana_per_level, Stat.INT, gettext_noop("mana for a level"))
    grown = _grow_skills(scene, key)
    sheet = scene[key].rebuilt(
        level=sheet.build.level + 1,
        base_hp=min(MAX_POINTS, sheet.build.base_hp + hp.amount),
        base_mana=min(MAX_POINTS, sheet.build.base_mana + mana.amount),
    )
    scene.put(trimmed(sheet.but(hp=sheet.hp + hp.amount, mana=sheet.mana + mana.amount), rules))
    scene.tell(LevelTaken(sheet.who, sheet.build.level, hp, mana, grown))


def _gain(scene: Scene, sheet: SheetValue, dice: Dice, stat: Stat, what: str) -> Gain:
    roll = scene.roller.roll(dice, Purpose(what, sheet.who))
    bonus = derive(sheet, scene.rules).lasting_modifier(stat)
    return Gain(roll, bonus, max(1, roll.total + bonus))


def _grow_skills(scene: Scene, key: Key) -> tuple[Growth, ...]:
    if specialty := scene[key].build.specialty:
        ensure_skill(scene, key, specialty)
    sheet, grown = scene[key], []
    for name, skill in derive(sheet, scene.rules).skills.items():
        uses = sheet.uses_of(name)
        uses = uses if uses >= scene.rules.uses_to_grow else 0
        special = name == fold(specialty)
        if uses or special:
            after = min(MAX_SKILL, skill.lasting + bool(uses) + special)
            sheet = with_skill_value(sheet, name, after).but(uses=added(sheet.uses, name, -uses))
            grown.append(Growth(skill.spec.name, skill.lasting, after, uses, special))
    scene.put(sheet)
    return tuple(grown)
