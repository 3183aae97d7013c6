"""An encounter's treasure once it is rolled, as it waits to be handed out."""

from collections.abc import Mapping
from dataclasses import dataclass

from campaigns.rules.arguments import MAX_AMOUNT
from campaigns.rules.dice import Roller
from campaigns.rules.names import Key, Name
from campaigns.rules.refusals import gettext_noop
from characters.rules.sheet import Quantity
from characters.rules.specs import Coins
from combat.rules.encounters import EncounterSpec, rolled

TREASURE = gettext_noop("treasure")


@dataclass(frozen=True, slots=True)
class Prize:
    """It keeps its place once it is taken, so that a dialog opened earlier names the right one."""

    name: Name
    count: Quantity = 1
    thing: Key = ""
    taken: bool = False


@dataclass(frozen=True, slots=True)
class Treasure:
    coins: Coins = 0
    prizes: tuple[Prize, ...] = ()

    def with_that_of(
        self, encounter: EncounterSpec, names: Mapping[Key, str], roller: Roller
    ) -> "Treasure":
        """Rolls an encounter's treasure and adds it. `names` are those of the library's things."""
        coins = self.coins + rolled(encounter.coins or 0, roller, TREASURE)
        prizes = list(self.prizes)
        for find in encounter.things:
            if count := rolled(find.count, roller, TREASURE):
                name = names.get(find.thing) or find.name or find.thing
                prizes.append(Prize(name, count, find.thing if find.thing in names else ""))
        return Treasure(min(coins, MAX_AMOUNT), tuple(prizes))
