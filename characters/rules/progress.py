"""How far the creation of a character has come."""

from dataclasses import dataclass

from campaigns.rules.dice import Roll
from campaigns.rules.names import Key
from characters.rules.sheet import Tally


@dataclass(frozen=True, slots=True)
class Progress:
    rolls: tuple[Roll, ...] = ()  # one for each stat, made once
    purse: int = 0  # the starting coins
    gifts: Tally = ()  # by the key of a stack: how many of it cost nothing
    # The rest is noted on entering play.
    awaited: tuple[Key, ...] = ()  # the inventions that were still open
    scores: tuple[int, int] | None = None  # the CON and INT that gave the first HP and mana
    levels: int = 0  # those that the starting XP earns
