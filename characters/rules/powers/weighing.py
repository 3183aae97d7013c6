"""What powers make of the roll or the blow at hand, each as a named term."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace

from campaigns.rules.dice import Dice, Purpose, Roll
from campaigns.rules.facts import Fact, Secrecy, Who
from campaigns.rules.names import Key
from campaigns.rules.refusals import gettext_noop
from characters.rules.derive import combined, derive
from characters.rules.mechanics import ChangeNumber, Degree, Number, Resistance, Scale
from characters.rules.powers import results as r
from characters.rules.powers.clauses import OfTheRoll
from characters.rules.powers.events import Blow, stir
from characters.rules.powers.judging import Trying
from characters.rules.powers.moments import When
from characters.rules.powers.power import Mechanic
from characters.rules.powers.tags import tag_key
from characters.rules.scene import Scene
from characters.rules.sums import NOTHING, Cause, Sum

SECOND_TRY = gettext_noop("a second try")
# These show in a sum or in the line of the damage, so they need no line of their own.
_SELF_EVIDENT = ChangeNumber | r.ExtraDamage | r.Withstands | Resistance | r.TagBlow


@dataclass(frozen=True, slots=True)
class MayRollAgain(Fact):
    """The `nth` roll of this step that a power could take again."""

    who: Who
    power: str
    nth: int


@dataclass(frozen=True, slots=True)
class Edge:
    """A roll's bonus or target, and whether the better (1) or worse (−1) of two counts."""

    sum: Sum
    twice: int = 0
    guard: Sum = NOTHING  # what adds to the target's AC


def weighed(
    scene: Scene,
    key: Key,
    other: Key,
    blow: Blow,
    wanted: Callable[[Mechanic], bool],
    whens: Collection[When] = (When.ALWAYS,),
) -> Iterator[tuple[Trying, Mechanic]]:
    """Yields the wanted mechanics of each power that works, paying for it as it goes."""
    for held in derive(scene[key], scene.rules).powers.weighed:
        power = held.power
        if power.when not in whens or not any(map(wanted, held.weighed)):
            continue
        if held.weapon and blow.attacker == key and blow.weapon != held.thing:
            continue
        trying = Trying(scene, key, held, scene.sheets.get(other), blow)
        aloud = not all(isinstance(one, _SELF_EVIDENT) for one in held.weighed)
        of_the_roll = [one for one in power.ifs if isinstance(one, OfTheRoll)]
        if trying.holds(of_the_roll) and trying.engage(power.ifs, aloud=aloud):
            yield from ((trying, one) for one in held.weighed if wanted(one))


def weigh_attack(scene: Scene, target: Key, bonus: Sum, blow: Blow) -> Edge:
    attacker, guard, edges = blow.attacker, NOTHING, set[int]()
    mine = _changing(Number.TO_HIT, rolls=r.Rolls.ATTACKS)
    for trying, one in weighed(scene, attacker, target, blow, mine, (When.ALWAYS, When.ATTACK)):
        bonus = _with(bonus, edges, trying, one)
    theirs = _changing(Number.AC, Number.ATTACKS_ON_ME, rolls=r.Rolls.ATTACKS_ON_ME)
    for trying, one in weighed(scene, target, attacker, blow, theirs):
        if isinstance(one, ChangeNumber) and one.number is Number.AC:
            guard = _with(guard, edges, trying, one)
        elif scene[target].who.secrecy is Secrecy.OPEN:
            bonus = _with(bonus, edges, trying, one)
        else:  # The attacker's own sum would give the number away.
            against = _with(NOTHING, edges, trying, one)
            guard = guard.plus(-against.total, Cause.NAMED, trying.name)
    return Edge(bonus, sum(edges), guard)


def weigh_check(scene: Scene, key: Key, target: Sum, blow: Blow) -> Edge:
    edges = set[int]()
    wanted = _changing(Number.CHECKS, rolls=r.Rolls.CHECKS)
    for trying, one in weighed(scene, key, blow.attacker, blow, wanted):
        target = _with(target, edges, trying, one)
    return Edge(target, sum(edges))


def roll_with(scene: Scene, dice: Dice, purpose: Purpose, *, higher: int) -> Roll:
    """Rolls once or, unless `higher` is 0, twice. The other roll's dice are shown as dropped."""
    roll = scene.roller.roll(dice, purpose)
    if not higher:
        return roll
    both = roll, scene.roller.roll(dice, purpose)
    kept = max(both, key=lambda one: higher * one.total)
    faces = (replace(face, dropped=one is not kept) for one in both for face in one.faces)
    return replace(kept, faces=tuple(faces))


