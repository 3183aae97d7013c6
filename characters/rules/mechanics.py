"""The one list of mechanics that traits, things, skills, spells and conditions draw on."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from campaigns.rules.dice import Dice
from campaigns.rules.names import Name, Text
from characters.rules.stats import Stat

MAX_MECHANICS = 30
MAX_SKILL = 99

Bonus = Annotated[int, Field(ge=-999, le=999)]
SkillValue = Annotated[int, Field(ge=0, le=MAX_SKILL)]


class DamageType(StrEnum):
    PHYSICAL = "physical"
    FIRE = "fire"
    COLD = "cold"
    LIGHTNING = "lightning"
    ACID = "acid"
    POISON = "poison"
    WATER = "water"
    HOLY = "holy"
    MIND = "mind"
    MAGIC = "magic"


class Number(StrEnum):
    """The numbers, other than stats and skills, that a mechanic can change."""

    AC = "ac"
    TO_HIT = "to_hit"
    DAMAGE = "damage"
    MAX_HP = "max_hp"
    MAX_MANA = "max_mana"


class Degree(StrEnum):
    RESISTS = "resists"
    IMMUNE = "immune"
    VULNERABLE = "vulnerable"


@dataclass(frozen=True, slots=True)
class Chance:
    """Comes up when a die of `out_of` sides shows `times` or less."""

    times: Annotated[int, Field(ge=1, le=100)]
    out_of: Annotated[int, Field(ge=2, le=100)]

    def __post_init__(self) -> None:
        if self.times > self.out_of:
            raise ValueError("a chance of N in M needs N to be at most M")

    @property
    def die(self) -> Dice:
        return Dice.parse(f"d{self.out_of}")

    @property
    def odds(self) -> float:
        return self.times / self.out_of


@dataclass(frozen=True, slots=True)
class ChangeStat:
    stat: Stat
    by: Bonus
    kind: Literal["stat"] = "stat"


@dataclass(frozen=True, slots=True)
class ChangeNumber:
    """A change to a number. AC is always ascending here, however the campaign shows it."""

    number: Number
    by: Bonus
    kind: Literal["number"] = "number"


@dataclass(frozen=True, slots=True)
class ChangeSkill:
    skill: Name
    by: Bonus
    kind: Literal["skill"] = "skill"


@dataclass(frozen=True, slots=True)
class GrantSkill:
    """Makes a skill at least this good, whatever has been learnt."""

    skill: Name
    value: SkillValue
    kind: Literal["grant_skill"] = "grant_skill"


@dataclass(frozen=True, slots=True)
class Resistance:
    damage_type: DamageType
    degree: Degree = Degree.RESISTS
    kind: Literal["resistance"] = "resistance"


@dataclass(frozen=True, slots=True)
class Ability:
    """Something that its holder may try at will, with a fixed chance."""

    name: Name
    chance: Chance
    kind: Literal["ability"] = "ability"


@dataclass(frozen=True, slots=True)
class ExtraAttacks:
    count: Annotated[int, Field(ge=1, le=10)] = 1
    kind: Literal["extra_attacks"] = "extra_attacks"


@dataclass(frozen=True, slots=True)
class Harm:
    dice: Dice
    damage_type: DamageType = DamageType.PHYSICAL
    each_round: bool = False
    kind: Literal["harm"] = "harm"


@dataclass(frozen=True, slots=True)
class Heal:
    dice: Dice
    each_round: bool = False
    kind: Literal["heal"] = "heal"


@dataclass(frozen=True, slots=True)
class MixUp:
    chance: Chance
    kind: Literal["mix_up"] = "mix_up"


@dataclass(frozen=True, slots=True)
class Emotion:
    emotion: Name
    kind: Literal["emotion"] = "emotion"


@dataclass(frozen=True, slots=True)
class MindControl:
    kind: Literal["mind_control"] = "mind_control"


@dataclass(frozen=True, slots=True)
class Words:
    text: Text
    kind: Literal["words"] = "words"


Mechanic: TypeAlias = Annotated[
    ChangeStat
    | ChangeNumber
    | ChangeSkill
    | GrantSkill
    | Resistance
    | Ability
    | ExtraAttacks
    | Harm
    | Heal
    | MixUp
    | Emotion
    | MindControl
    | Words,
    Field(discriminator="kind"),
]
Mechanics: TypeAlias = Annotated[tuple[Mechanic, ...], Field(max_length=MAX_MECHANICS)]


def happens_once(mechanic: Mechanic) -> bool:
    """Tells whether it is damage or healing at once. Every other mechanic lasts."""
    return isinstance(mechanic, Harm | Heal) and not mechanic.each_round


def recurs(mechanic: Mechanic) -> bool:
    return isinstance(mechanic, Harm | Heal) and mechanic.each_round
