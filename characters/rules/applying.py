"""Applying mechanics to their targets, at once or as an effect, and ending effects."""

from collections.abc import Collection, Container, Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from typing import Any

from campaigns.rules.dice import Purpose, Roll
from campaigns.rules.facts import Fact, Secrecy, Who
from campaigns.rules.names import Key, fold
from campaigns.rules.refusals import Refusal, gettext_noop
from characters.rules import checks
from characters.rules.derive import derive, trimmed
from characters.rules.durations import Duration
from characters.rules.effects import Effect
from characters.rules.health import heal, hurt
from characters.rules.mechanics import DamageType, Harm, Heal
from characters.rules.powers.events import Applied, Blow, Event
from characters.rules.powers.holding import origin_mark
from characters.rules.powers.moments import When
from characters.rules.powers.power import Mechanic, Power, first, happens_once, lasting_of, recurs
from characters.rules.powers.results import Tag, Turned
from characters.rules.powers.tags import tag_keys
from characters.rules.powers.uses import forget
from characters.rules.powers.weighing import weigh_my_blow
from characters.rules.scene import Scene
from characters.rules.sheet import SheetValue, Side
from characters.rules.sources import Hold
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
    light: bool = False


@dataclass(frozen=True, slots=True)
class EffectEnded(Fact):
    who: Who
    effect: str
    source: Who | None = None
    light: bool = False


@dataclass(frozen=True, slots=True)
class Unaffected(Fact):
    """The sheet is immune to a tag of this spell, potion or power, or is beyond its levels."""

    who: Who
    cause: str
    source: Who | None = None


@dataclass(frozen=True, slots=True)
class Dismissed(Fact):
    """A summoned creature has gone."""

    who: Who


def apply_mechanics(
    scene: Scene,
    condition: ConditionSpec,
    targets: Sequence[Key],
    *,
    source: Key | None = None,
    save: Stat | None = None,
    blow: Blow | None = None,
    blows: Mapping[Key, Blow] | None = None,
    grazed: Sequence[Key] = (),
) -> int:
    """Works a spell, potion, condition or option on its targets. With no source it is the GM's.

    Dice are rolled once for all; a passed check of `save` halves this first damage. Whatever
    lasts becomes an effect of the condition's name. Its powers, and whatever else needs an owner
    to work out, are left for `settle`. Returns the XP earned by damage so far.

    The `grazed` are not among the targets. They take half of the damage that is dealt at once.
    """
    who, name = scene[source].who if source else None, condition.name
    blow = blow or Blow(source or "", made_with=(name,))
    blow.tags |= tags_among(condition.mechanics)
    targets = affected(scene, targets, blow.tags, name, who)
    grazed, given = affected(scene, grazed, blow.tags, name, who), blows or {}
    blows = {key: given.get(key) or replace(blow) for key in (*targets, *grazed)}
    for one in blows.values():
        one.tags |= blow.tags
    later = _left_for_settle(condition.mechanics)
    lasting = tuple(m for m in lasting_of(condition.mechanics) if m not in later)
    strikes = [m for m in condition.mechanics if isinstance(m, Harm | Heal) and m not in later]
    if lasting or not (strikes or later):
        effect = new_effect(scene, name, lasting, condition.duration, who, blow.tags)
        for key in targets:
            put_effect(scene, key, replace(effect, description=condition.description))
            blow.left.add((key, fold(name)))
    harm = first(condition.mechanics, Harm)
    halved = {*saved(scene, targets, save, blows, harm.damage_type), *grazed} if harm else ()
    earned = 0
    for mechanic in strikes:
        struck = (*targets, *grazed) if _wounds_at_once(mechanic) else targets
        earned += strike(
            scene, mechanic, struck, source=who, cause=name, halved=halved, blows=blows
        )
    blow.damage += sum(one.damage for one in blows.values())
    for owner in [source] if source else targets:
        reached = tuple(scene[key] for key in (targets if source else [owner]))
        if later:
            applied = Applied(replace(condition, mechanics=later), who, frozenset(halved))
            scene.events.append(Event(owner, (), blow, reached, applied=applied))
    if wounds := tuple(filter(_wounds_at_once, later)):
        applied = Applied(replace(condition, mechanics=wounds), who, frozenset(halved))
        scene.events += [Event(key, (), blow, (scene[key],), applied=applied) for key in grazed]
    return earned


def _wounds_at_once(mechanic: Mechanic) -> bool:
    return isinstance(mechanic, Harm) and not mechanic.each_round


def _left_for_settle(mechanics: Iterable[Mechanic]) -> tuple[Mechanic, ...]:
    """Healing waits behind whatever is written before it, which may be what allows it."""
    later: list[Mechanic] = []
    for one in mechanics:
        plain = isinstance(one, Harm) or (isinstance(one, Heal) and not later)
        if getattr(one, "scale", None) or (happens_once(one) and not plain):
            later.append(one)
    return tuple(later)


def tags_among(mechanics: Iterable[Mechanic]) -> frozenset[str]:
    """A poison that goes on harming needs no tag to be a poison, which a cure can end."""
    given = tuple(mechanics)
    lasting = (one.damage_type for one in given if isinstance(one, Harm) and one.each_round)
    poison = [DamageType.POISON.value] if DamageType.POISON in lasting else []
    return tag_keys([*poison, *(one.tag for one in given if isinstance(one, Tag))])


