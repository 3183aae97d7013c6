"""One power at work: whom it reaches, who escapes it, and what it does to the rest."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from campaigns.rules.dice import Roll
from campaigns.rules.facts import Secrecy, Who
from campaigns.rules.names import Key, fold, free_name
from characters.rules import applying, checks
from characters.rules.derive import derive
from characters.rules.durations import MINUTES_IN, UNTIL_REMOVED, Duration
from characters.rules.effects import Effect
from characters.rules.health import can_be_healed
from characters.rules.hitting import roll_to_hit
from characters.rules.mechanics import MAX_SCALED, ChangeNumber, ChangeStat, Harm, Heal, Words
from characters.rules.powers import results as r
from characters.rules.powers import terms as t
from characters.rules.powers.clauses import is_of_the_other
from characters.rules.powers.events import Applied, Blow
from characters.rules.powers.happenings import happen, reminds_in_secret, summon
from characters.rules.powers.judging import Trying
from characters.rules.powers.moments import GROUPS, OUT_OF_TURN, USED, WITH_AN_OTHER, When, Whom
from characters.rules.powers.power import (
    MAX_MECHANICS,
    Mechanic,
    Power,
    Summon,
    first,
    happens_once,
    lasting_of,
    recurs,
)
from characters.rules.powers.uses import Discreet
from characters.rules.sheet import SheetValue
from characters.rules.sums import Cause

_LONGEST = 9999
# These name the power in their own lines.
_SELF_EVIDENT = Harm | Heal | r.TempHp | r.Remind | r.ChangeCounter | r.Tag


@dataclass(frozen=True, slots=True)
class LevelsRolled(Discreet):
    """The sum of levels that a power reaches this time."""

    who: Who
    power: str
    roll: Roll


@dataclass(frozen=True, slots=True)
class Reach:
    """Those whom a power works on, each with the blow as it reaches them."""

    blows: dict[Key, Blow]
    halved: Collection[Key]
    source: Who | None
    duration: Duration  # unless the power says otherwise
    out_of_turn: bool = False


def apply_rest(trying: Trying, applied: Applied, targets: Sequence[SheetValue]) -> int:
    """Does what `apply_mechanics` left of a spell, potion or condition. Returns the XP earned."""
    condition = applied.condition
    blows = {one.key: replace(trying.blow, damage=0) for one in targets}
    reach = Reach(blows, applied.halved, applied.source, condition.duration)
    return _work(trying, condition.mechanics, reach, spares_halved=False)


def fire(trying: Trying, others: Sequence[SheetValue], within: Reach | None = None) -> int:
    """Works a power if its *if* holds. `others` are the event's, or those who were chosen."""
    power = trying.held.power
    targets = _aimed_at(trying, others)
    of_each = power.whom is not Whom.ME and (
        power.whom not in GROUPS or power.when is When.AT_ONCE or power.when not in WITH_AN_OTHER
    )
    sifting = [one for one in power.ifs if of_each and is_of_the_other(one)]
    settled = (trying.owner, trying.held.key) in trying.blow.engaged
    targets = [one for one in targets if settled or trying.against(one).holds(sifting)]
    todo = tuple(one for one in power.then if not power.is_weighed(one))
    # Using it is a choice, and whom it then fails to touch must not be learnt for nothing.
    if power.when not in USED and (not targets or _is_idle(trying, todo, targets)):
        return 0
    aloud = bool(power.when in USED or power.unless) or not all(
        isinstance(one, _SELF_EVIDENT | Power) or not happens_once(one) for one in todo
    )
    aloud = aloud and power.when is not When.AT_ONCE
    if not trying.engage([one for one in power.ifs if one not in sifting], aloud=aloud):
        return 0
    source = within.source if within else _credited(trying)
    reach = _reached(trying, _within_limits(trying, targets), source)
    if within:
        reach = replace(reach, duration=within.duration, out_of_turn=within.out_of_turn)
    return _work(trying, todo, reach)


def _aimed_at(trying: Trying, others: Sequence[SheetValue]) -> list[SheetValue]:
    scene, me, power = trying.scene, trying.me, trying.held.power
    raises = first(power.then, r.Rises) is not None
    if power.whom is Whom.ME:
        return [me]
    if power.whom in GROUPS:
        named = {one.key for one in others}
        others = [
            one
            for one in scene.present()
            if power.whom.takes_in(same_side=one.side is me.side, owner=one.key == me.key)
            and (one.standing or power.whom is Whom.ALLIES)
        ]
        if first(power.limits, t.FewTargets):  # It reaches the one aimed at first, the unseen last.
            others.sort(key=lambda one: (one.key not in named, one.who.secrecy is Secrecy.HIDDEN))
    return [one for one in others if raises or not scene[one.key].dead]