def odds_with(odds: float, twice: int) -> float:
    return 1 - (1 - odds) ** 2 if twice > 0 else odds**2 if twice else odds


def is_deflected(scene: Scene, target: Key, blow: Blow) -> bool:
    whens = (When.ALWAYS, When.AM_HIT)
    return any(weighed(scene, target, blow.attacker, blow, _of(r.Deflects), whens))


def rolls_again(scene: Scene, key: Key, other: Key, blow: Blow) -> bool:
    """Meets a failed roll. It is taken again only as the step is replayed at its owner's wish."""
    for held in derive(scene[key], scene.rules).powers.weighed:
        trying = Trying(scene, key, held, scene.sheets.get(other), blow)
        wrong_weapon = held.weapon and blow.attacker == key and blow.weapon != held.thing
        if r.RollAgain() not in held.weighed or wrong_weapon or held.power.secret:
            continue
        if trying.is_ready() and trying.holds(held.power.ifs):
            nth = scene.tries.count()
            if scene.tries.all_taken or nth in scene.tries.taken:
                return trying.engage(held.power.ifs, aloud=True)
            scene.tell(MayRollAgain(scene[key].who, trying.name, nth))
            break
    stir(scene, When.FAIL, key, other, blow)
    return False


def weigh_my_blow(scene: Scene, target: Key, blow: Blow, bonus: Sum, rolled: int) -> Sum:
    """Returns what adds to the damage, and gives the blow its type and tags."""
    whens = {When.CAST} if blow.spell else {When.ALWAYS, When.ATTACK, When.HIT}
    if blow.natural == 20:
        whens.add(When.NATURAL_20)
    damage = _changing(Number.DAMAGE)

    def wanted(one: Mechanic) -> bool:
        return isinstance(one, r.OfMyBlow) or damage(one)

    dealt = blow.damage
    for trying, one in weighed(scene, blow.attacker, target, blow, wanted, whens):
        blow.damage = max(0, rolled + bonus.total)
        match one:
            case r.ExtraDamage(dice, scale):
                bonus = bonus.plus(_thrown(trying, dice, scale), Cause.NAMED, trying.name)
            case r.Retype(damage_type):
                blow.damage_type = damage_type
            case r.TagBlow(tag):
                blow.tags |= {tag_key(tag)}
            case r.Pierces():
                blow.pierces = True
            case _:
                bonus = _with(bonus, set(), trying, one)
    blow.damage = dealt
    return bonus


def weigh_their_blow(scene: Scene, key: Key, blow: Blow) -> tuple[Degree | None, int]:
    """Returns how the sheet withstands the blow, and by how much it then lessens it."""
    derived = derive(scene[key], scene.rules)
    plain = derived.resistances.get(blow.damage_type) if blow.damage_type else None
    degrees, less = {plain} if plain else set[Degree](), 0
    whens = {When.ALWAYS, When.DAMAGED, *([When.AM_HIT] if blow.hit else [])}

    def wanted(one: Mechanic) -> bool:
        if isinstance(one, Resistance):
            return one.damage_type is blow.damage_type
        return isinstance(one, r.Withstands | r.LessDamage)

    if plain is not Degree.IMMUNE and blow.damage > 0:
        for trying, one in weighed(scene, key, blow.attacker, blow, wanted, whens):
            if isinstance(one, r.LessDamage):
                less += _thrown(trying, one.dice, one.scale)
            elif isinstance(one, r.Withstands | Resistance):
                degrees.add(one.degree)
    return combined(degrees - {Degree.RESISTS} if blow.pierces else degrees), less


def _of(kind: type) -> Callable[[Mechanic], bool]:
    return lambda one: isinstance(one, kind)


def _changing(*numbers: Number, rolls: r.Rolls | None = None) -> Callable[[Mechanic], bool]:
    def wanted(one: Mechanic) -> bool:
        if isinstance(one, ChangeNumber):
            return one.number in numbers
        return isinstance(one, r.RollTwice) and one.rolls is rolls

    return wanted


def _with(total: Sum, edges: set[int], trying: Trying, mechanic: Mechanic) -> Sum:
    if isinstance(mechanic, ChangeNumber):
        return total.plus(trying.number(mechanic.by, mechanic.scale), Cause.NAMED, trying.name)
    if isinstance(mechanic, r.RollTwice):
        edges.add(-1 if mechanic.worse else 1)
    return total


def _thrown(trying: Trying, dice: Dice, scale: Scale | None) -> int:
    if trying.blow.foreseen:
        return max(0, round(trying.dice(dice, scale).mean))
    return max(0, trying.roll(dice, scale).total)
