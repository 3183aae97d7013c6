"""A power, the other mechanics that hold mechanics, and the one list of them all."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, fields, is_dataclass, replace
from typing import Annotated, Any, Literal, TypeAlias, TypeVar

from pydantic import Field

from campaigns.rules.dice import Dice
from campaigns.rules.names import Name, OptionalName
from campaigns.rules.refusals import BadValue, gettext_noop
from characters.rules import mechanics as m
from characters.rules.durations import UNTIL_REMOVED, Duration
from characters.rules.powers import results as r
from characters.rules.powers.clauses import Clause
from characters.rules.powers.moments import MY_BLOW, THEIR_BLOW, When, Whom
from characters.rules.powers.terms import ONE, Escape, Expense, Lasts, Limit, Timing

T = TypeVar("T")

MAX_MECHANICS = 30
MAX_PARTS = 40
MAX_DEPTH = 3
MAX_SUMMONED = 12

_GONE = object()


@dataclass(frozen=True, slots=True)
class Power:
    """Reads as one sentence. With no `name` it goes by that of whatever holds it."""

    when: When = When.ALWAYS
    then: "Mechanics" = ()
    ifs: tuple[Clause, ...] = ()
    whom: Whom = Whom.ME
    unless: tuple[Escape, ...] = ()
    timing: tuple[Timing, ...] = ()
    limits: tuple[Limit, ...] = ()
    name: OptionalName = ""
    secret: bool = False  # from players, until the GM reveals it
    kind: Literal["power"] = "power"

    def __post_init__(self) -> None:
        _check_size(self)

    @property
    def lasts(self) -> Lasts | None:
        return first(self.timing, Lasts)

    @property
    def costs(self) -> bool:
        """Tells whether using it spends anything."""
        return any(isinstance(limit, Expense) for limit in self.limits)

    def is_weighed(self, mechanic: "Mechanic") -> bool:
        """Tells whether the mechanic changes the roll or blow at hand, and leaves no effect."""
        if isinstance(mechanic, r.RollAgain):
            return self.when in (When.ALWAYS, When.FAIL)
        if self.when is When.ALWAYS:
            return bears_on_rolls(mechanic)
        if self.when in MY_BLOW:
            return isinstance(mechanic, r.OfMyBlow) or (
                not self.timing and self.whom is Whom.ME and _is_my_edge(mechanic, self.when)
            )
        if self.when in THEIR_BLOW:
            passing = isinstance(mechanic, r.Withstands) and not self.timing
            return passing or isinstance(mechanic, r.OfTheirBlow)
        return False

    @property
    def lasting(self) -> "tuple[Mechanic, ...]":
        """Returns the mechanics that it leaves as an effect."""
        return lasting_of(one for one in self.then if not self.is_weighed(one))


@dataclass(frozen=True, slots=True)
class Summon:
    """Its attacks are the natural attacks among its mechanics."""

    name: Name
    hp: Annotated[int, Field(ge=1, le=9999)] = 8
    ac: m.Bonus = 12
    dice: Dice = ONE  # how many
    mechanics: "Mechanics" = ()
    attacks_per_round: r.Blows = 1
    scale: m.Scale | None = None
    kind: Literal["summon"] = "summon"

    def __post_init__(self) -> None:
        if self.dice.max > MAX_SUMMONED:
            sentence = gettext_noop("A power summons at most %(most)s creatures at once.")
            raise BadValue(sentence, most=MAX_SUMMONED)
        _check_size(self)


@dataclass(frozen=True, slots=True)
class TakeForm:
    """Gives a creature's AC, natural attacks and powers in place of gear."""

    name: Name
    ac: m.Bonus = 12
    mechanics: "Mechanics" = ()
    attacks_per_round: r.Blows = 1
    kind: Literal["form"] = "form"

    def __post_init__(self) -> None:
        _check_size(self)


@dataclass(frozen=True, slots=True)
class Way:
    """One option of a dilemma that a power offers."""

    name: Name
    mechanics: "Mechanics" = ()
    duration: Duration = UNTIL_REMOVED


@dataclass(frozen=True, slots=True)
class OfferDilemma:
    ways: Annotated[tuple[Way, ...], Field(min_length=2, max_length=4)]
    kind: Literal["dilemma"] = "dilemma"

    def __post_init__(self) -> None:
        _check_size(self)


Mechanic: TypeAlias = Annotated[
    m.Plain | r.Standing | r.Happening | r.OfMyBlow | r.OfTheirBlow | r.Withstands | r.RollTwice
    | r.RollAgain | Power | Summon | TakeForm | OfferDilemma,
    Field(discriminator="kind"),
]  # fmt: skip
Mechanics: TypeAlias = Annotated[tuple[Mechanic, ...], Field(max_length=MAX_MECHANICS)]

_AT_THE_ROLL = (
    m.Number.AC, m.Number.TO_HIT, m.Number.DAMAGE, m.Number.CHECKS, m.Number.ATTACKS_ON_ME,
)  # fmt: skip


def first(parts: Iterable[object], kind: type[T]) -> T | None:
    return next((part for part in parts if isinstance(part, kind)), None)


