"""The attack roll, which weapons and spells share, and the whole of an attack with a weapon."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from campaigns.rules.dice import Purpose, Roll
from campaigns.rules.facts import Fact, Who
from campaigns.rules.house_rules import D20, HouseRules, Tie
from campaigns.rules.names import Key
from campaigns.rules.refusals import Refusal, gettext_noop
from characters.rules.applying import DAMAGE, apply_mechanics, put_effect, saved, strike
from characters.rules.arms import Armed
from characters.rules.checks import require_standing
from characters.rules.derive import derive
from characters.rules.durations import Duration, Span
from characters.rules.effects import Effect
from characters.rules.health import hurt
from characters.rules.mechanics import Harm
from characters.rules.scene import Scene
from characters.rules.sheet import SheetValue
from characters.rules.skills import count_use
from characters.rules.stats import Stat
from characters.rules.sums import Cause, Sum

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


def hits(face: int, bonus: int, ac: int, rules: HouseRules) -> bool:
    if rules.naturals and face in (1, 20):
        return face == 20
    return face + bonus >= ac if rules.tie is Tie.HITS else face + bonus > ac


@lru_cache(maxsize=1024)
def hit_odds(bonus: int, ac: int, rules: HouseRules) -> float:
    return sum(hits(face, bonus, ac, rules) for face in range(1, 21)) / 20


def spell_to_hit(caster: SheetValue, rules: HouseRules) -> Sum:
    derived = derive(caster, rules)
    return derived.to_hit.plus(derived.modifier(Stat.INT), Cause.STAT, Stat.INT)


def roll_to_hit(scene: Scene, attacker: Key, target: Key, name: str, bonus: Sum) -> bool:
    """Rolls against the target's present AC. Being attacked is a use of a defence skill."""
    who, foe = scene[attacker].who, scene[target]
    derived = derive(foe, scene.rules)
    roll = scene.roller.roll(D20, Purpose(TO_HIT, who))
    hit = hits(roll.total, bonus.total, derived.ac.total, scene.rules)
    scene.tell(Attacked(who, foe.who, name, roll, bonus, derived.ac.total, hit))
    if derived.defence and foe.standing:
        count_use(scene, target, derived.skills[derived.defence].spec.name)
    return hit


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
    require_standing(scene[attacker])
    spec = armed.attack
    if not targets or (len(targets) > 1 and not spec.area):
        raise Refusal(gettext_noop("Choose one target for this attack."))
    for target in targets:
        if scene[target].dead:
            raise Refusal(gettext_noop("%(name)s is already dead."), name=scene[target].name)
    to_hit = armed.to_hit.plus(bonus)
    struck = [key for key in targets if roll_to_hit(scene, attacker, key, spec.name, to_hit)]
    if spec.skill:
        count_use(scene, attacker, spec.skill)
    if struck:
        _land(scene, scene[attacker].who, struck, armed, armed.damage.plus(damage_bonus))
    return struck


def _land(scene: Scene, who: Who, struck: Sequence[Key], armed: Armed, bonus: Sum) -> None:
    spec = armed.attack
    halved = saved(scene, struck, spec.save)
    roll = scene.roller.roll(spec.damage, Purpose(DAMAGE, who))
    damage = max(1, roll.total + bonus.total)
    for key in struck:
        amount = damage // 2 if key in halved else damage
        hurt(scene, key, amount, spec.damage_type, source=who, roll=roll, bonus=bonus)
    if not (armed.also or spec.inflicts or spec.rounds > 1):
        return
    for harm in armed.also:
        strike(scene, harm, _alive(scene, struck), source=who, cause=spec.name, halved=halved)
    if spec.rounds > 1:
        effect = Effect(
            spec.name,
            (Harm(spec.damage, spec.damage_type, each_round=True),),
            Duration(Span.ROUNDS, spec.rounds),
            who,
            left=spec.rounds,
            strikes=1,
            damage_bonus=bonus.total,
            last_round=scene.round,
        )
        for key in _alive(scene, struck):
            put_effect(scene, key, effect)
    if spec.inflicts:
        apply_mechanics(scene, spec.inflicts, _alive(scene, struck), source=who.key)


def _alive(scene: Scene, keys: Sequence[Key]) -> list[Key]:
    return [key for key in keys if not scene[key].dead]
