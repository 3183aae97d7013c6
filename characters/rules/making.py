"""Making a character: rolling stats, moving points and fitting out."""

from dataclasses import replace

from campaigns.rules.dice import Dice, Purpose, Roll
from campaigns.rules.house_rules import HouseRules
from campaigns.rules.names import Key
from campaigns.rules.refusals import Refusal, gettext_noop
from characters.rules.derive import derive
from characters.rules.scene import Scene
from characters.rules.sheet import Origin, Sheet
from characters.rules.specs import ThingKind, ThingSpec
from characters.rules.stats import LOWEST_SCORE, Stat, Stats
from characters.rules.things import ONE_AT_A_TIME, change_coins, gain_thing, lose_thing, wear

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


def require_affordable(sheet: Sheet, rules: HouseRules) -> None:
    if min(derive(sheet, rules).lasting_scores.values()) < LOWEST_SCORE:
        raise Refusal(gettext_noop("The price of the race and traits takes a stat below 1."))


def buy(scene: Scene, key: Key, spec: ThingSpec, origin: Origin) -> None:
    """At the list price. What can be put on or taken up, with nothing in its way, is."""
    change_coins(scene, key, -spec.price)
    thing = gain_thing(scene, key, spec, origin=origin)
    in_use = {other.spec.kind for other in scene[key].build.things if other.worn}
    serves = not spec.is_plain and not (spec.consumable and spec.kind is ThingKind.OTHER)
    if serves and not thing.worn and not (spec.kind in ONE_AT_A_TIME and spec.kind in in_use):
        wear(scene, key, thing.key)


def put_back(scene: Scene, key: Key, thing: Key, purse: int) -> ThingSpec:
    """`purse` is what the character began with, so a gift from the GM cannot be cashed."""
    spec = lose_thing(scene, key, thing).spec
    sheet = scene[key]
    scene.put(replace(sheet, coins=max(sheet.coins, min(purse, sheet.coins + spec.price))))
    return spec