def _is_idle(trying: Trying, todo: Sequence[Mechanic], targets: Sequence[SheetValue]) -> bool:
    """Tells whether it could do nothing, so that no use is spent on healing the unhurt."""
    scene = trying.scene
    if all(isinstance(one, Heal) and not one.each_round for one in todo):
        return not (todo and any(can_be_healed(scene[one.key], scene.rules) for one in targets))
    if all(isinstance(one, r.Rises) for one in todo):
        return all(scene[one.key].standing for one in targets)
    return False


def _credited(trying: Trying) -> Who:
    """Returns who is behind it. What an effect does to its own bearer is its source's doing."""
    held = trying.held
    if held.source and held.power.whom is Whom.ME:
        present = trying.scene.sheets.get(held.source.key)
        if any(isinstance(one, Harm | r.StruckDown) for one in held.power.then):
            return present.who if present else held.source
    return trying.me.who


def _within_limits(trying: Trying, targets: list[SheetValue]) -> list[SheetValue]:
    limits = trying.held.power.limits
    if levels := first(limits, t.LevelSum):
        roll, secret = trying.roll(levels.dice, levels.scale), trying.held.power.secret
        trying.scene.tell(LevelsRolled(trying.me.who, trying.name, roll, gm_only=secret))
        left, reached = roll.total, []
        for one in sorted(targets, key=lambda one: one.build.rank):
            if (left := left - max(1, one.build.rank)) >= 0:
                reached.append(one)
            elif not secret:
                trying.scene.tell(applying.Unaffected(one.who, trying.name, trying.me.who))
        targets = reached
    few = first(limits, t.FewTargets)
    return targets[: few.targets] if few else targets


def _reached(trying: Trying, targets: Sequence[SheetValue], source: Who | None) -> Reach:
    """Takes out those who are immune, whom the attack roll misses, and who pass their check."""
    scene, power, event = trying.scene, trying.held.power, trying.blow
    harm, inherits = first(power.then, Harm), power.when is When.AT_ONCE
    pattern = Blow(
        trying.owner if source else "",
        harm.damage_type if harm else None,
        applying.tags_among(power.then) | (event.tags if inherits else frozenset()),
        (trying.name,),
        mana=event.mana,
        spell=inherits and event.spell,
        engaged=event.engaged if inherits else {},
        left=event.left,
    )
    keys = applying.affected(scene, [s.key for s in targets], pattern.tags, trying.name, source)
    blows, halved = {key: replace(pattern) for key in keys}, []
    if (aim := first(power.unless, t.AttackRoll)) and source:
        mine = derive(trying.me, scene.rules)
        bonus = mine.to_hit.plus(mine.modifier(aim.stat), Cause.STAT, aim.stat)
        bonus = bonus.plus(aim.modifier, Cause.NAMED, trying.name)
        blows = {k: b for k, b in blows.items() if roll_to_hit(scene, k, trying.name, bonus, b)}
    if save := first(power.unless, t.Save):
        for key, blow in list(blows.items()):
            if checks.save(scene, key, save.stat, bonus=save.modifier, against=blow):
                halved.append(key)
                if not save.halves:
                    del blows[key]
    return Reach(blows, halved, source, UNTIL_REMOVED, power.when in OUT_OF_TURN)


def _work(
    trying: Trying, todo: Sequence[Mechanic], reach: Reach, *, spares_halved: bool = True
) -> int:
    """Does the instant mechanics in their order, and then leaves the lasting ones."""
    scene, earned = trying.scene, 0
    everyone = list(reach.blows)
    fully = [key for key in everyone if not (spares_halved and key in reach.halved)]
    if not everyone:
        return 0
    for index, one in enumerate(todo):
        if isinstance(one, Harm | Heal) and not one.each_round:
            earned += _strike(trying, one, everyone if isinstance(one, Harm) else fully, reach)
        elif isinstance(one, Power) and happens_once(one):
            origin = f"{trying.held.origin}.{trying.held.index}"
            name = trying.name if one.secret else one.name or trying.name
            inner = replace(trying.held, power=one, name=name, origin=origin, index=index)
            others = [scene[key] for key in fully]
            following = Trying(scene, trying.owner, inner, next(iter(others), None), trying.blow)
            earned += fire(following, others, reach)
        elif isinstance(one, Summon) and fully:
            summon(trying, one, _effect(trying, (), reach))
        elif happens_once(one):
            earned += sum(happen(trying, one, key, reach.source) for key in fully)
    lasting, power = lasting_of(todo), trying.held.power
    reminder = first(todo, r.Remind)
    if fully and (lasting or (reminder and power.timing and not first(todo, Summon))):
        if reminder and not reminds_in_secret(trying):
            lasting = (*lasting, Words(reminder.text))[:MAX_MECHANICS]
        effect = _effect(trying, lasting, reach)
        kept = [key for key in fully if not scene[key].dead or key == trying.owner]
        for key in kept:
            _leave(trying, key, effect)
        for one in filter(recurs, effect.mechanics):
            assert isinstance(one, Harm | Heal)
            earned += _strike(trying, one, kept, reach)
    return earned


