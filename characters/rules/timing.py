"""Effects striking and running out: turn by turn in a fight, and by the clock outside one."""

from collections.abc import Container, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from random import Random

from campaigns.rules.dice import RandomRoller
from campaigns.rules.facts import Fact, Who
from campaigns.rules.names import Key
from characters.rules.applying import end_effect, strike
from characters.rules.checks import roll_check
from characters.rules.derive import derive
from characters.rules.durations import Span
from characters.rules.effects import Effect
from characters.rules.experience import release_held_xp, void_claims
from characters.rules.health import Damaged, Healed, can_be_healed
from characters.rules.mechanics import Harm, Heal
from characters.rules.powers.events import Blow, stir
from characters.rules.powers.judging import worked_out
from characters.rules.powers.moments import When
from characters.rules.powers.power import first, recurs
from characters.rules.powers.terms import Per, ShakeOff
from characters.rules.powers.uses import COOLING, renew, roll_to_come_back
from characters.rules.scene import Scene
from characters.rules.sheet import SheetValue

# Up to this many minutes of lasting harm are rolled and told one by one. More are summed up,
# and rolled by the server, since nobody would throw real dice for each minute of a rest.
TOLD_MINUTES = 10
# Harm and healing that hold each other off are played for a day of each move of the clock.
MOST_TICKS = 24 * 60
BY_THE_FIGHT = (Per.ROUND, Per.FIGHT, COOLING)


@dataclass(frozen=True, slots=True)
class Lingered(Fact):
    """What lasting harm and healing came to over a long stretch of the clock."""

    who: Who
    change: int
    hp_left: int


def turn_starts(scene: Scene, key: Key, order: Container[Key] | None = None) -> None:
    """Starts a turn. It is called once a round for each place, even of one who fell or left.

    `order` holds the keys that have a place (by default, the whole scene), and no time passes
    for anyone else. An effect whose source has none is counted by its bearer's turns.
    """
    order = scene.sheets if order is None else order
    for bearer, sheet in scene.sheets.items():
        for effect in sheet.build.effects if bearer in order else ():
            source = effect.source
            by_source = source and source.key in order and not (effect.binds or effect.by_bearer)
            counted_by = source.key if source and by_source else bearer
            if counted_by == key:
                _count_turn(scene, bearer, effect, own=counted_by == bearer)
    if key in scene.sheets:
        _recur(scene, key)
        if scene[key].standing:
            roll_to_come_back(scene, key)
        stir(scene, When.TURN_STARTS, key)


def turn_ends(scene: Scene, key: Key) -> None:
    """Ends the effects that had their last turn: those put on oneself, or by the GM."""
    if key in scene.sheets:
        for effect in scene[key].build.effects:
            if effect.left == 0 and scene[key].build.effect(effect.name):
                end_effect(scene, key, effect.name, ran_out=True)


def shake_off(scene: Scene, key: Key) -> None:
    """Makes the checks that may end effects, as the bearer's turn or a minute ends."""
    for effect in scene[key].build.effects if key in scene.sheets and scene[key].standing else ():
        if check := first(effect.ends, ShakeOff):
            against = Blow(tags=frozenset(effect.tags), made_with=(effect.name,))
            score = derive(scene[key], scene.rules).scores[check.stat].plus(check.modifier)
            if roll_check(scene, key, score, stat=check.stat, against=against).passed:
                end_effect(scene, key, effect.name)


def round_ends(scene: Scene, order: Container[Key] | None = None) -> None:
    """Takes a minute off the effects that are measured in game time."""
    order = scene.sheets if order is None else order
    for key, sheet in scene.sheets.items():
        for effect in sheet.build.effects if key in order else ():
            if effect.duration.span is not Span.ROUNDS:
                _spend(scene, key, effect, 1)
        if sheet.spent or derive(sheet, scene.rules).powers.every:
            renew(scene, key, Per.ROUND)


def leave_fight(scene: Scene, key: Key) -> None:
    """Releases held XP as a fight ends, and leaves the sheet's effects for the clock to count."""
    turn_ends(scene, key)
    for effect in scene[key].build.effects:
        if effect.binds and effect.duration.span is Span.UNTIL_REMOVED:
            end_effect(scene, key, effect.name)
        elif effect.last_round:
            _retime(scene, key, replace(effect, last_round=0))
    renew(scene, key, *BY_THE_FIGHT)
    release_held_xp(scene, key)
    void_claims(scene, key)


def lingering(sheet: SheetValue) -> tuple[Effect, ...]:
    """Returns the effects of lasting harm or healing, which the GM decides on as a fight ends."""
    return tuple(effect for effect in sheet.build.effects if any(map(recurs, effect.mechanics)))


def run_out(scene: Scene, key: Key, effect: Effect) -> None:
    """Deals the strikes that a timed harm or healing has left, and ends it. No time passes."""
    if (strikes := effect.strikes_left) is None:
        return
    with _told_briefly(scene, key, strikes) as striking:
        for _ in range(min(strikes, MOST_TICKS)):
            _strike_with(striking, key, effect)
    end_effect(scene, key, effect.name)


def pass_time(scene: Scene, minutes: int, keys: Iterable[Key] | None = None) -> None:
    """Moves the clock outside a fight, for these sheets or for all in the scene."""
    for key in list(scene.sheets if keys is None else keys):
        with _told_briefly(scene, key, minutes) as passing:
            _pass_minutes(passing, key, minutes)
        _wriggle(scene, key, minutes)
        renew(scene, key, Per.ROUND, COOLING)


