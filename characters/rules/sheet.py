"""The one frozen sheet that serves characters and creatures alike. It holds base values only."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import Annotated, Any

from pydantic import Field

from campaigns.rules.facts import Who
from campaigns.rules.names import Key, fold
from characters.rules.effects import Effect, Steady
from characters.rules.mechanics import Bonus, SkillValue
from characters.rules.powers.power import Mechanics
from characters.rules.specs import (
    Attack,
    ProfessionSpec,
    RaceSpec,
    SkillSpec,
    ThingSpec,
    TraitSpec,
)
from characters.rules.stats import Stats

MAX_QUANTITY = 9999
MAX_POINTS = 1_000_000
HP_A_LEVEL = 5
MAX_XP = 1_000_000_000

Quantity = Annotated[int, Field(ge=1, le=MAX_QUANTITY)]
InStock = Annotated[int, Field(ge=0, le=MAX_QUANTITY)]
LEAST_MORALE, MOST_MORALE = 2, 12
Morale = Annotated[int, Field(ge=LEAST_MORALE, le=MOST_MORALE)]
Xp = Annotated[int, Field(ge=0, le=MAX_XP)]

Tally = tuple[tuple[str, int], ...]
"""A tally holds counts by name or by key."""


class Side(StrEnum):
    PARTY = "party"
    FOES = "foes"


class Life(StrEnum):
    STANDING = "standing"
    FAINTED = "fainted"
    DEAD = "dead"


@dataclass(frozen=True, slots=True)
class Origin:
    """The library entry that a spec was copied from."""

    key: Key
    revision: int = 1


@dataclass(frozen=True, slots=True)
class Race:
    spec: RaceSpec
    origin: Origin | None = None


@dataclass(frozen=True, slots=True)
class Trait:
    spec: TraitSpec
    origin: Origin | None = None


@dataclass(frozen=True, slots=True)
class Profession:
    spec: ProfessionSpec
    origin: Origin | None = None


@dataclass(frozen=True, slots=True)
class Skill:
    """A skill on a sheet. `value` is what was learnt; granted floors and bonuses are derived."""

    spec: SkillSpec
    value: SkillValue = 1
    origin: Origin | None = None


@dataclass(frozen=True, slots=True)
class Thing:
    """A stack of like things. Its key names it on this sheet. A wielded weapon is `worn`."""

    key: Key
    spec: ThingSpec
    quantity: Quantity = 1
    worn: bool = False
    origin: Origin | None = None
    spent: Tally = ()  # by its powers; it goes wherever the thing goes


@dataclass(frozen=True, slots=True)
class Listing:
    """A creature as the bestiary lists it. Its AC, to-hit and damage are final for `stats`."""

    ac: Bonus
    worth: Xp = 0
    attacks: tuple[Attack, ...] = ()
    attacks_per_round: Annotated[int, Field(ge=1, le=20)] = 1
    mechanics: Mechanics = ()
    stats: Stats = Stats()  # noqa: RUF009 (frozen)
    origin: Origin | None = None
    spells: tuple[Key, ...] = ()
    morale: Morale | None = None
    emblem: str = ""  # empty for the one that its name or tags suggest


@dataclass(frozen=True)
class Build:
    """The part of a sheet that its numbers derive from. It seldom changes, so it caches them."""

    stats: Stats = Stats()  # noqa: RUF009 (frozen)
    base_hp: int = 10
    base_mana: int = 0
    level: int = 0
    race: Race | None = None
    traits: tuple[Trait, ...] = ()
    profession: Profession | None = None
    specialty: str = ""
    skills: tuple[Skill, ...] = ()
    things: tuple[Thing, ...] = ()
    effects: tuple[Effect, ...] = ()
    listing: Listing | None = None
    steady: tuple[Steady, ...] = ()

    @cached_property
    def memo(self) -> list[Any]:
        """Holds the house rules that `derive` last saw, and its result."""
        return [None, None]

    @property
    def rank(self) -> int:
        """Returns the level that powers go by. A creature's is its hit dice, or follows from HP."""
        return self.level or (-(-self.base_hp // HP_A_LEVEL) if self.listing else 0)

    def skill(self, name: str) -> Skill | None:
        folded = fold(name)
        return next((skill for skill in self.skills if fold(skill.spec.name) == folded), None)

    def effect(self, name: str) -> Effect | None:
        folded = fold(name)
        return next((effect for effect in self.effects if fold(effect.name) == folded), None)


def added(tally: Tally, name: str, amount: int) -> Tally:
    counts = dict(tally)
    counts[name] = counts.get(name, 0) + amount
    if counts[name] <= 0:
        del counts[name]
    return tuple(counts.items())


@dataclass(frozen=True, slots=True)
class SheetValue:
    who: Who
    build: Build
    hp: int
    mana: int = 0
    xp: int = 0
    side: Side = Side.PARTY
    # Stored, so that a change of `death_below` revives nobody.
    dead: bool = False
    coins: int = 0
    # By folded skill name: uses since it last grew.
    uses: Tally = ()
    # All the damage ever taken, across fights and healing, so that worth is paid out once.
    damage_taken: int = 0
    # By attacker's key: shares of this sheet's worth that are paid if it falls.
    claims: Tally = ()
    # XP earned from foes whose numbers are hidden. It joins `xp` when the fight ends.
    held_xp: int = 0
    # Folded names of the skills and spells that have had their merit since the last rest.
    merited: tuple[str, ...] = ()
    temp_hp: int = 0
    # The uses, charges, counters and switches of its powers, but for those of its things.
    spent: Tally = ()
    summoner: Key = ""

    @property
    def key(self) -> Key:
        return self.who.key

    @property
    def name(self) -> str:
        return self.who.name

    @property
    def is_creature(self) -> bool:
        return self.build.listing is not None

    @property
    def is_summoned(self) -> bool:
        """Tells whether it is here only for as long as an effect binds it."""
        return any(effect.binds for effect in self.build.effects)

    @property
    def is_companion(self) -> bool:
        return bool(self.summoner) and not self.is_summoned

    @property
    def standing(self) -> bool:
        return self.hp > 0 and not self.dead

    @property
    def life(self) -> Life:
        if self.dead:
            return Life.DEAD
        return Life.STANDING if self.hp > 0 else Life.FAINTED

    def uses_of(self, skill: str) -> int:
        return dict(self.uses).get(fold(skill), 0)

    def but(
        self,
        *,
        build: Build | None = None,
        hp: int | None = None,
        mana: int | None = None,
        xp: int | None = None,
        dead: bool | None = None,
        coins: int | None = None,
        uses: Tally | None = None,
        damage_taken: int | None = None,
        claims: Tally | None = None,
        held_xp: int | None = None,
        merited: tuple[str, ...] | None = None,
        temp_hp: int | None = None,
        spent: Tally | None = None,
    ) -> "SheetValue":
        """Returns a changed copy. It is spelt out, as `replace` is too slow for the forecast."""
        return SheetValue(
            self.who,
            self.build if build is None else build,
            self.hp if hp is None else hp,
            self.mana if mana is None else mana,
            self.xp if xp is None else xp,
            self.side,
            self.dead if dead is None else dead,
            self.coins if coins is None else coins,
            self.uses if uses is None else uses,
            self.damage_taken if damage_taken is None else damage_taken,
            self.claims if claims is None else claims,
            self.held_xp if held_xp is None else held_xp,
            self.merited if merited is None else merited,
            self.temp_hp if temp_hp is None else temp_hp,
            self.spent if spent is None else spent,
            self.summoner,
        )

    def rebuilt(self, **changes: Any) -> "SheetValue":
        """Returns a copy with these fields of its build changed."""
        return self.but(build=replace(self.build, **changes))


def creature(
    who: Who, listing: Listing, *, hp: int, mana: int = 0, level: int = 0, side: Side = Side.FOES
) -> SheetValue:
    """Returns a fresh sheet for a creature of the bestiary."""
    build = Build(stats=listing.stats, base_hp=hp, base_mana=mana, level=level, listing=listing)
    return SheetValue(who, build, hp=hp, mana=mana, side=side)
