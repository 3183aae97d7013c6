"""A spell, power or potion taken apart by whom each part reaches."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import inf

from characters.rules.applying import tags_among
from characters.rules.durations import MINUTES_IN, UNTIL_REMOVED, Duration
from characters.rules.mechanics import Harm
from characters.rules.powers import terms as t
from characters.rules.powers.holding import HeldPower
from characters.rules.powers.moments import When, Whom
from characters.rules.powers.power import Mechanics, Power, Summon, first
from characters.rules.powers.results import Turned
from characters.rules.powers.tags import MAGIC
from characters.rules.sheet import SheetValue
from characters.rules.stats import Stat

# A lasting effect seldom runs its whole course before the fight is decided.
ROUNDS_THAT_COUNT = 3
ROUNDS_TO_SHAKE_OFF = 2
# The victors wait this long for the fallen to rise, or for the turned to turn back.
ROUNDS_TO_WAIT = 10
# In HP, so that of two spells that would do the job the cheaper is cast.
WORTH_OF_MANA = 0.3


@dataclass(frozen=True, slots=True, eq=False)
class Part:
    """Mechanics that reach the same fighters. `Whom.CHOSEN` stands for the gambit's targets."""

    name: str
    whom: Whom
    mechanics: Mechanics
    gates: tuple[Power, ...]  # the powers whose *if* and *unless* it must get past
    tags: frozenset[str]
    rounds: float
    postpones: bool  # its bearer cannot be struck while it lasts, and will fight on afterwards
    few: int
    levels: float | None  # the mean sum of levels that it reaches


@dataclass(frozen=True, slots=True, eq=False)
class Gambit:
    """`odds` gives the chance, by owner and target, of a roll that no power in it asks for."""

    parts: tuple[Part, ...]
    most: int  # targets to choose
    harms: bool
    mana: int = 0
    held: HeldPower | None = None
    spell: bool = False
    save: Stat | None = None
    odds: Callable[[SheetValue, SheetValue], float] | None = None


def gambit_of(
    name: str,
    mechanics: Mechanics,
    duration: Duration,
    *,
    most: int,
    mana: int = 0,
    spell: bool = False,
    save: Stat | None = None,
    odds: Callable[[SheetValue, SheetValue], float] | None = None,
) -> Gambit:
    """Returns the gambit of a spell or a potion. With no target to choose it is its owner's."""
    tags = frozenset({MAGIC} if spell else ())
    whom = Whom.CHOSEN if most else Whom.ME
    parts = tuple(_parts(name, whom, mechanics, (), tags, _rounds(duration)))
    return Gambit(parts, most, _harms(parts), mana, None, spell, save, odds)


def gambit_of_power(held: HeldPower, name: str, *, most: int, mana: int = 0) -> Gambit:
    power = held.power
    then = tuple(one for one in power.then if not power.is_weighed(one))
    whom = Whom.CHOSEN if power.whom is Whom.OTHER else power.whom
    parts = tuple(_parts(name, whom, then, (power,), frozenset(), _rounds(UNTIL_REMOVED)))
    return Gambit(parts, most, _harms(parts), mana, held)


def amounts_of_mana(least: int, most: int) -> list[int]:
    """Returns the amounts worth weighing: each at first, and then ever further apart."""
    amounts = []
    while least < most:
        amounts.append(least)
        least += max(1, least // 2)
    return [*amounts, most] if amounts or least == most else []


def _rounds(duration: Duration) -> float:
    return duration.minutes or inf


def _harms(parts: tuple[Part, ...]) -> bool:
    return any(first(part.mechanics, Harm) for part in parts if part.whom is Whom.CHOSEN)


def _parts(
    name: str,
    whom: Whom,
    mechanics: Mechanics,
    gates: tuple[Power, ...],
    tags: frozenset[str],
    rounds: float,
) -> Iterator[Part]:
    tags |= tags_among(mechanics)
    power = gates[-1] if gates else Power()
    if lasts := power.lasts:
        timed = lasts.span in MINUTES_IN and not lasts.scale
        minutes = lasts.dice.mean * MINUTES_IN[lasts.span] if timed else inf
        rounds = max(1, minutes)
    inner = [one for one in mechanics if isinstance(one, Power) and one.when is When.AT_ONCE]
    called = tuple(one for one in mechanics if isinstance(one, Summon))
    if own := tuple(one for one in mechanics if one not in inner and one not in called):
        limits = tuple(limit for gate in gates for limit in gate.limits)
        few, levels = first(limits, t.FewTargets), first(limits, t.LevelSum)
        lasting = min(rounds, ROUNDS_TO_SHAKE_OFF) if first(power.timing, t.ShakeOff) else rounds
        turns_back = lasting <= ROUNDS_TO_WAIT and Turned() in own
        yield Part(
            name,
            whom,
            own,
            gates,
            tags,
            min(lasting, ROUNDS_THAT_COUNT),
            turns_back or t.UntilBearer() in power.timing,
            few.targets if few else t.MAX_TARGETS,
            levels.dice.mean if levels else None,
        )
    if called:
        mine = gates if whom is Whom.ME else ()
        stay = min(rounds, ROUNDS_THAT_COUNT)
        yield Part(name, Whom.ME, called, mine, frozenset(), stay, False, 1, None)
    for one in inner:
        same = one.whom is Whom.OTHER or one.whom is whom
        yield from _parts(
            one.name or name,
            whom if same else one.whom,
            one.then,
            (*gates, one) if same else (one,),
            tags,
            rounds,
        )