def _strike(trying: Trying, mechanic: Harm | Heal, keys: Sequence[Key], reach: Reach) -> int:
    scene, by_dice = trying.scene, dict[Harm | Heal, list[Key]]()
    for key in keys:
        asking = trying if key == trying.owner else trying.against(scene[key])
        dice = asking.dice(mechanic.dice, mechanic.scale)
        if dice.max > 0 and not scene[key].dead:
            by_dice.setdefault(replace(mechanic, dice=dice, scale=None), []).append(key)
    dealt = sum(blow.damage for blow in reach.blows.values())
    earned = sum(
        applying.strike(
            scene,
            sized,
            those,
            source=reach.source,
            cause=trying.name,
            halved=reach.halved,
            blows=reach.blows,
        )
        for sized, those in by_dice.items()
    )
    if trying.makes_the_blow:
        trying.blow.damage += sum(blow.damage for blow in reach.blows.values()) - dealt
    return earned


def _effect(trying: Trying, lasting: Sequence[Mechanic], reach: Reach) -> Effect:
    power, duration = trying.held.power, reach.duration
    if lasts := power.lasts:
        timed = lasts.span in MINUTES_IN
        count = trying.roll(lasts.dice, lasts.scale, most=_LONGEST).total if timed else 1
        duration = Duration(lasts.span, max(1, min(_LONGEST, count)))
    mechanics = tuple(_fixed(trying, one) for one in lasting)
    tags = next(iter(reach.blows.values())).tags
    effect = applying.new_effect(trying.scene, trying.name, mechanics, duration, reach.source, tags)
    ends = tuple(one for one in power.timing if isinstance(one, t.Stop))
    # Counted by its source's turns, such a ban would cost a turn more or less by the turn order.
    by_bearer = reach.out_of_turn and first(lasting, r.Cannot) is not None
    return replace(effect, ends=ends, by_bearer=by_bearer)


def _fixed(trying: Trying, mechanic: Mechanic) -> Mechanic:
    """Works out an amount now, since the effect's bearer is not the power's owner."""
    if isinstance(mechanic, ChangeNumber):
        return ChangeNumber(mechanic.number, trying.number(mechanic.by, mechanic.scale))
    if isinstance(mechanic, Harm | Heal | r.ExtraDamage | r.LessDamage) and mechanic.scale:
        dice = trying.dice(mechanic.dice, mechanic.scale)
        return replace(mechanic, dice=dice, scale=None) if dice.max > 0 else mechanic
    return mechanic


def _leave(trying: Trying, key: Key, effect: Effect) -> None:
    """Puts the effect on. Two of one name from one blow become one, if they last equally long."""
    effect = replace(effect, name=_name_apart(trying, key, effect))
    scene, mark = trying.scene, (key, fold(effect.name))
    old, same_blow = scene[key].build.effect(effect.name), mark in trying.blow.left
    if old and same_blow:
        more = (one for one in effect.mechanics if one not in old.mechanics)
        joined = (*old.mechanics, *more)[:MAX_MECHANICS]
        effect = replace(effect, mechanics=joined, ends=(*old.ends, *effect.ends))
        effect = replace(effect, description=old.description, strikes=old.strikes or effect.strikes)
    elif old and t.AddsUp() in trying.held.power.timing:
        effect = replace(effect, mechanics=tuple(_added(one, old) for one in effect.mechanics))
    if old or len(scene[key].build.effects) < applying.MAX_EFFECTS:
        trying.blow.left.add(mark)
        applying.put_effect(scene, key, effect, quietly=bool(old and same_blow))


def _name_apart(trying: Trying, key: Key, effect: Effect) -> str:
    """Numbers an effect whose name this blow has given to one of another duration."""
    left = (one for one in trying.scene[key].build.effects if one.duration != effect.duration)
    taken = [one.name for one in left if (key, fold(one.name)) in trying.blow.left]
    return free_name(effect.name, taken)


def _added(mechanic: Mechanic, old: Effect) -> Mechanic:
    if not isinstance(mechanic, ChangeStat | ChangeNumber):
        return mechanic
    alike = (one for one in old.mechanics if isinstance(one, ChangeStat | ChangeNumber))
    so_far = sum(one.by for one in alike if replace(one, by=mechanic.by) == mechanic)
    return replace(mechanic, by=max(-MAX_SCALED, min(MAX_SCALED, mechanic.by + so_far)))
