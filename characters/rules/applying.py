"""Applying mechanics to their targets, at once or as an effect, and ending effects."""

from collections.abc import Container, Sequence
from dataclasses import dataclass

from campaigns.rules.dice import Purpose, Roll
from campaigns.rules.facts import Fact, Secrecy, Who
from campaigns.rules.names import Key
from campaigns.rules.refusals import Refusal, gettext_noop
from characters.rules import checks
from characters.rules.derive import trimmed
from characters.rules.durations import Duration
from characters.rules.effects import Effect
from characters.rules.health import heal, hurt
from characters.rules.mechanics import Harm, Heal, happens_once, recurs
from characters.rules.scene import Scene
from characters.rules.specs import ConditionSpec
from characters.rules.stats import Stat
from characters.rules.sums import NOTHING, Cause

MAX_EFFECTS = 50
DAMAGE = gettext_noop("damage")
HEALING = gettext_noop("healing")


@dataclass(frozen=True, slots=True)
class EffectBegan(Fact):
    who: Who
    effect: str
    duration: Duration
    source: Who | None = None
    restarted: bool = False


@dataclass(frozen=True, slots=True)
class EffectEnded(Fact):
    who: Who
    effect: str
    source: Who | None = None


def apply_mechanics(
    scene: Scene,
    condition: ConditionSpec,
    targets: Sequence[Key],
    *,
    source: Key | None = None,
    save: Stat | None = None,
) -> int:
    """Works a spell, potion, condition or option on its targets. With no source it is the GM's.

    Dice are rolled once for all; a passed check of `save` halves this first damage. Whatever
    lasts becomes an effect of the condition's name. Returns the XP earned by damage.
    """
    who = scene[source].who if source else None
    lasting = tuple(m for m in condition.mechanics if not happens_once(m))
    strikes = [m for m in condition.mechanics if isinstance(m, Harm | Heal)]
    if lasting or not strikes:
        effect = Effect(
            condition.name,
            lasting,
            condition.duration,
            who,
            condition.description,
            left=condition.duration.minutes,
            strikes=int(any(map(recurs, lasting))),
            last_round=scene.round,
        )
        for key in targets:
            put_effect(scene, key, effect)
    halved = saved(scene, targets, save) if any(isinstance(m, Harm) for m in strikes) else ()
    return sum(
        strike(scene, mechanic, targets, source=who, cause=condition.name, halved=halved)
        for mechanic in strikes
    )


def saved(scene: Scene, targets: Sequence[Key], stat: Stat | None) -> Container[Key]:
    """Returns those who pass a check for half damage. The fallen cannot dodge."""
    if not stat:
        return ()
    return {key for key in targets if scene[key].standing and checks.save(scene, key, stat)}


def strike(
    scene: Scene,
    mechanic: Harm | Heal,
    targets: Sequence[Key],
    *,
    source: Who | None,
    cause: str,
    bonus: int = 0,
    halved: Container[Key] = (),
) -> int:
    """Rolls damage or healing once, and deals it to every target. Returns the XP earned."""
    if not targets:
        return 0
    what = DAMAGE if isinstance(mechanic, Harm) else HEALING
    subject = cause if source and source.secrecy is Secrecy.OPEN else ""
    purpose = Purpose(what, source or scene[targets[0]].who, subject)
    roll: Roll = scene.roller.roll(mechanic.dice, purpose)
    amount, earned = max(1, roll.total + bonus), 0
    for key in targets:
        if isinstance(mechanic, Heal):
            heal(scene, key, amount, source=source, cause=cause, roll=roll)
            continue
        earned += hurt(
            scene,
            key,
            amount // 2 if key in halved else amount,
            mechanic.damage_type,
            source=source,
            cause=cause,
            roll=roll,
            bonus=NOTHING.plus(bonus, Cause.NAMED, cause),
        )
    return earned


def put_effect(scene: Scene, key: Key, effect: Effect) -> None:
    """Puts an effect on a sheet. It replaces one of the same name, so its time starts again."""
    sheet = scene[key]
    old = sheet.build.effect(effect.name)
    others = tuple(each for each in sheet.build.effects if each is not old)
    if len(others) >= MAX_EFFECTS:
        raise Refusal(
            gettext_noop("A sheet holds at most %(most)s effects. Remove one first."),
            most=MAX_EFFECTS,
        )
    scene.put(trimmed(sheet.rebuilt(effects=(*others, effect)), scene.rules))
    scene.tell(EffectBegan(sheet.who, effect.name, effect.duration, effect.source, bool(old)))


def end_effect(scene: Scene, key: Key, name: str) -> None:
    sheet = scene[key]
    effect = sheet.build.effect(name)
    if not effect:
        raise Refusal(gettext_noop("The effect “%(effect)s” has already ended."), effect=name)
    others = tuple(each for each in sheet.build.effects if each is not effect)
    scene.put(trimmed(sheet.rebuilt(effects=others), scene.rules))
    scene.tell(EffectEnded(sheet.who, effect.name, effect.source))
