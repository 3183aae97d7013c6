"""What powers have spent: uses, charges, counters and switches, on a sheet or on a thing."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import assert_never

from campaigns.rules.dice import Purpose, Roll
from campaigns.rules.facts import Fact, Who
from campaigns.rules.names import Key, fold
from campaigns.rules.refusals import gettext_noop
from characters.rules.derive import derive
from characters.rules.powers import terms as t
from characters.rules.powers.holding import HeldPower, held_by
from characters.rules.powers.power import first
from characters.rules.scene import Scene
from characters.rules.sheet import SheetValue, Tally, Thing
from characters.rules.sources import Hold, MechanicSource

COOLING = "cooling"


@dataclass(frozen=True, slots=True)
class Discreet(Fact):
    """A fact that is the GM's alone when it tells of a secret power, or of a foe's own words."""

    gm_only: bool = field(default=False, kw_only=True)

    @property
    def is_secret(self) -> bool:
        return self.gm_only


@dataclass(frozen=True, slots=True)
class PowerUsed(Discreet):
    """A power worked, at this cost. `left` counts its uses or charges, if it has any."""

    who: Who
    power: str
    left: int | None = None
    mana: int = 0
    hp: int = 0


@dataclass(frozen=True, slots=True)
class PowerCameBack(Discreet):
    who: Who
    power: str
    roll: Roll
    back: bool


def name_of(sheet: SheetValue, held: HeldPower) -> str:
    """Returns a power's name. A creature's nameless power goes by the creature's."""
    return held.name or sheet.name


def noted(sheet: SheetValue, thing: Key, name: str) -> int:
    things = (one.spent for one in sheet.build.things if one.key == thing)
    return dict(next(things, ()) if thing else sheet.spent).get(name, 0)


def note(scene: Scene, key: Key, thing: Key, name: str, value: int) -> None:
    """Sets a count on the thing or, with none, on the sheet. Those of past days are dropped."""
    today = f"{t.Per.DAY}:{scene.day}:"

    def changed(tally: Tally) -> Tally:
        counts = {n: v for n, v in tally if n.startswith(today) or not n.startswith("day:")}
        return tuple(pair for pair in (counts | {name: value}).items() if pair[1])

    sheet = scene[key]
    if not thing:
        scene.put(sheet.but(spent=changed(sheet.spent)))
        return
    things = (
        replace(one, spent=changed(one.spent)) if one.key == thing else one
        for one in sheet.build.things
    )
    scene.put(sheet.rebuilt(things=tuple(things)))


def counter_of(sheet: SheetValue, thing: Key, counter: str) -> int:
    return noted(sheet, thing, f"counter:{fold(counter)}")


def set_counter(scene: Scene, key: Key, thing: Key, counter: str, value: int) -> None:
    note(scene, key, thing, f"counter:{fold(counter)}", value)


def is_off(sheet: SheetValue, held: HeldPower) -> bool:
    return bool(noted(sheet, held.thing, f"off:{held.mark}"))


def switch(scene: Scene, key: Key, held: HeldPower, *, on: bool) -> None:
    note(scene, key, held.thing, f"off:{held.mark}", int(not on))


def left_of(scene: Scene, key: Key, held: HeldPower, limit: t.Uses | t.Charges) -> int:
    most = limit.times if isinstance(limit, t.Uses) else limit.charges
    return max(0, most - noted(scene[key], held.thing, _count_name(scene, held, limit)))


def uses_left(scene: Scene, key: Key, held: HeldPower) -> int | None:
    counted = (one for one in held.power.limits if isinstance(one, t.Uses | t.Charges))
    return min((left_of(scene, key, held, one) for one in counted), default=None)


def charges_left(thing: Thing) -> int | None:
    """Returns None unless the thing has charges, and has spent some."""
    spent = dict(thing.spent)
    for held in _powers_of(thing):
        limit = first(held.power.limits, t.Charges)
        if limit and not held.power.secret and (used := spent.get(_charges_name(held))):
            return max(0, limit.charges - used)
    return None


def with_charges(thing: Thing, left: int) -> Thing | None:
    """Returns the thing with so many charges left, or None if it cannot hold that many."""
    for held in _powers_of(thing):
        if (limit := first(held.power.limits, t.Charges)) and left <= limit.charges:
            used = limit.charges - left
            return replace(thing, spent=((_charges_name(held), used),) if used else ())
    return None


def mana_to_spend(scene: Scene, key: Key, held: HeldPower) -> int:
    cost = first(held.power.limits, t.ManaCost)
    if cost is None:
        return 0
    return (
        max(cost.mana, scene.choice.mana) if cost.or_more and scene.choice.by == key else cost.mana
    )


