"""The latest deed of a fight, kept so that the GM can have it played again with other faces."""

from dataclasses import dataclass

from campaigns.rules.overruling import Pick, Throw
from combat.rules.deeds import Deed


@dataclass(frozen=True, slots=True)
class Played:
    entry: int  # its number in the journal
    deed: Deed
    throws: tuple[Throw, ...]
    picks: tuple[Pick, ...] = ()
