"""What a reader may know of the people whom a fact or a screen names."""

from dataclasses import dataclass

from campaigns.rules.facts import Secrecy, Who
from campaigns.rules.house_rules import HouseRules


@dataclass(frozen=True, slots=True)
class Reader:
    """Holds all that wording may depend on, so that a line is worded once for many people."""

    is_gm: bool
    language: str
    house_rules: HouseRules

    def sees(self, who: Who) -> bool:
        return self.is_gm or who.secrecy is not Secrecy.HIDDEN

    def sees_health_of(self, who: Who) -> bool:
        """Says whether the reader knows their health, at least in words such as "wounded"."""
        return self.is_gm or who.secrecy in (Secrecy.OPEN, Secrecy.WORDS)

    def sees_numbers_of(self, who: Who) -> bool:
        return self.is_gm or who.secrecy is Secrecy.OPEN
