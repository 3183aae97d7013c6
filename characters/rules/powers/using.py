"""What a power's owner chooses: using one, switching one, and ticking beside an action."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from campaigns.rules.facts import Fact, Who
from campaigns.rules.names import Key, Name, fold
from campaigns.rules.refusals import Refusal, Stale, gettext_noop
from characters.rules.checks import require_free
from characters.rules.derive import Derived, derive
from characters.rules.experience import earn_merit
from characters.rules.powers import terms as t
from characters.rules.powers import uses
from characters.rules.powers.clauses import ByChance, Circumstance, is_of_the_other
from characters.rules.powers.events import Blow
from characters.rules.powers.firing import fire
from characters.rules.powers.holding import HeldPower
from characters.rules.powers.judging import Trying
from characters.rules.powers.moments import MY_ATTACK, USED, When, Whom
from characters.rules.powers.power import first
from characters.rules.powers.results import Ban, Rises, RollAgain
from characters.rules.powers.settling import settle
from characters.rules.scene import NO_TICKS, Scene, Ticks

Ticked = Annotated[tuple[Name, ...], Field(max_length=60)]
"""Ticks name circumstances, and powers by their keys."""
ChosenMana = Annotated[int, Field(ge=0, le=1000)]

GONE = gettext_noop("That power is no longer on the sheet.")
_USED_UP = {
    t.Per.ROUND: gettext_noop("“%(power)s” is used up for this round."),
    t.Per.FIGHT: gettext_noop("“%(power)s” is used up until the next fight."),
    t.Per.REST: gettext_noop("“%(power)s” is used up until a rest ends."),
    t.Per.DAY: gettext_noop("“%(power)s” is used up for today."),
}
_UNPAID = {
    t.Charges: gettext_noop("“%(power)s” has too few charges left."),
    t.ComesBack: gettext_noop("“%(power)s” has not come back yet."),
    t.ManaCost: gettext_noop("There is not that much mana for “%(power)s”."),
    t.HpCost: gettext_noop("There are too few HP to pay for “%(power)s”."),
    t.CounterCost: gettext_noop("The counter is too low for “%(power)s”."),
}


@dataclass(frozen=True, slots=True)
class PowerSwitched(Fact):
    who: Who
    power: str
    on: bool


@dataclass(frozen=True, slots=True)
class CircumstancesTicked(Fact):
    who: Who
    circumstances: tuple[str, ...]


def power_of(scene: Scene, key: Key, power: str) -> HeldPower:
    for held in derive(scene[key], scene.rules).powers.every:
        if held.key == power and not held.power.secret:
            return held
    raise Stale(GONE)


def why_not(scene: Scene, key: Key, held: HeldPower) -> Refusal | None:
    """Returns what keeps a power from working now, of all that its owner can know."""
    trying = Trying(scene, key, held, None, Blow(foreseen=True))
    if limit := uses.unmet(scene, key, held):
        sentence = _USED_UP[limit.per] if isinstance(limit, t.Uses) else _UNPAID[type(limit)]
        return Refusal(sentence, power=trying.name)
    own = (one for one in held.power.ifs if not is_of_the_other(one))
    if held.power.when in USED and not trying.holds(own):
        sentence = gettext_noop("“%(power)s” cannot be used now, since its “if” does not hold.")
        return Refusal(sentence, power=trying.name)
    return None


def most_targets(held: HeldPower) -> int:
    """Returns how many its owner may choose, which is 0 if the power itself says who."""
    if held.power.whom is not Whom.CHOSEN:
        return int(held.power.whom is Whom.OTHER)
    few = first(held.power.limits, t.FewTargets)
    return few.targets if few else t.MAX_TARGETS


def use_power(scene: Scene, key: Key, power: str, targets: Sequence[Key] = ()) -> None:
    held = power_of(scene, key, power)
    if held.power.when not in USED:
        raise Stale(GONE)
    require_free(scene[key], Ban.ACT, scene.rules)
    if first(held.power.unless, t.AttackRoll):
        require_free(scene[key], Ban.ATTACK, scene.rules)
    if refusal := why_not(scene, key, held):
        raise refusal
    name, most = uses.name_of(scene[key], held), most_targets(held)
    chosen = [scene[target] for target in dict.fromkeys(targets)] if most else []
    if most and not 1 <= len(chosen) <= most:
        sentence = gettext_noop("Choose from 1 to %(most)s targets for “%(power)s”.")
        one = gettext_noop("Choose a target for “%(power)s”.")
        raise Refusal(sentence if chosen else one, field="targets", power=name, most=most)
    for target in chosen:
        if target.dead and not first(held.power.then, Rises):
            raise Refusal(gettext_noop("%(name)s is already dead."), name=target.name)
    blow = Blow(key)
    earned = fire(Trying(scene, key, held, next(iter(chosen), None), blow), chosen) + settle(scene)
    lucky = first(held.power.ifs, ByChance) and blow.engaged.get((key, held.key))
    if lucky and not earned:
        earn_merit(scene, key, name)


def has_switch(held: HeldPower) -> bool:
    """Tells whether it spends something by itself, so that its owner may want it off."""
    power = held.power
    by_choice = power.when in USED or t.WhenTicked() in power.limits or RollAgain() in power.then
    return power.costs and not by_choice and not power.secret and held.source is None


def switch_power(scene: Scene, key: Key, power: str, *, on: bool) -> None:
    held = power_of(scene, key, power)
    if not has_switch(held):
        raise Stale(GONE)
    if uses.is_off(scene[key], held) != on:
        raise Stale(gettext_noop("That has already been done."))
    uses.switch(scene, key, held, on=on)
    scene.tell(PowerSwitched(scene[key].who, uses.name_of(scene[key], held), on))


def answering(derived: Derived, *, spell: bool) -> list[HeldPower]:
    """Returns the known powers that an attack, or else a spell, may set off."""
    whens = {When.CAST} if spell else {When.ALWAYS, When.FELL, *MY_ATTACK}
    steady = derived.powers.steady
    known = (one for one in derived.powers.every if not one.power.secret and one not in steady)
    return [one for one in known if one.power.when in whens]


def circumstances_of(powers: Iterable[HeldPower]) -> dict[str, str]:
    """Returns by folded name the circumstances that these powers ask about."""
    asked = (one for held in powers for one in held.power.ifs if isinstance(one, Circumstance))
    return {fold(one.circumstance): one.circumstance for one in asked}


@contextmanager
def ticking(scene: Scene, key: Key, ticked: Iterable[str], mana: int = 0) -> Iterator[None]:
    """Holds these choices for one action. The journal tells of the circumstances among them."""
    scene.choice = Ticks(key, frozenset(map(fold, ticked)), mana)
    if scene.choice.ticked:
        powers = [h for h in derive(scene[key], scene.rules).powers.every if not h.power.secret]
        asked = circumstances_of(powers)
        if named := tuple(name for folded, name in asked.items() if folded in scene.choice.ticked):
            scene.tell(CircumstancesTicked(scene[key].who, named))
        for held in powers:
            if held.key in scene.choice.ticked and (refusal := why_not(scene, key, held)):
                raise refusal
    yield
    scene.choice = NO_TICKS
