"""What the bestiary says of a creature, and how a fighter's sheet is stamped from it."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from campaigns.rules.dice import Dice, Purpose, Roller
from campaigns.rules.facts import Who
from campaigns.rules.names import Key, Name, Text
from campaigns.rules.refusals import gettext_noop
from characters.rules.emblems import emblem_of
from characters.rules.mechanics import Bonus
from characters.rules.powers.power import Mechanics
from characters.rules.powers.results import Tag
from characters.rules.powers.tags import with_living
from characters.rules.sheet import (
    MAX_POINTS,
    Listing,
    Morale,
    Origin,
    SheetValue,
    Side,
    Xp,
    creature,
)
from characters.rules.specs import Attack
from characters.rules.stats import Stats
from combat.rules.order import MAX_FIGHTERS

MAX_ATTACKS = 20
MAX_SPELLS = 50
HIT_POINTS = gettext_noop("hit points")


@dataclass(frozen=True, slots=True)
class CreatureSpec:
    """A creature of the bestiary. Its stats add nothing to its HP, AC, to-hit and damage."""

    name: Name
    hp: Annotated[int, Field(ge=1, le=MAX_POINTS)]
    ac: Bonus
    description: Text = ""
    worth: Xp = 0
    # Thrown in place of `hp` when the GM asks for rolled HP.
    hp_dice: Dice | None = None
    # A turn holds `attacks_per_round` attacks, and each listed one at most its `count` times.
    attacks: Annotated[tuple[Attack, ...], Field(max_length=MAX_ATTACKS)] = ()
    attacks_per_round: Annotated[int, Field(ge=1, le=MAX_ATTACKS)] = 1
    mechanics: Mechanics = ()
    stats: Stats = Stats()  # noqa: RUF009 (frozen)
    mana: Annotated[int, Field(ge=0, le=MAX_POINTS)] = 0
    # Keys of the library's spells, which it knows whatever their level.
    spells: Annotated[tuple[Key, ...], Field(max_length=MAX_SPELLS)] = ()
    # Under that house rule it wants to flee if 2d6 show more. With none it never does.
    morale: Morale | None = None
    # Empty for the one that its name or tags suggest.
    emblem: Annotated[str, Field(pattern=r"^[a-z]{0,20}$")] = ""

    def shown_emblem(self, key: Key = "") -> str:
        """Returns the chosen emblem, or the one that suits it. `key` is its entry's."""
        return emblem_of(self.name, self.listing(Origin(key) if key else None))

    @property
    def tags(self) -> frozenset[str]:
        return with_living(one.tag for one in self.mechanics if isinstance(one, Tag))

    def listing(self, origin: Origin | None = None) -> Listing:
        return Listing(
            self.ac,
            self.worth,
            self.attacks,
            self.attacks_per_round,
            self.mechanics,
            self.stats,
            origin,
            self.spells,
            self.morale,
            self.emblem,
        )


@dataclass(frozen=True, slots=True)
class Band:
    """Several of one creature, from the bestiary or made on the spot."""

    spec: CreatureSpec
    count: Annotated[int, Field(ge=1, le=MAX_FIGHTERS)] = 1
    rolled_hp: bool = False
    hidden: bool = False
    side: Side = Side.FOES
    origin: Origin | None = None


def stamp(
    spec: CreatureSpec,
    who: Who,
    *,
    roller: Roller | None = None,
    side: Side = Side.FOES,
    origin: Origin | None = None,
) -> SheetValue:
    """Returns a fresh sheet. Given a roller, a creature that has dice for its HP rolls them."""
    hp = spec.hp
    if roller and spec.hp_dice:
        hp = max(1, roller.roll(spec.hp_dice, Purpose(HIT_POINTS, who)).total)
    hit_dice = len(spec.hp_dice.sides) if spec.hp_dice else 0
    return creature(who, spec.listing(origin), hp=hp, mana=spec.mana, level=hit_dice, side=side)
