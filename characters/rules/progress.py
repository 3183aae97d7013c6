"""How far the making of a character has come."""

from dataclasses import dataclass

from campaigns.rules.dice import Roll


@dataclass(frozen=True, slots=True)
class Progress:
    rolls: tuple[Roll, ...] = ()  # one for each stat, made once
    purse: int = 0  # the starting coins
