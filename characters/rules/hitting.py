"""The attack roll, which weapons and spells share, and the whole of an attack with a weapon."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from campaigns.rules.dice import Purpose, Roll
from campaigns.rules.facts import Fact, Who
from campaigns.rules.house_rules import D20, HouseRules, Tie
from campaigns.rules.names import Key
from campaigns.rules.refusals import Refusal, gettext_noop
from characters.rules.applying import (
    DAMAGE,
    affected,
    apply_mechanics,
    put_effect,
    saved,
    strike,
    tags_among,
)
from characters.rules.arms import Armed
from characters.rules.checks import require_free
from characters.rules.derive import derive
from characters.rules.durations import Duration, Span
from characters.rules.effects import Effect
from characters.rules.health import hurt
from characters.rules.mechanics import Harm
from characters.rules.powers.events import Blow, stir
from characters.rules.powers.holding import NO_POWERS
from characters.rules.powers.judging import worked_out
from characters.rules.powers.moments import When
from characters.rules.powers.results import Ban
from characters.rules.powers.terms import Per
from characters.rules.powers.uses import note, noted
from characters.rules.powers.weighing import (
    SECOND_TRY,
    Edge,
    is_deflected,
    odds_with,
    roll_with,
    rolls_again,
    weigh_attack,
    weigh_my_blow,
)
from characters.rules.scene import Scene
from characters.rules.sheet import SheetValue
from characters.rules.skills import count_use
from characters.rules.stats import Stat
from characters.rules.sums import NOTHING, Cause, Sum

TO_HIT = gettext_noop("an attack roll")


@dataclass(frozen=True, slots=True)
class Attacked(Fact):
    attacker: Who
    target: Who
    attack: str
    roll: Roll
    bonus: Sum
    ac: int
    hit: bool
    guard: Sum = NOTHING  # the part of that AC which powers added against this attack


def least_to_hit(ac: int, rules: HouseRules) -> int:
    return ac if rules.tie is Tie.HITS else ac + 1


def hits(face: int, bonus: int, ac: int, rules: HouseRules) -> bool:
    if rules.naturals and face in (1, 20):
        return face == 20
    return face + bonus >= least_to_hit(ac, rules)


@lru_cache(maxsize=1024)
def hit_odds(bonus: int, ac: int, rules: HouseRules) -> float:
    return sum(hits(face, bonus, ac, rules) for face in range(1, 21)) / 20


def spell_to_hit(caster: SheetValue, rules: HouseRules) -> Sum:
    derived = derive(caster, rules)
    return derived.to_hit.plus(derived.modifier(Stat.INT), Cause.STAT, Stat.INT)


def blow_of(attacker: Key, armed: Armed, *, foreseen: bool = False) -> Blow:
    spec = armed.attack
    made_with = (spec.name, spec.skill)
    return Blow(attacker, spec.damage_type, armed.tags, made_with, armed.key, foreseen=foreseen)


def odds_of_attack(scene: Scene, target: Key, bonus: Sum, blow: Blow) -> float:
    """Returns the odds to hit, with every power counted that is sure to work."""
    blow = replace(blow, foreseen=True, nth=_counted(scene, blow.attacker, target, "attacks"))
    edge = weigh_attack(scene, target, bonus, blow)
    ac = derive(scene[target], scene.rules).ac.total + edge.guard.total
    if is_deflected(scene, target, blow):
        return 0
    return odds_with(hit_odds(edge.sum.total, ac, scene.rules), edge.twice)


def roll_to_hit(scene: Scene, target: Key, name: str, bonus: Sum, blow: Blow) -> bool:
    """Rolls against the target's present AC. Being attacked is a use of a defence skill."""
    attacker, rules = blow.attacker, scene.rules
    who, foe = scene[attacker].who, scene[target]
    mine, theirs = derive(scene[attacker], rules), derive(foe, rules)
    powered = mine.powers is not NO_POWERS or theirs.powers is not NO_POWERS
    counting = mine.powers.counts_blows or theirs.powers.counts_blows
    if counting:
        blow.nth = _counted(scene, attacker, target, "attacks", one_more=True)
    edge = weigh_attack(scene, target, bonus, blow) if powered else Edge(bonus)
    ac = theirs.ac.total + edge.guard.total

    def lands(what: str) -> bool:
        roll = roll_with(scene, D20, Purpose(what, who), higher=edge.twice)
        blow.natural = roll.total
        blow.hit = hits(roll.total, edge.sum.total, ac, rules)
        blow.hit = blow.hit and not (powered and is_deflected(scene, target, blow))
        scene.tell(Attacked(who, foe.who, name, roll, edge.sum, ac, blow.hit, edge.guard))
        return blow.hit

    if not lands(TO_HIT) and powered and rolls_again(scene, attacker, target, blow):
        lands(SECOND_TRY)
    if theirs.defence and foe.standing:
        count_use(scene, target, theirs.skills[theirs.defence].spec.name)
    if counting and blow.hit:
        blow.nth = _counted(scene, attacker, target, "hits", one_more=True)
    if powered:
        natural = {20: [When.NATURAL_20], 1: [When.NATURAL_1]}.get(blow.natural, [])
        for when in (When.HIT if blow.hit else When.MISS, *natural, When.ATTACK):
            stir(scene, when, attacker, target, blow)
        stir(scene, When.AM_HIT if blow.hit else When.AM_MISSED, target, attacker, blow)
    return blow.hit