def affected(
    scene: Scene, targets: Sequence[Key], tags: Set[str], cause: str, source: Who | None
) -> Sequence[Key]:
    """Returns the targets that are immune to none of the tags, and tells of the others."""
    immune = [k for k in targets if not derive(scene[k], scene.rules).immunities.isdisjoint(tags)]
    for key in immune:
        scene.tell(Unaffected(scene[key].who, cause, source))
    return [key for key in targets if key not in immune]


def saved(
    scene: Scene,
    targets: Sequence[Key],
    stat: Stat | None,
    blows: Mapping[Key, Blow],
    damage_type: DamageType,
) -> Collection[Key]:
    """Returns those who pass a check for half damage. The fallen cannot dodge."""
    if not stat:
        return ()
    return [
        key
        for key in targets
        if scene[key].standing
        and checks.save(scene, key, stat, against=replace(blows[key], damage_type=damage_type))
    ]


def strike(
    scene: Scene,
    mechanic: Harm | Heal,
    targets: Sequence[Key],
    *,
    source: Who | None,
    cause: str,
    bonus: int = 0,
    halved: Container[Key] = (),
    blows: Mapping[Key, Blow] | None = None,
) -> int:
    """Rolls damage or healing once, and deals it to every target. Returns the XP earned."""
    if not targets:
        return 0
    what = DAMAGE if isinstance(mechanic, Harm) else HEALING
    subject = cause if source and source.secrecy is Secrecy.OPEN else ""
    purpose = Purpose(what, source or scene[targets[0]].who, subject)
    roll: Roll = scene.roller.roll(mechanic.dice, purpose)
    earned = 0
    for key in targets:
        added = NOTHING.plus(bonus, Cause.NAMED, cause)
        if isinstance(mechanic, Heal):
            heal(scene, key, max(1, roll.total + bonus), source=source, cause=cause, roll=roll)
            continue
        blow, damage_type = blows.get(key) if blows else None, mechanic.damage_type
        if blow and blow.spell and blow.attacker:
            blow.damage_type = damage_type
            added = weigh_my_blow(scene, key, blow, added, roll.total)
            damage_type = blow.damage_type
        amount = max(1, roll.total + added.total) // (2 if key in halved else 1)
        notes: dict[str, Any] = {"source": source, "cause": cause, "roll": roll, "bonus": added}
        earned += hurt(scene, key, amount, damage_type, blow=blow, **notes)
    return earned


def new_effect(
    scene: Scene,
    name: str,
    mechanics: tuple[Mechanic, ...],
    duration: Duration,
    source: Who | None,
    tags: Set[str],
) -> Effect:
    """Returns an effect that begins now. Any harm or healing in it counts as having struck."""
    return Effect(
        name,
        mechanics,
        duration,
        source,
        left=duration.minutes,
        strikes=int(any(map(recurs, mechanics))),
        last_round=scene.round,
        tags=tuple(sorted(tags)),
    )


def put_effect(scene: Scene, key: Key, effect: Effect, *, quietly: bool = False) -> None:
    """Puts an effect on a sheet. It replaces one of the same name, so its time starts again."""
    sheet = scene[key]
    old = sheet.build.effect(effect.name)
    others = tuple(each for each in sheet.build.effects if each is not old)
    if len(others) >= MAX_EFFECTS:
        raise Refusal(
            gettext_noop("A sheet holds at most %(most)s effects. Remove one first."),
            most=MAX_EFFECTS,
        )
    source = scene.sheets.get(effect.source.key) if effect.source else None
    if source and source.side is sheet.side and not _is_turned(sheet):
        # It fights for that side already.
        effect = replace(effect, mechanics=tuple(m for m in effect.mechanics if m != Turned()))
    set_effects(scene, key, (*others, effect))
    if sheet.spent and first(effect.mechanics, Power) is not None:
        forget(scene, key, origin_mark(effect.name, Hold.EFFECT))
    if not quietly:
        began = EffectBegan(sheet.who, effect.name, effect.duration, effect.source, bool(old))
        scene.tell(replace(began, light=True) if effect.is_light else began)


def end_effect(scene: Scene, key: Key, name: str, *, ran_out: bool = False) -> None:
    sheet = scene[key]
    effect = sheet.build.effect(name)
    if not effect:
        raise Refusal(gettext_noop("The effect “%(effect)s” has already ended."), effect=name)
    if ran_out:
        held = derive(sheet, scene.rules).powers.answers.get(When.RUNS_OUT, ())
        if own := tuple(one for one in held if one.origin == origin_mark(name, Hold.EFFECT)):
            scene.events.append(Event(key, own, Blow()))
    set_effects(scene, key, tuple(each for each in sheet.build.effects if each is not effect))
    if not effect.binds:
        scene.tell(EffectEnded(sheet.who, effect.name, effect.source, effect.is_light))
        return
    if sheet.standing:
        scene.put(scene[key].but(hp=0))
        scene.tell(Dismissed(sheet.who))
    if scene.field:
        scene.field.send_off(key)


def set_effects(scene: Scene, key: Key, effects: tuple[Effect, ...]) -> None:
    """Replaces a sheet's effects. A creature changes sides as it is turned, and back again."""
    before = scene[key]
    after = trimmed(before.rebuilt(effects=effects), scene.rules)
    if after.is_creature and _is_turned(after) != _is_turned(before):
        after = replace(after, side=Side.PARTY if after.side is Side.FOES else Side.FOES)
    scene.put(after)


def _is_turned(sheet: SheetValue) -> bool:
    return any(type(one) is Turned for effect in sheet.build.effects for one in effect.mechanics)
