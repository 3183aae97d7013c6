"""What powers answer. Rules note each event as it happens, and `settle` works them off."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from campaigns.rules.facts import Who
from campaigns.rules.names import Key
from characters.rules.derive import derive
from characters.rules.effects import Effect
from characters.rules.mechanics import DamageType
from characters.rules.powers.holding import HeldPower
from characters.rules.powers.moments import When
from characters.rules.powers.terms import UntilBearer
from characters.rules.sheet import SheetValue
from characters.rules.specs import ConditionSpec
from characters.rules.stats import Stat

if TYPE_CHECKING:
    from characters.rules.scene import Scene


@dataclass(slots=True)
class Blow:
    """All that a power may ask about an attack, a harm or a check. It fills in as it goes."""

    attacker: Key = ""
    damage_type: DamageType | None = None
    tags: frozenset[str] = frozenset()
    made_with: tuple[str, ...] = ()
    weapon: Key = ""
    nth: int = 0
    natural: int = 0
    hit: bool = False
    pierces: bool = False
    damage: int = 0
    mana: int = 0
    stat: Stat | None = None
    skill: str = ""
    spell: bool = False
    # For odds: nothing is rolled or spent, and secret powers are left out.
    foreseen: bool = False
    # By owner and power: whether it has been paid for, or else has lost its chance.
    engaged: dict[tuple[Key, str], bool] = field(default_factory=dict)
    # The effects that it has left so far, by bearer and name.
    left: set[tuple[Key, str]] = field(default_factory=set)


@dataclass(frozen=True, slots=True)
class Applied:
    """What a spell, potion or condition has still to do. With no `source` it is the GM's."""

    condition: ConditionSpec
    source: Who | None
    halved: frozenset[Key]


@dataclass(slots=True)
class Event:
    owner: Key
    powers: tuple[HeldPower, ...]
    blow: Blow
    others: tuple[SheetValue, ...] = ()  # as they were at that moment
    ending: tuple[Effect, ...] = ()
    applied: Applied | None = None


def stir(scene: "Scene", when: When, key: Key, other: Key = "", blow: Blow | None = None) -> None:
    """Notes an event, if the sheet has a power that answers it or an effect that it ends."""
    sheet = scene[key]
    powers = derive(sheet, scene.rules).powers.answers.get(when)
    if powers is None:
        return
    blow = blow or Blow()
    ending = tuple(
        effect
        for effect in sheet.build.effects
        for end in effect.ends
        if isinstance(end, UntilBearer)
        and end.moment is when
        and end.damage_type in (None, blow.damage_type)
    )
    others = (scene[other],) if other in scene.sheets else ()
    scene.events.append(Event(key, powers, blow, others, ending))