def _counted(scene: Scene, attacker: Key, target: Key, what: str, *, one_more: bool = False) -> int:
    """Returns the number that the next of this round's attacks or hits on the target has."""
    name = f"{Per.ROUND}:{what}:{target}"
    nth = noted(scene[attacker], "", name) + 1
    if one_more:
        note(scene, attacker, "", name, nth)
    return nth


def attack(
    scene: Scene,
    attacker: Key,
    targets: Sequence[Key],
    armed: Armed,
    *,
    bonus: int = 0,
    damage_bonus: int = 0,
) -> list[Key]:
    """Plays one attack of `derive(...).attacks`, from roll to XP. Returns those who were hit.

    The bonuses are the situation's. Only an attack over an area takes several targets.
    """
    require_free(scene[attacker], Ban.ATTACK, scene.rules)
    spec = armed.attack
    if not targets or (len(targets) > 1 and not spec.area):
        raise Refusal(gettext_noop("Choose one target for this attack."))
    for target in targets:
        if scene[target].dead:
            raise Refusal(gettext_noop("%(name)s is already dead."), name=scene[target].name)
    to_hit = armed.to_hit.plus(bonus)
    blows = {key: blow_of(attacker, armed) for key in targets}
    struck = [key for key in targets if roll_to_hit(scene, key, spec.name, to_hit, blows[key])]
    if spec.skill:
        count_use(scene, attacker, spec.skill)
    if struck:
        _land(scene, scene[attacker].who, struck, armed, armed.damage.plus(damage_bonus), blows)
    return struck


def _land(
    scene: Scene,
    who: Who,
    struck: Sequence[Key],
    armed: Armed,
    bonus: Sum,
    blows: Mapping[Key, Blow],
) -> None:
    spec, weighs = armed.attack, derive(scene[who.key], scene.rules).powers.weighed
    halved = saved(scene, struck, spec.save, blows, spec.damage_type)
    roll = scene.roller.roll(spec.damage, Purpose(DAMAGE, who))
    for key in struck:
        blow = blows[key]
        added = weigh_my_blow(scene, key, blow, bonus, roll.total) if weighs else bonus
        amount = max(1, roll.total + added.total) // (2 if key in halved else 1)
        damage_type = blow.damage_type or spec.damage_type
        hurt(scene, key, amount, damage_type, source=who, roll=roll, bonus=added, blow=blow)
    if not (armed.also or spec.inflicts or spec.rounds > 1):
        return
    for harm in armed.also:
        sized = worked_out(scene, who.key, harm, scene[struck[0]], blows[struck[0]])
        alive = _alive(scene, struck)
        strike(scene, sized, alive, source=who, cause=spec.name, halved=halved, blows=blows)
    if spec.rounds > 1:
        again = (Harm(spec.damage, spec.damage_type, each_round=True),)
        tags = tags_among(again)
        effect = Effect(
            spec.name,
            again,
            Duration(Span.ROUNDS, spec.rounds),
            who,
            left=spec.rounds,
            strikes=1,
            damage_bonus=bonus.total,
            last_round=scene.round,
            tags=tuple(tags),
        )
        for key in affected(scene, _alive(scene, struck), tags, spec.name, who):
            put_effect(scene, key, effect)
    if spec.inflicts:
        apply_mechanics(scene, spec.inflicts, _alive(scene, struck), source=who.key)


def _alive(scene: Scene, keys: Sequence[Key]) -> list[Key]:
    return [key for key in keys if not scene[key].dead]
