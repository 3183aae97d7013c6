"""The mechanics that came with powers. Like the plain ones, any entry may hold them directly."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from campaigns.rules.dice import Dice
from campaigns.rules.names import Name, Text
from characters.rules.mechanics import Bonus, DamageType, Degree, Scale
from characters.rules.powers.terms import ONE, Count

D4, D6 = Dice.parse("1d4"), Dice.parse("1d6")


class Ban(StrEnum):
    ACT = "act"
    ATTACK = "attack"
    CAST = "cast"
    BE_HEALED = "be_healed"


class Rolls(StrEnum):
    ATTACKS = "attacks"
    CHECKS = "checks"
    ATTACKS_ON_ME = "attacks_on_me"


class Fate(StrEnum):
    FALLS = "falls"
    DIES = "dies"


class Shifting(StrEnum):
    GAIN = "gain"
    LOSE = "lose"


@dataclass(frozen=True, slots=True)
class Cannot:
    ban: Ban = Ban.ACT
    kind: Literal["cannot"] = "cannot"


@dataclass(frozen=True, slots=True)
class Taunted:
    kind: Literal["taunted"] = "taunted"


@dataclass(frozen=True, slots=True)
class Turned:
    """A creature fights for the source's side. For a character it is control of the mind."""

    kind: Literal["turned"] = "turned"


@dataclass(frozen=True, slots=True)
class Flees:
    """A creature leaves the fight. For a character it is an induced emotion."""

    kind: Literal["flees"] = "flees"


@dataclass(frozen=True, slots=True)
class FreeAttack:
    """It falls at once on the other, if that is a standing foe. Otherwise it is an extra attack."""

    kind: Literal["free_attack"] = "free_attack"


@dataclass(frozen=True, slots=True)
class RollTwice:
    rolls: Rolls = Rolls.ATTACKS
    worse: bool = False  # for whoever rolls
    kind: Literal["roll_twice"] = "roll_twice"


@dataclass(frozen=True, slots=True)
class RollAgain:
    kind: Literal["roll_again"] = "roll_again"


@dataclass(frozen=True, slots=True)
class ExtraDamage:
    dice: Dice = D6
    scale: Scale | None = None
    kind: Literal["extra_damage"] = "extra_damage"


@dataclass(frozen=True, slots=True)
class LessDamage:
    dice: Dice = ONE
    scale: Scale | None = None
    kind: Literal["less_damage"] = "less_damage"


@dataclass(frozen=True, slots=True)
class Retype:
    damage_type: DamageType = DamageType.FIRE
    kind: Literal["retype"] = "retype"


@dataclass(frozen=True, slots=True)
class TagBlow:
    tag: Name
    kind: Literal["tag_blow"] = "tag_blow"


@dataclass(frozen=True, slots=True)
class Pierces:
    """The blow ignores resistance, though not immunity."""

    kind: Literal["pierces"] = "pierces"


@dataclass(frozen=True, slots=True)
class Deflects:
    kind: Literal["deflects"] = "deflects"


@dataclass(frozen=True, slots=True)
class Withstands:
    """Meets any damage that the power's *if* lets through."""

    degree: Degree = Degree.RESISTS
    kind: Literal["withstands"] = "withstands"


@dataclass(frozen=True, slots=True)
class ImmuneTo:
    tag: Name
    kind: Literal["immune_to"] = "immune_to"


@dataclass(frozen=True, slots=True)
class TempHp:
    dice: Dice = D6
    scale: Scale | None = None
    kind: Literal["temp_hp"] = "temp_hp"


@dataclass(frozen=True, slots=True)
class SetHp:
    dice: Dice = ONE
    scale: Scale | None = None
    kind: Literal["set_hp"] = "set_hp"


@dataclass(frozen=True, slots=True)
class ChangeMana:
    dice: Dice = D4
    how: Shifting = Shifting.GAIN
    scale: Scale | None = None
    kind: Literal["mana"] = "mana"


@dataclass(frozen=True, slots=True)
class StruckDown:
    fate: Fate = Fate.FALLS
    kind: Literal["struck_down"] = "struck_down"


@dataclass(frozen=True, slots=True)
class Rises:
    dice: Dice = ONE
    scale: Scale | None = None
    kind: Literal["rises"] = "rises"


@dataclass(frozen=True, slots=True)
class Tag:
    """Tags a weapon's blows, a spell's or a power's harm and effect, or else its holder."""

    tag: Name
    kind: Literal["tag"] = "tag"


@dataclass(frozen=True, slots=True)
class NaturalAttack:
    name: Name
    dice: Dice = D6
    damage_type: DamageType = DamageType.PHYSICAL
    bonus: Bonus = 0
    kind: Literal["natural_attack"] = "natural_attack"


@dataclass(frozen=True, slots=True)
class Cure:
    """Ends the effects that have this name or this tag."""

    effect: Name
    kind: Literal["cure"] = "cure"


@dataclass(frozen=True, slots=True)
class ChangeCounter:
    """A counter starts at 0, and stays between that and `most`."""

    counter: Name
    dice: Dice = ONE
    how: Shifting = Shifting.GAIN
    most: Count = 10
    scale: Scale | None = None
    kind: Literal["counter"] = "counter"


@dataclass(frozen=True, slots=True)
class ChangeCoins:
    dice: Dice = D6
    how: Shifting = Shifting.GAIN
    scale: Scale | None = None
    kind: Literal["coins"] = "coins"


@dataclass(frozen=True, slots=True)
class Remind:
    text: Text
    kind: Literal["remind"] = "remind"


@dataclass(frozen=True, slots=True)
class RollOnTable:
    """Rolls the table of the world's page that has this name."""

    table: Name
    in_secret: bool = False
    kind: Literal["roll_table"] = "roll_table"


Blows = Annotated[int, Field(ge=1, le=20)]

OfMyBlow: TypeAlias = ExtraDamage | Retype | TagBlow | Pierces
OfTheirBlow: TypeAlias = LessDamage | Deflects
Happening: TypeAlias = (
    Flees | FreeAttack | TempHp | SetHp | ChangeMana | StruckDown | Rises | Cure | ChangeCounter
    | ChangeCoins | Remind | RollOnTable
)  # fmt: skip
Standing: TypeAlias = Cannot | Taunted | Turned | ImmuneTo | Tag | NaturalAttack
