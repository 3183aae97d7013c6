"""Works off every event of a scene, and brings auras and conditional powers up to date."""

from collections import deque

from campaigns.rules.names import Key, fold
from characters.rules.applying import end_effect
from characters.rules.derive import derive, trimmed
from characters.rules.effects import Steady
from characters.rules.powers.events import Blow, Event
from characters.rules.powers.firing import apply_rest, fire
from characters.rules.powers.holding import HeldPower
from characters.rules.powers.judging import Trying
from characters.rules.powers.moments import GROUPS, MY_ATTACK, When
from characters.rules.powers.power import Power, first, happens_once
from characters.rules.powers.results import Rises
from characters.rules.powers.terms import UntilSourceFalls
from characters.rules.scene import Scene
from characters.rules.sheet import SheetValue

_EVEN_WHEN_FALLEN = (When.AM_HIT, When.DAMAGED, When.FALL, When.RUNS_OUT)
_OF_MY_WEAPON = MY_ATTACK | {When.FELL}


def settle(scene: Scene) -> int:
    """Returns the XP earned by the powers' harm.

    Each waiting event starts a chain, in which a power fires once for each owner, so it ends.
    """
    earned = 0
    queue = deque((event, set[tuple[Key, str]]()) for event in _taken(scene))
    _hold_steady(scene)
    while queue:
        event, fired = queue.popleft()
        earned += _answer(scene, event, fired)
        queue.extend((caused, fired) for caused in _taken(scene))
        _hold_steady(scene)
    return earned


def _taken(scene: Scene) -> list[Event]:
    """Returns the waiting events. Those of whoever dealt a blow come before those of its target."""
    events = sorted(scene.events, key=lambda event: event.blow.attacker not in ("", event.owner))
    scene.events.clear()
    return events


def _answer(scene: Scene, event: Event, fired: set[tuple[Key, str]]) -> int:
    owner, other, earned = event.owner, next(iter(event.others), None), 0
    if applied := event.applied:
        held = HeldPower(Power(When.AT_ONCE), applied.condition.name)
        return apply_rest(Trying(scene, owner, held, other, event.blow), applied, event.others)
    for held in event.powers:
        mark = (owner, held.key)
        if mark not in fired and _may_answer(scene, event, held):
            earned += fire(Trying(scene, owner, held, other, event.blow), event.others)
            if mark in event.blow.engaged:
                fired.add(mark)
    for effect in event.ending:
        now = scene[owner].build.effect(effect.name)
        if now and now.ends is effect.ends:  # It is not one that has been put on since.
            end_effect(scene, owner, effect.name)
    return earned


def _may_answer(scene: Scene, event: Event, held: HeldPower) -> bool:
    power, sheet = held.power, scene[event.owner]
    if held.weapon and power.when in _OF_MY_WEAPON and event.blow.weapon != held.thing:
        return False
    if power.when is When.TURN_STARTS and all(one.key != sheet.key for one in scene.present()):
        return False
    return sheet.standing or power.when in _EVEN_WHEN_FALLEN or bool(first(power.then, Rises))


def _hold_steady(scene: Scene) -> None:
    rules = scene.rules
    watched = [s for s in scene.sheets.values() if derive(s, rules).powers.watched]
    if not watched:
        return
    while _cut_a_tether(scene):
        pass
    fighters = scene.field.present() if scene.field else []
    due: dict[Key, dict[str, Steady]] = {key: {} for key in scene.sheets}
    for owner in (scene[one.key] for one in watched):
        for held in derive(owner, rules).powers.steady:
            trying = Trying(scene, owner.key, held, None, Blow(foreseen=True))
            lasting = tuple(one for one in held.power.then if not happens_once(one))
            steady = Steady(trying.name, lasting, held.source or owner.who, held.power.secret)
            for bearer in _bearers(trying, fighters):
                due[bearer.key][f"{fold(steady.name)}/{held.index}"] = steady
    for key, found in due.items():
        if (steadies := tuple(found.values())) != scene[key].build.steady:
            scene.put(trimmed(scene[key].rebuilt(steady=steadies), rules))


def _bearers(trying: Trying, fighters: list[SheetValue]) -> list[SheetValue]:
    """Returns those on whom it holds. It is judged without itself, lest it undo its own *if*."""
    scene, owner, power = trying.scene, trying.me, trying.held.power
    if power.whom not in GROUPS:
        others = tuple(one for one in owner.build.steady if one.name != trying.name)
        if len(others) < len(owner.build.steady) and _could_undo_itself(power):
            scene.put(owner.rebuilt(steady=others))
        holds = trying.holds(power.ifs)
        scene.put(owner)
        return [owner] if holds else []
    if not owner.standing or all(one.key != owner.key for one in fighters):
        return []
    return [
        one
        for one in fighters
        if power.whom.takes_in(same_side=one.side is owner.side, owner=one.key == owner.key)
        and trying.against(one).holds(power.ifs)
    ]


def _could_undo_itself(power: Power) -> bool:
    return any(
        one.kind in ("score", "tagged", "below_half", "unhurt") for one in power.ifs
    ) and any(
        one.kind in ("stat", "tag") or getattr(one, "number", "") == "max_hp" for one in power.then
    )


def _cut_a_tether(scene: Scene) -> bool:
    """Ends one effect whose source has fallen or left the fight, if there is one."""
    present = {one.key for one in scene.present()}
    for sheet in scene.sheets.values():
        for effect in sheet.build.effects:
            if effect.source and UntilSourceFalls() in effect.ends:
                source = scene.sheets.get(effect.source.key)
                left = sheet.key in present and effect.source.key not in present
                if (source and not source.standing) or (scene.field and left):
                    end_effect(scene, sheet.key, effect.name)
                    return True
    return False
