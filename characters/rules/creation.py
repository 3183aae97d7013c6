"""Creating a character: rolling stats, moving points, the first HP and mana, and buying gear."""

from collections.abc import Iterable
from dataclasses import replace

from campaigns.rules.dice import Dice, Purpose, Roll
from campaigns.rules.house_rules import HouseRules
from campaigns.rules.names import Key, fold
from campaigns.rules.refusals import Refusal, gettext_noop
from characters.rules.derive import derive
from characters.rules.levels import begin, first_points, first_scores
from characters.rules.mechanics import ChangeSkill, GrantSkill
from characters.rules.progress import Progress
from characters.rules.scene import Scene
from characters.rules.sheet import Origin, SheetValue, Thing, added
from characters.rules.sources import sources_of
from characters.rules.specs import ThingKind, ThingSpec
from characters.rules.stats import LOWEST_SCORE, Stat, Stats
from characters.rules.things import ONE_AT_A_TIME, change_coins, gain_thing, lose_thing, thing_of
from characters.rules.traits import lose_trait

STAT_DICE = Dice.parse("4d6dl1")
LEAST, MOST = 3, 18

_PURPOSES = {
    Stat.STR: gettext_noop("the first stat of five"),
    Stat.DEX: gettext_noop("the second stat of five"),
    Stat.WIS: gettext_noop("the third stat of five"),
    Stat.CON: gettext_noop("the fourth stat of five"),
    Stat.INT: gettext_noop("the last stat of five"),
}


def roll_stats(scene: Scene, key: Key) -> tuple[Roll, ...]:
    who = scene[key].who
    rolls = tuple(scene.roller.roll(STAT_DICE, Purpose(_PURPOSES[stat], who)) for stat in Stat)
    scene.put(scene[key].rebuilt(stats=as_rolled(rolls)))
    return rolls


def as_rolled(rolls: tuple[Roll, ...]) -> Stats:
    return Stats(*(roll.total for roll in rolls))


def move_points(scene: Scene, key: Key, rolled: Stats, wanted: Stats) -> None:
    if not all(LEAST <= wanted[stat] <= MOST for stat in Stat):
        raise Refusal(gettext_noop("Each stat stays within 3 to 18."))
    shifts = [wanted[stat] - rolled[stat] for stat in Stat]
    if sum(shifts):
        raise Refusal(
            gettext_noop("The stats must add up to %(total)s, as rolled. Now they make %(now)s."),
            total=sum(rolled[stat] for stat in Stat),
            now=sum(wanted[stat] for stat in Stat),
        )
    moved = sum(shift for shift in shifts if shift > 0)
    if moved > scene.rules.points_to_move:
        raise Refusal(
            gettext_noop("Points moved: %(moved)s. This campaign allows %(most)s."),
            moved=moved,
            most=scene.rules.points_to_move,
        )
    require_affordable(scene.put(scene[key].rebuilt(stats=wanted)), scene.rules)


def require_affordable(sheet: SheetValue, rules: HouseRules) -> None:
    if min(derive(sheet, rules).lasting_scores.values()) < LOWEST_SCORE:
        raise Refusal(gettext_noop("The price of the race and traits takes a stat below 1."))


def begin_again(
    scene: Scene, before: SheetValue, scores: tuple[int, int] | None, *, in_play: bool
) -> tuple[int, int]:
    """Gives the sheet the first HP and mana of what it has become, and returns their CON and INT.

    In play they move only by what this change adds to `scores`, so levels, the GM's corrections
    and wounds all stand. The change neither fells the character nor wakes them.
    """
    sheet, rules = scene[before.key], scene.rules
    was, now = first_scores(before, rules), first_scores(sheet, rules)
    if not in_play:
        scene.put(begin(sheet, rules))
        return now
    old = scores or was
    new = (old[0] + now[0] - was[0], old[1] + now[1] - was[1])
    (old_hp, old_mana), (new_hp, new_mana) = first_points(old, rules), first_points(new, rules)
    sheet = sheet.rebuilt(
        base_hp=max(1, sheet.build.base_hp + new_hp - old_hp),
        base_mana=max(0, sheet.build.base_mana + new_mana - old_mana),
    )
    had, has = derive(before, rules), derive(sheet, rules)
    hp = max(1, before.hp + has.max_hp.total - had.max_hp.total) if before.standing else before.hp
    mana = max(0, before.mana + has.max_mana.total - had.max_mana.total)
    scene.put(sheet.but(hp=hp, mana=mana))
    return new


def drop_inborn_twins(scene: Scene, key: Key) -> None:
    """Drops any bought trait that now comes with the race, since it cannot be held twice."""
    build = scene[key].build
    inborn = {fold(spec.name) for spec in build.race.spec.traits} if build.race else set()
    for trait in build.traits:
        if fold(trait.spec.name) in inborn:
            lose_trait(scene, key, trait.spec.name)


def named_skills(sheet: SheetValue) -> set[str]:
    """Returns the folded names of the specialty, and of the skills that any mechanic names."""
    mechanics = (one for source in sources_of(sheet.build) for one in source.mechanics)
    names = [one.skill for one in mechanics if isinstance(one, GrantSkill | ChangeSkill)]
    return {fold(name) for name in (*names, sheet.build.specialty) if name}


def drop_untouched_skills(scene: Scene, key: Key, names: set[str]) -> None:
    """Drops the named skills, except any that has been used or raised."""
    sheet = scene[key]
    kept = (
        skill
        for skill in sheet.build.skills
        if fold(skill.spec.name) not in names
        or skill.value != scene.rules.new_skill
        or sheet.uses_of(skill.spec.name)
    )
    scene.put(sheet.rebuilt(skills=tuple(kept)))


def buy(scene: Scene, key: Key, spec: ThingSpec, origin: Origin, progress: Progress) -> None:
    change_coins(scene, key, -spec.price)
    gain_thing(scene, key, spec, origin=origin)
    _dress(scene, key, progress)


def put_back(scene: Scene, key: Key, thing: Key, progress: Progress) -> Progress:
    """Returns one of a stack. Bought ones go first and are refunded, and gifts bring no coins."""
    stack = thing_of(scene[key], thing)
    lose_thing(scene, key, thing)
    if _was_bought(stack, progress):
        sheet = scene[key]
        # A draft from release 1.0 has no note of its gifts, so the starting coins are the limit.
        coins = min(progress.purse, sheet.coins + stack.spec.price)
        scene.put(sheet.but(coins=max(sheet.coins, coins)))
    else:
        progress = replace(progress, gifts=added(progress.gifts, thing, -1))
    _dress(scene, key, progress)
    return progress


def _was_bought(thing: Thing, progress: Progress) -> bool:
    return thing.quantity > dict(progress.gifts).get(thing.key, 0)


def _dress(scene: Scene, key: Key, progress: Progress) -> None:
    sheet = scene[key]
    used = best_in_use(thing for thing in sheet.build.things if _was_bought(thing, progress))
    things = (replace(thing, worn=thing in used) for thing in sheet.build.things)
    scene.put(sheet.rebuilt(things=tuple(things)))


def best_in_use(things: Iterable[Thing]) -> list[Thing]:
    """Returns all that can be put in use, but only the best armour and the best shield."""
    serving = [
        thing
        for thing in things
        if not thing.spec.is_plain
        and not (thing.spec.consumable and thing.spec.kind is ThingKind.OTHER)
    ]
    serving.sort(key=lambda thing: (thing.spec.ac, thing.spec.name))
    best = {one.spec.kind if one.spec.kind in ONE_AT_A_TIME else one.key: one for one in serving}
    return list(best.values())
