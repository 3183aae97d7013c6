"""The plain mechanics, which simply hold or happen. `powers.power` has the whole list."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from campaigns.rules.dice import Dice
from campaigns.rules.names import Name, OptionalName, Text
from characters.rules.stats import Stat

MAX_SKILL = 99
MAX_SCALED = 999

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
    CHECKS = "checks"
    TURN_ORDER = "turn_order"
    ATTACKS_ON_ME = "attacks_on_me"


# A creature's listing gives these outright, so no change among its own mechanics moves them.
LISTED_NUMBERS = (Number.AC, Number.TO_HIT, Number.DAMAGE, Number.MAX_HP, Number.MAX_MANA)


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


class Measure(StrEnum):
    MY_LEVEL = "my_level"
    OTHER_LEVEL = "other_level"
    MODIFIER = "modifier"
    MANA = "mana"
    COUNTER = "counter"
    DAMAGE = "damage"
    HALF_DAMAGE = "half_damage"


@dataclass(frozen=True, slots=True)
class Scale:
    """What is added to a number or to dice, or multiplies them. `cap` limits the measure."""

    measure: Measure
    times: bool = False
    stat: Stat = Stat.STR
    counter: OptionalName = ""
    cap: Annotated[int, Field(ge=1, le=999)] | None = None

    def of(self, base: int, measure: int, most: int = MAX_SCALED) -> int:
        measure = min(measure, self.cap or measure)
        return max(-most, min(most, base * measure if self.times else base + measure))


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
    scale: Scale | None = None
    kind: Literal["number"] = "number"

    def at_level(self, level: int) -> int | None:
        """Returns the change for a holder of this level, or None if it depends on anything else."""
        if self.scale is None:
            return self.by
        if self.scale.measure is Measure.MY_LEVEL:
            return self.scale.of(self.by, max(int(self.scale.times), level))
        return None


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
    scale: Scale | None = None
    kind: Literal["harm"] = "harm"


@dataclass(frozen=True, slots=True)
class Heal:
    dice: Dice
    each_round: bool = False
    scale: Scale | None = None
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


Plain: TypeAlias = (
    ChangeStat | ChangeNumber | ChangeSkill | GrantSkill | Resistance | Ability | ExtraAttacks
    | Harm | Heal | MixUp | Emotion | MindControl | Words
)  # fmt: skip