def _wriggle(scene: Scene, key: Key, minutes: int) -> None:
    """Lets the sheet try once a minute to shake effects off. Given long enough, it simply does."""
    for _ in range(minutes if minutes <= TOLD_MINUTES else 0):
        shake_off(scene, key)
    for effect in scene[key].build.effects if minutes > TOLD_MINUTES else ():
        if first(effect.ends, ShakeOff) and scene[key].standing:
            end_effect(scene, key, effect.name)


@contextmanager
def _told_briefly(scene: Scene, key: Key, minutes: int) -> Iterator[Scene]:
    """Yields a scene for these minutes of one sheet. A long stretch is summed up in one fact."""
    if minutes <= TOLD_MINUTES:
        yield scene
        return
    before = scene[key]
    ticks = _is_ticking(scene, key)
    roller = RandomRoller(Random(scene.roller.pick(2**31))) if ticks else scene.roller
    aside = Scene(scene.rules, roller, round=scene.round, day=scene.day)
    aside.sheets, aside.events, aside.field = scene.sheets, scene.events, scene.field
    aside.circumstances = scene.circumstances
    yield aside
    rest = [fact for fact in aside.facts if not isinstance(fact, Damaged | Healed)]
    if len(rest) < len(aside.facts):
        scene.tell(Lingered(before.who, scene[key].hp - before.hp, scene[key].hp))
    scene.facts += rest


def _pass_minutes(scene: Scene, key: Key, minutes: int) -> None:
    ticks = 0
    while ticks < min(minutes, MOST_TICKS) and _is_ticking(scene, key):
        ticks += 1
        for effect in scene[key].build.effects:
            _spend(scene, key, _tick(scene, key, effect), 1)
        _recur(scene, key)
    if minutes > ticks:
        for effect in scene[key].build.effects:
            _spend(scene, key, effect, minutes - ticks)


def _is_ticking(scene: Scene, key: Key) -> bool:
    sheet = scene[key]
    mechanics = [mechanic for _, mechanic in derive(sheet, scene.rules).recurring]
    mechanics += [m for e in sheet.build.effects for m in e.mechanics if isinstance(m, Harm | Heal)]
    return any(_matters(scene, key, mechanic) for mechanic in mechanics)


def _matters(scene: Scene, key: Key, mechanic: Harm | Heal) -> bool:
    """Tells whether a strike is worth rolling: not on the dead, and not to heal the unhurt."""
    sheet = scene[key]
    if sheet.dead:
        return False
    return isinstance(mechanic, Harm) or can_be_healed(sheet, scene.rules)


def _count_turn(scene: Scene, bearer: Key, effect: Effect, *, own: bool) -> None:
    if not own and effect.last_round == scene.round:
        return  # It began out of turn earlier in this round, which is its first.
    effect = _tick(scene, bearer, effect)
    if effect.duration.span is not Span.ROUNDS or effect.left is None:
        return
    if own:
        _retime(scene, bearer, replace(effect, left=max(0, effect.left - 1)))
    else:
        _spend(scene, bearer, effect, 1)


def _tick(scene: Scene, bearer: Key, effect: Effect) -> Effect:
    """Strikes if it has strikes left, at most once a round. Returns the effect as it now is."""
    spent = effect.strikes_left == 0
    struck = scene.round > 0 and effect.last_round == scene.round
    if spent or struck or not any(map(recurs, effect.mechanics)):
        return effect
    _strike_with(scene, bearer, effect)
    effect = replace(effect, strikes=effect.strikes + 1, last_round=scene.round)
    _retime(scene, bearer, effect)
    return effect


def _strike_with(scene: Scene, bearer: Key, effect: Effect) -> None:
    # The source may have been revealed or hidden since the effect began.
    present = scene.sheets.get(effect.source.key) if effect.source else None
    source = present.who if present else effect.source
    for mechanic in effect.mechanics:
        if isinstance(mechanic, Harm | Heal) and _matters(scene, bearer, mechanic):
            bonus = effect.damage_bonus
            blows = {bearer: Blow(tags=frozenset(effect.tags), made_with=(effect.name,))}
            strike(
                scene,
                mechanic,
                [bearer],
                source=source,
                cause=effect.name,
                bonus=bonus,
                blows=blows,
            )


def _recur(scene: Scene, key: Key) -> None:
    for name, mechanic in derive(scene[key], scene.rules).recurring:
        if _matters(scene, key, mechanic):
            strike(scene, worked_out(scene, key, mechanic), [key], source=None, cause=name)


def _spend(scene: Scene, key: Key, effect: Effect, minutes: int) -> None:
    if effect.left is None or not scene[key].build.effect(effect.name):
        return
    if effect.left <= minutes:
        end_effect(scene, key, effect.name, ran_out=True)
    else:
        _retime(scene, key, replace(effect, left=effect.left - minutes))


def _retime(scene: Scene, key: Key, effect: Effect) -> None:
    """Swaps in an effect whose counters alone have changed, and so keeps the derived numbers."""
    old = scene[key]
    effects = tuple(effect if each.name == effect.name else each for each in old.build.effects)
    scene.put(old.rebuilt(effects=effects)).build.memo[:] = old.build.memo
