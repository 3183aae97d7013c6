"""The working state of one action: the sheets in play, the dice, and what has happened so far."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Protocol

from campaigns.rules.dice import Roller
from campaigns.rules.facts import Fact
from campaigns.rules.house_rules import HouseRules
from campaigns.rules.names import Key
from campaigns.rules.overruling import SecondTries
from characters.rules.powers.events import Event
from characters.rules.sheet import SheetValue


class Battlefield(Protocol):
    """What powers need of the fight that a scene is in."""

    def present(self) -> list[SheetValue]: ...

    def send_off(self, key: Key) -> None: ...

    def seat_after(self, key: Key, summoner: Key) -> None: ...

    def grant_attack(self, key: Key) -> None: ...

    @property
    def seats(self) -> int:
        """Returns how many places it has ever had."""


@dataclass(frozen=True, slots=True)
class Ticks:
    """What the one who acts has ticked beside the action, and the mana that they choose."""

    by: Key = ""
    ticked: frozenset[str] = frozenset()  # the keys of powers, and folded circumstances
    mana: int = 0


NO_TICKS = Ticks()


class Scene:
    """Rules read frozen sheets from it by key, put changed ones back, and tell it their facts.

    Going by key keeps one version of each sheet when a healer heals herself, or when a fire
    earns XP for someone who is not acting. After a refusal the scene is thrown away.
    """

    __slots__ = (
        "choice", "circumstances", "day", "events", "facts", "field", "roller", "round", "rules",
        "salt", "sheets", "tries",
    )  # fmt: skip

    def __init__(
        self,
        rules: HouseRules,
        roller: Roller,
        sheets: Iterable[SheetValue] = (),
        *,
        round: int = 0,
        day: int = 0,
        circumstances: tuple[str, ...] = (),
    ) -> None:
        self.rules = rules
        self.roller = roller
        self.sheets: dict[Key, SheetValue] = {sheet.key: sheet for sheet in sheets}
        self.round = round  # 0 outside a fight
        self.day = day
        self.circumstances = circumstances
        self.facts: list[Fact] = []
        self.events: list[Event] = []
        self.field: Battlefield | None = None
        self.choice = NO_TICKS
        self.tries = SecondTries()
        self.salt = ""  # from which the summoned get keys that a replay repeats

    def present(self) -> list[SheetValue]:
        """Returns the fighters in turn order or, outside a fight, everyone."""
        return self.field.present() if self.field else list(self.sheets.values())

    def __getitem__(self, key: Key) -> SheetValue:
        return self.sheets[key]

    def put(self, sheet: SheetValue) -> SheetValue:
        self.sheets[sheet.who.key] = sheet
        return sheet

    def tell(self, fact: Fact) -> None:
        self.facts.append(fact)
