"""What the library says of traits, races, professions, skills, things and conditions.

Specs name a skill by its name, which matches whatever its case, spacing or е/ё.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from pydantic import Field

from campaigns.rules.dice import Dice
from campaigns.rules.names import Key, Name, OptionalName, Text
from characters.rules.durations import UNTIL_REMOVED, Duration
from characters.rules.mechanics import (
    Bonus,
    ChangeStat,
    DamageType,
    Heal,
    SkillValue,
    Words,
)
from characters.rules.powers.moments import GROUPS, When
from characters.rules.powers.power import Mechanics, Power, is_hostile, is_secret
from characters.rules.powers.results import Remind, Tag
from characters.rules.powers.tags import LIGHT, tag_keys
from characters.rules.stats import Stat

MAX_COINS = 1_000_000_000
MAX_PRICE = 20  # points of one stat

Coins = Annotated[int, Field(ge=0, le=MAX_COINS)]
CoinsMoved = Annotated[int, Field(ge=-MAX_COINS, le=MAX_COINS)]
Rounds = Annotated[int, Field(ge=1, le=100)]
Price = Annotated[tuple[ChangeStat, ...], Field(max_length=len(Stat))]
"""A price is the stat points gained (above 0) or paid (below 0)."""


@dataclass(frozen=True, slots=True)
class TraitSpec:
    name: Name
    description: Text = ""
    mechanics: Mechanics = ()
    price: Price = ()


@dataclass(frozen=True, slots=True)
class RaceSpec:
    """A race is priced as a whole: the prices of its traits do not count."""

    name: Name
    description: Text = ""
    traits: Annotated[tuple[TraitSpec, ...], Field(max_length=20)] = ()
    price: Price = ()


@dataclass(frozen=True, slots=True)
class StartingSkill:
    name: Name
    value: SkillValue = 3


@dataclass(frozen=True, slots=True)
class ProfessionSpec:
    name: Name
    description: Text = ""
    skills: Annotated[tuple[StartingSkill, ...], Field(max_length=30)] = ()
    all_weapons: SkillValue = 0
    casts: bool = False
    spell_groups: tuple[Name, ...] = ()
    schools: tuple[Key, ...] = ()
    kit: tuple[Key, ...] = ()
    # One of `skills`. Its inventor gets it, and whoever takes the profession later is offered it.
    specialty: OptionalName = ""

    @property
    def has_skills(self) -> bool:
        """Tells whether there is a specialty to choose."""
        return bool(self.skills or self.all_weapons)


class SkillKind(StrEnum):
    GENERAL = "general"
    WEAPON = "weapon"
    DEFENCE = "defence"


@dataclass(frozen=True, slots=True)
class Perk:
    """Mechanics that a skill gives from a stated value up."""

    from_value: SkillValue
    mechanics: Mechanics


@dataclass(frozen=True, slots=True)
class SkillSpec:
    name: Name
    description: Text = ""
    kind: SkillKind = SkillKind.GENERAL
    stat: Stat | None = None
    perks: Annotated[tuple[Perk, ...], Field(max_length=10)] = ()


@dataclass(frozen=True, slots=True)
class ConditionSpec:
    """Named mechanics with a duration, ready to be put on someone."""

    name: Name
    description: Text = ""
    mechanics: Mechanics = ()
    duration: Duration = UNTIL_REMOVED


class ThingKind(StrEnum):
    WEAPON = "weapon"
    ARMOUR = "armour"
    SHIELD = "shield"
    OTHER = "other"


@dataclass(frozen=True, slots=True)
class ThingSpec:
    name: Name
    description: Text = ""
    kind: ThingKind = ThingKind.OTHER
    price: Coins = 0
    mechanics: Mechanics = ()
    # Weapons. With `rounds` above 1 the attack lasts.
    damage: Dice | None = None
    damage_type: DamageType = DamageType.PHYSICAL
    skill: OptionalName = ""
    rounds: Rounds = 1
    ignores_strength: bool = False
    # Body armour's whole AC, or a shield's bonus. Always ascending.
    ac: Bonus = 0
    # Potions and scrolls: the mechanics start when it is used up, and last for `duration`.
    consumable: bool = False
    duration: Duration = UNTIL_REMOVED

    def __post_init__(self) -> None:
        if self.kind is ThingKind.WEAPON and self.damage is None:
            raise ValueError("a weapon needs its damage")

    @property
    def is_plain(self) -> bool:
        """Tells whether it lacks damage, AC and mechanics, and so needs no approval."""
        return self.kind is ThingKind.OTHER and not self.mechanics

    @property
    def only_heals(self) -> bool:
        return bool(self.mechanics) and all(isinstance(one, Heal) for one in self.mechanics)

    @property
    def _known_deeds(self) -> Mechanics:
        told = (one for one in self.mechanics if not isinstance(one, Tag | Words | Remind))
        return tuple(one for one in told if not is_secret(one))

    @property
    def is_for_foes(self) -> bool:
        """Tells whether all that it is known to do is bad for the one whom it is used on."""
        known = self._known_deeds
        aimed = (not (isinstance(one, Power) and one.whom in GROUPS) for one in known)
        return bool(known) and all(aimed) and all(is_hostile([one]) for one in known)

    @property
    def bursts(self) -> "tuple[Power, ...]":
        """Returns its powers, if all that it is known to do reaches a group, whoever is chosen."""
        known = self._known_deeds
        powers = tuple(one for one in known if isinstance(one, Power) and one.whom in GROUPS)
        at_once = all(one.when is When.AT_ONCE for one in powers)
        return powers if at_once and len(powers) == len(known) else ()

    @property
    def is_lit(self) -> bool:
        """Tells whether using it up is lighting it, as with a torch."""
        tags = tag_keys(one.tag for one in self.mechanics if isinstance(one, Tag))
        return self.consumable and LIGHT in tags


@dataclass(frozen=True, slots=True)
class Attack:
    """One way to hit: a creature's teeth as listed, or what a weapon in hand comes to."""

    name: Name
    damage: Dice
    bonus: Bonus = 0
    count: Annotated[int, Field(ge=1, le=20)] = 1
    damage_type: DamageType = DamageType.PHYSICAL
    rounds: Rounds = 1
    skill: OptionalName = ""
    ignores_strength: bool = False
    # A breath and the like: several targets, who may get a check of `save` for half.
    area: bool = False
    save: Stat | None = None
    inflicts: ConditionSpec | None = None
