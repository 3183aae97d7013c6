"""What each fighter has to show for a fight."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from campaigns.rules.facts import Fact, Secrecy
from campaigns.rules.names import Key
from characters.rules.experience import XpEarned
from characters.rules.health import Damaged
from characters.rules.timing import Lingered


@dataclass(frozen=True, slots=True)
class Score:
    key: Key
    dealt: int = 0
    taken: int = 0
    xp: int = 0


def scored(scores: Iterable[Score], facts: Iterable[Fact]) -> tuple[Score, ...]:
    table = {score.key: score for score in scores}

    def of(key: Key) -> Score:
        return table.get(key) or Score(key)

    for fact in facts:
        match fact:
            case Damaged(who=who, amount=amount, source=source):
                table[who.key] = replace(of(who.key), taken=of(who.key).taken + amount)
                if source and who.secrecy is not Secrecy.HIDDEN:  # Players read the tally.
                    table[source.key] = replace(of(source.key), dealt=of(source.key).dealt + amount)
            case Lingered(who=who, change=change) if change < 0:
                table[who.key] = replace(of(who.key), taken=of(who.key).taken - change)
            case XpEarned(who=who, amount=amount):
                table[who.key] = replace(of(who.key), xp=of(who.key).xp + amount)
    return tuple(table.values())