def unmet(scene: Scene, key: Key, held: HeldPower) -> t.Expense | None:
    """Returns the first limit or cost that stands in the power's way."""
    limits = (one for one in held.power.limits if isinstance(one, t.Expense))
    return next((one for one in limits if not _is_met(scene, key, held, one)), None)


def spend(scene: Scene, key: Key, held: HeldPower) -> PowerUsed:
    """Pays for one use, and returns the fact of it, untold."""
    mana, hp = mana_to_spend(scene, key, held), 0
    for limit in held.power.limits:
        if isinstance(limit, t.Uses | t.Charges | t.ComesBack):
            name = _count_name(scene, held, limit)
            taken = limit.takes if isinstance(limit, t.Charges) else 1
            note(scene, key, held.thing, name, noted(scene[key], held.thing, name) + taken)
        elif isinstance(limit, t.CounterCost):
            left = counter_of(scene[key], held.thing, limit.counter) - limit.takes
            set_counter(scene, key, held.thing, limit.counter, max(0, left))
        elif isinstance(limit, t.HpCost):
            hp = limit.hp
    sheet = scene[key]
    if mana or hp:
        scene.put(sheet.but(mana=sheet.mana - mana, hp=sheet.hp - hp))
    return PowerUsed(sheet.who, name_of(sheet, held), uses_left(scene, key, held), mana, hp)


def renew(scene: Scene, key: Key, *periods: str) -> None:
    """Gives back all that was spent for these periods."""
    sheet, starts = scene[key], tuple(f"{period}:" for period in periods)
    for thing, tally in [("", sheet.spent), *((one.key, one.spent) for one in sheet.build.things)]:
        for name, _ in tally:
            if name.startswith(starts):
                note(scene, key, thing, name, 0)


def forget(scene: Scene, key: Key, origin: str) -> None:
    """Gives an effect that is put on anew all its uses."""
    for name, _ in scene[key].spent:
        if origin in name.split(":"):
            note(scene, key, "", name, 0)


def roll_to_come_back(scene: Scene, key: Key) -> None:
    for held in derive(scene[key], scene.rules).powers.every:
        limit = first(held.power.limits, t.ComesBack)
        if limit and not _is_met(scene, key, held, limit):
            who, name = scene[key].who, name_of(scene[key], held)
            roll = scene.roller.roll(limit.chance.die, Purpose(gettext_noop("a power"), who, name))
            if back := roll.total <= limit.chance.times:
                note(scene, key, held.thing, _count_name(scene, held, limit), 0)
            told = held.true_name or name
            scene.tell(PowerCameBack(who, told, roll, back, gm_only=held.power.secret))


def restore_charges(scene: Scene, key: Key) -> None:
    """Gives back what a rest restores, to things in the pack too."""
    sheet = scene[key]
    powers = [one for one in derive(sheet, scene.rules).powers.every if not one.thing]
    powers += (held for thing in sheet.build.things for held in _powers_of(thing))
    restoring = {
        (held.thing, _count_name(scene, held, limit)): (held, limit.restored)
        for held in powers
        if (limit := first(held.power.limits, t.Charges)) and limit.restored
    }
    for (thing_key, name), (held, dice) in restoring.items():
        if used := noted(scene[key], thing_key, name):
            roll = scene.roller.roll(dice, Purpose(gettext_noop("charges"), sheet.who, held.name))
            note(scene, key, thing_key, name, max(0, used - max(0, roll.total)))


def _powers_of(thing: Thing) -> Iterator[HeldPower]:
    return held_by(MechanicSource(thing.spec.name, Hold.WORN, thing.spec.mechanics, thing.key))


def _charges_name(held: HeldPower) -> str:
    return f"charges:{held.origin}"


def _count_name(scene: Scene, held: HeldPower, limit: t.Uses | t.Charges | t.ComesBack) -> str:
    if isinstance(limit, t.Charges):
        return _charges_name(held)
    if isinstance(limit, t.ComesBack):
        return f"{COOLING}:{held.mark}"
    period = f"{limit.per}:{scene.day}" if limit.per is t.Per.DAY else limit.per
    return f"{period}:{held.mark}"


def _is_met(scene: Scene, key: Key, held: HeldPower, limit: t.Expense) -> bool:
    sheet = scene[key]
    match limit:
        case t.Uses():
            return left_of(scene, key, held, limit) > 0
        case t.Charges():
            return left_of(scene, key, held, limit) >= limit.takes
        case t.ComesBack():
            return not noted(sheet, held.thing, _count_name(scene, held, limit))
        case t.ManaCost():
            return sheet.mana >= mana_to_spend(scene, key, held)
        case t.HpCost():
            return sheet.hp > limit.hp
        case t.CounterCost():
            return counter_of(sheet, held.thing, limit.counter) >= limit.takes
        case _:
            assert_never(limit)
