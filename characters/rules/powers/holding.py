"""The powers that a sheet holds, sorted by how they come into play."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from zlib import crc32

from campaigns.rules.facts import Who
from campaigns.rules.names import Key, fold
from characters.rules.effects import UNKNOWN
from characters.rules.mechanics import ChangeNumber, Number, Resistance
from characters.rules.powers import clauses as c
from characters.rules.powers.moments import EVENTS, GROUPS, USED, When
from characters.rules.powers.power import (
    Mechanic,
    Power,
    bears_on_rolls,
    is_secret,
    lasting_of,
    parts_in,
)
from characters.rules.powers.terms import UntilBearer, UntilSourceFalls
from characters.rules.sheet import Build
from characters.rules.sources import Hold, MechanicSource

_DERIVED = (Number.AC, Number.TO_HIT, Number.DAMAGE)


@dataclass(frozen=True, slots=True)
class HeldPower:
    power: Power
    name: str
    # Its uses are counted under these: a mark of whatever holds it, and its place there.
    origin: str = ""
    index: int = 0
    thing: Key = ""
    weapon: bool = False  # it bears on the blows of `thing`, and on no others of its owner's
    source: Who | None = None  # of the effect that holds it
    weighed: tuple[Mechanic, ...] = ()
    true_name: str = ""  # of a secret power, for the GM

    @property
    def mark(self) -> str:
        return f"{self.origin}:{self.index}"

    @property
    def key(self) -> str:
        """Names it on its sheet, and tells nothing of it."""
        return f"{self.thing}{self.origin}-{self.index}"


@dataclass(frozen=True, slots=True)
class HeldPowers:
    every: tuple[HeldPower, ...] = ()
    steady: tuple[HeldPower, ...] = ()
    weighed: tuple[HeldPower, ...] = ()
    # Every moment that a power answers or an effect ends at, with those powers.
    answers: Mapping[When, tuple[HeldPower, ...]] = field(default_factory=dict)
    counts_blows: bool = False
    # Whether `settle` must look at the sheet even when nothing has happened to it.
    watched: bool = False

    @property
    def usable(self) -> list[HeldPower]:
        return [one for one in self.every if one.power.when in USED]


NO_POWERS = HeldPowers()


def origin_mark(name: str, hold: Hold) -> str:
    """An effect often bears the name of the trait that left it, yet its uses are its own."""
    passing = f"{hold}/" if hold in (Hold.EFFECT, Hold.STEADY) else ""
    return f"{crc32((passing + fold(name)).encode()):08x}"


def powers_of(build: Build, sources: Iterable[MechanicSource]) -> HeldPowers:
    every = tuple(one for source in sources for one in held_by(source))
    ends = [end for effect in build.effects for end in effect.ends]
    if not (every or ends or build.steady):
        return NO_POWERS
    steady = tuple(one for one in every if _is_steady(one))
    moments = {one.power.when for one in every} & EVENTS
    moments |= {end.moment for end in ends if isinstance(end, UntilBearer)}
    return HeldPowers(
        every,
        steady,
        tuple(one for one in every if one.weighed and one not in steady),
        {when: tuple(one for one in every if one.power.when is when) for when in moments},
        any(isinstance(clause, c.NthBlow) for one in every for clause in one.power.ifs),
        bool(steady or build.steady) or UntilSourceFalls() in ends,
    )


def held_by(source: MechanicSource) -> Iterator[HeldPower]:
    """Yields a source's powers. A bare mechanic that only a roll can use counts as one."""
    # The secret ones are numbered last, so that a player's copy numbers the others alike.
    for index, mechanic in enumerate(sorted(source.mechanics, key=is_secret)):
        if isinstance(mechanic, Power):
            power = mechanic
        elif waits_for_a_roll(mechanic):
            power = Power(then=(mechanic,))
        else:
            continue
        if source.hold is not Hold.CARRIED or power.when in USED:
            yield HeldPower(
                power,
                _name(power, source),
                origin_mark(source.true_name or source.name, source.hold),
                index,
                source.thing,
                source.hold is Hold.WIELDED,
                source.source,
                tuple(filter(power.is_weighed, power.then)),
                ": ".join(filter(None, (source.name, power.name))) if power.secret else "",
            )


def _name(power: Power, source: MechanicSource) -> str:
    """A secret power points at its thing only by an effect that it leaves, which needs a name."""
    if power.secret and all(map(power.is_weighed, lasting_of(power.then))):
        return UNKNOWN
    return source.name if power.secret or source.veiled else power.name or source.name


def waits_for_a_roll(mechanic: Mechanic) -> bool:
    """Tells whether `derive` cannot count it in."""
    if isinstance(mechanic, ChangeNumber) and mechanic.number in _DERIVED:
        return mechanic.at_level(0) is None
    return bears_on_rolls(mechanic) and not isinstance(mechanic, Resistance)


def can_be_steady(power: Power) -> bool:
    """Tells whether its *if* can be judged between rolls, so that it simply holds or does not."""
    aura = power.whom in GROUPS
    return (
        power.when is When.ALWAYS
        and not power.limits
        and all(isinstance(one, c.OfSomeone) for one in power.ifs)
        and (aura or not any(map(c.is_of_the_other, power.ifs)))
    )


def _is_steady(held: HeldPower) -> bool:
    """A bonus is left for the roll if a tick, a weapon or the roll itself may decide it."""
    power = held.power
    if not can_be_steady(power):
        return False
    if power.whom in GROUPS or len(held.weighed) < len(power.then):
        return True
    ticked = any(isinstance(part, c.Circumstance) for part in parts_in(power.ifs))
    return not (ticked or held.weapon or power.secret or all(map(waits_for_a_roll, power.then)))