def happens_once(mechanic: Mechanic) -> bool:
    """Tells whether it is done as it is applied. Every other mechanic lasts."""
    if isinstance(mechanic, m.Harm | m.Heal):
        return not mechanic.each_round
    if isinstance(mechanic, Power):
        return mechanic.when is When.AT_ONCE
    return isinstance(mechanic, r.Happening | Summon | OfferDilemma)


def recurs(mechanic: Mechanic) -> bool:
    return isinstance(mechanic, m.Harm | m.Heal) and mechanic.each_round


def bears_on_rolls(mechanic: Mechanic) -> bool:
    if isinstance(mechanic, m.ChangeNumber):
        return mechanic.number in _AT_THE_ROLL
    return isinstance(
        mechanic,
        r.OfMyBlow | r.OfTheirBlow | r.Withstands | r.RollTwice | r.RollAgain | m.Resistance,
    )


def lasting_of(mechanics: Iterable[Mechanic]) -> tuple[Mechanic, ...]:
    """Returns what becomes an effect. Beside something that happens, tags alone are its tags."""
    given = tuple(mechanics)
    lasting = tuple(one for one in given if not happens_once(one))
    only_tags = len(lasting) < len(given) and all(isinstance(one, r.Tag) for one in lasting)
    return () if only_tags else lasting


def needs_duration(mechanics: Iterable[Mechanic]) -> bool:
    """Tells whether a spell, potion or condition leaves anything that takes its duration."""
    given = tuple(mechanics)
    untimed = (one for one in given if isinstance(one, Power) and not one.lasts)
    return bool(lasting_of(given) or first(given, Summon)) or any(
        needs_duration(power.then) for power in untimed
    )


def parts_in(value: object) -> Iterator[object]:
    """Yields a value and every frozen value inside it."""
    if isinstance(value, tuple):
        for part in value:
            yield from parts_in(part)
    elif is_dataclass(value) and not isinstance(value, Dice):
        yield value
        for field in fields(value):
            yield from parts_in(getattr(value, field.name))


def spends_chosen_mana(mechanics: Iterable[Mechanic]) -> bool:
    parts = parts_in(tuple(mechanics))
    return any(isinstance(part, m.Scale) and part.measure is m.Measure.MANA for part in parts)


def is_hostile(mechanics: Iterable[Mechanic]) -> bool:
    """Tells whether they harm or hinder whoever they are put on, and so are meant for foes."""
    for one in mechanics:
        if isinstance(one, m.Harm | r.Cannot | r.Flees | r.StruckDown | r.Taunted | r.Turned):
            return True
        if isinstance(one, m.ChangeStat | m.ChangeNumber) and one.by < 0:
            return getattr(one, "number", None) is not m.Number.ATTACKS_ON_ME
        if isinstance(one, Power) and one.when is When.AT_ONCE and one.whom is not Whom.ME:
            return is_hostile(one.then)
    return False


def is_secret(part: object) -> bool:
    return isinstance(part, Power) and part.secret


def without_secrets(value: T) -> T:
    """Returns any frozen value, less the secret powers within it."""
    return with_powers_changed(value, lambda power: None if power.secret else power)


def with_powers_changed(value: T, change: Callable[[Power], Power | None]) -> T:
    """Returns any frozen value with each power inside it changed, or left out for None."""
    plain: Any = value
    if isinstance(plain, tuple):
        parts = ((change(part) or _GONE) if isinstance(part, Power) else part for part in plain)
        kept = tuple(with_powers_changed(part, change) for part in parts if part is not _GONE)
        plain = plain if kept == plain else kept
    elif first(parts_in(plain), Power):
        old = {field.name: getattr(plain, field.name) for field in fields(plain)}
        new = {name: with_powers_changed(part, change) for name, part in old.items()}
        plain = plain if new == old else replace(plain, **new)
    changed: T = plain
    return changed


def _is_my_edge(mechanic: Mechanic, when: When) -> bool:
    """Tells whether it is a bonus that, with no *for*, can only be meant for this attack."""
    if isinstance(mechanic, m.ChangeNumber):
        to_hit = mechanic.number is m.Number.TO_HIT and when is When.ATTACK
        return to_hit or mechanic.number is m.Number.DAMAGE
    twice = isinstance(mechanic, r.RollTwice) and mechanic.rolls is r.Rolls.ATTACKS
    return twice and when is When.ATTACK


def _check_size(holder: object) -> None:
    if sum(hasattr(part, "kind") for part in parts_in(holder)) > MAX_PARTS + 1:
        raise BadValue(gettext_noop("A power has at most %(most)s parts."), most=MAX_PARTS)
    if _depth(holder) > MAX_DEPTH:
        sentence = gettext_noop("Powers, forms and summons go at most %(most)s deep in each other.")
        raise BadValue(sentence, most=MAX_DEPTH)


def _depth(value: object) -> int:
    match value:
        case Power(then=inner) | Summon(mechanics=inner) | TakeForm(mechanics=inner):
            return 1 + max(map(_depth, inner), default=0)
        case OfferDilemma(ways):
            return 1 + max((_depth(one) for way in ways for one in way.mechanics), default=0)
    return 0
