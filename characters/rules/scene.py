"""The working state of one action: the sheets in play, the dice, and what has happened so far."""

from collections.abc import Iterable

from campaigns.rules.dice import Roller
from campaigns.rules.facts import Fact
from campaigns.rules.house_rules import HouseRules
from campaigns.rules.names import Key
from characters.rules.sheet import SheetValue


class Scene:
    """Rules read frozen sheets from it by key, put changed ones back, and tell it their facts.

    Going by key keeps one version of each sheet when a healer heals herself, or when a fire
    earns XP for someone who is not acting. After a refusal the scene is thrown away.
    """

    __slots__ = ("facts", "roller", "round", "rules", "sheets")

    def __init__(
        self,
        rules: HouseRules,
        roller: Roller,
        sheets: Iterable[SheetValue] = (),
        *,
        round: int = 0,
    ) -> None:
        self.rules = rules
        self.roller = roller
        self.sheets: dict[Key, SheetValue] = {sheet.key: sheet for sheet in sheets}
        self.round = round  # 0 outside a fight
        self.facts: list[Fact] = []

    def __getitem__(self, key: Key) -> SheetValue:
        return self.sheets[key]

    def put(self, sheet: SheetValue) -> SheetValue:
        self.sheets[sheet.who.key] = sheet
        return sheet

    def tell(self, fact: Fact) -> None:
        self.facts.append(fact)
