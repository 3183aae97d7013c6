"""Things and coins: gaining, losing, wearing and using up."""

from dataclasses import dataclass, replace

from campaigns.rules.facts import Fact, Who
from campaigns.rules.names import Key, new_key
from campaigns.rules.refusals import Refusal, gettext_noop
from characters.rules.applying import apply_mechanics
from characters.rules.checks import require_free
from characters.rules.derive import trimmed
from characters.rules.powers.power import parts_in
from characters.rules.powers.results import Ban, ChangeCounter
from characters.rules.powers.terms import Charges, ComesBack, Uses
from characters.rules.scene import Scene
from characters.rules.sheet import MAX_QUANTITY, Origin, SheetValue, Tally, Thing
from characters.rules.specs import MAX_COINS, ConditionSpec, ThingKind, ThingSpec

MAX_THINGS = 300
ONE_AT_A_TIME = (ThingKind.ARMOUR, ThingKind.SHIELD)


@dataclass(frozen=True, slots=True)
class ThingsChanged(Fact):
    who: Who
    thing: str
    by: int


@dataclass(frozen=True, slots=True)
class GearChanged(Fact):
    who: Who
    thing: str
    kind: ThingKind
    worn: bool


@dataclass(frozen=True, slots=True)
class ThingUsed(Fact):
    who: Who
    thing: str
    target: Who


@dataclass(frozen=True, slots=True)
class CoinsChanged(Fact):
    who: Who
    by: int
    coins: int


def thing_of(sheet: SheetValue, thing_key: Key) -> Thing:
    for thing in sheet.build.things:
        if thing.key == thing_key:
            return thing
    raise Refusal(gettext_noop("That thing is no longer on the sheet."))


def gain_thing(
    scene: Scene,
    key: Key,
    spec: ThingSpec,
    quantity: int = 1,
    origin: Origin | None = None,
    spent: Tally = (),
) -> Thing:
    """Adds things to the pack, or to a stack of the very same thing. Returns the stack."""
    if keeps_count(spec) and 1 < quantity <= MAX_THINGS:
        return [gain_thing(scene, key, spec, 1, origin, spent) for _ in range(quantity)][-1]
    sheet = scene[key]
    alike = (thing for thing in sheet.build.things if thing.spec == spec)
    stack = None if keeps_count(spec) else next(alike, None)
    total = quantity + (stack.quantity if stack else 0)
    if quantity < 1 or total > MAX_QUANTITY:
        raise Refusal(
            gettext_noop("A stack holds from 1 to %(most)s things."),
            field="quantity",
            most=MAX_QUANTITY,
        )
    if stack:
        stack = replace(stack, quantity=total)
        _swap(scene, key, stack.key, stack)
    elif len(sheet.build.things) >= MAX_THINGS:
        raise Refusal(
            gettext_noop("A sheet holds at most %(most)s kinds of things."), most=MAX_THINGS
        )
    else:
        stack = Thing(new_key(), spec, quantity, origin=origin, spent=spent)
        scene.put(sheet.rebuilt(things=(*sheet.build.things, stack)))
    scene.tell(ThingsChanged(sheet.who, spec.name, quantity))
    return stack


def keeps_count(spec: ThingSpec) -> bool:
    """Tells whether each such thing has uses, charges or counters of its own, and so no stack."""
    counted = Uses | Charges | ComesBack | ChangeCounter
    return not spec.consumable and any(
        isinstance(part, counted) for part in parts_in(spec.mechanics)
    )


def lose_thing(scene: Scene, key: Key, thing_key: Key, quantity: int = 1) -> Thing:
    """Returns what was taken, ready for someone else to gain."""
    taken = _take(scene, key, thing_key, quantity)
    scene.tell(ThingsChanged(scene[key].who, taken.spec.name, -quantity))
    return taken


def wear(scene: Scene, key: Key, thing_key: Key) -> None:
    """Puts a thing on, or takes it up. Other body armour, or another shield, comes off."""
    thing = thing_of(scene[key], thing_key)
    if thing.spec.consumable and thing.spec.kind is ThingKind.OTHER:
        raise Refusal(gettext_noop("“%(thing)s” is used up, not worn."), thing=thing.spec.name)
    if thing.worn:
        raise Refusal(gettext_noop("“%(thing)s” is already in use."), thing=thing.spec.name)
    if thing.spec.kind in ONE_AT_A_TIME:
        for other in scene[key].build.things:
            if other.worn and other.spec.kind is thing.spec.kind:
                take_off(scene, key, other.key)
    _swap(scene, key, thing_key, replace(thing, worn=True))
    scene.tell(GearChanged(scene[key].who, thing.spec.name, thing.spec.kind, worn=True))


def take_off(scene: Scene, key: Key, thing_key: Key) -> None:
    thing = thing_of(scene[key], thing_key)
    if not thing.worn:
        raise Refusal(gettext_noop("“%(thing)s” is already in the pack."), thing=thing.spec.name)
    _swap(scene, key, thing_key, replace(thing, worn=False))
    scene.tell(GearChanged(scene[key].who, thing.spec.name, thing.spec.kind, worn=False))


def use_thing(scene: Scene, key: Key, thing_key: Key, target: Key | None = None) -> None:
    """Uses up one potion or scroll, on its owner or on a target."""
    require_free(scene[key], Ban.ACT, scene.rules)
    spec = thing_of(scene[key], thing_key).spec
    if not spec.consumable:
        raise Refusal(gettext_noop("“%(thing)s” is not a thing to use up."), thing=spec.name)
    target = target or key
    _take(scene, key, thing_key, 1)
    scene.tell(ThingUsed(scene[key].who, spec.name, scene[target].who))
    if spec.mechanics:
        condition = ConditionSpec(spec.name, spec.description, spec.mechanics, spec.duration)
        apply_mechanics(scene, condition, [target], source=key)


def change_coins(scene: Scene, key: Key, by: int) -> None:
    sheet = scene[key]
    coins = sheet.coins + by
    if coins < 0:
        raise Refusal(
            gettext_noop("%(name)s cannot pay %(cost)s: the purse holds %(coins)s."),
            name=sheet.name,
            cost=-by,
            coins=sheet.coins,
        )
    if coins > MAX_COINS:
        raise Refusal(gettext_noop("A purse holds at most %(most)s."), most=MAX_COINS)
    scene.put(sheet.but(coins=coins))
    scene.tell(CoinsChanged(sheet.who, by, coins))


def _take(scene: Scene, key: Key, thing_key: Key, quantity: int) -> Thing:
    thing = thing_of(scene[key], thing_key)
    if not 1 <= quantity <= thing.quantity:
        raise Refusal(
            gettext_noop("The sheet has only %(have)s of “%(thing)s”."),
            field="quantity",
            have=thing.quantity,
            thing=thing.spec.name,
        )
    left = thing.quantity - quantity
    _swap(scene, key, thing_key, replace(thing, quantity=left) if left else None)
    return replace(thing, quantity=quantity, worn=False)


def _swap(scene: Scene, key: Key, thing_key: Key, new: Thing | None) -> None:
    sheet = scene[key]
    things = (new if thing.key == thing_key else thing for thing in sheet.build.things)
    scene.put(trimmed(sheet.rebuilt(things=tuple(filter(None, things))), scene.rules))
