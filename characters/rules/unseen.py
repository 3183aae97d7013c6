"""What the players are told when someone hidden from them does something to one whom they see."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from campaigns.rules.facts import Fact, Secrecy, Who
from characters.rules.applying import EffectBegan, EffectEnded
from characters.rules.health import Damaged


@dataclass(frozen=True, slots=True)
class StruckUnseen(Fact):
    """All that players learn of a blow from someone hidden. The GM reads the blow itself."""

    who: Who
    amount: int


@dataclass(frozen=True, slots=True)
class TouchedUnseen(Fact):
    """All that players learn of the start or the end of an effect whose source is hidden."""

    who: Who
    ended: bool = False


def with_unseen(facts: Iterable[Fact]) -> Iterator[Fact]:
    """Follows each fact that its hidden source keeps from the players with one that they get."""
    for fact in facts:
        yield fact
        match fact:
            case Damaged(source=Who(secrecy=Secrecy.HIDDEN)):
                yield StruckUnseen(fact.who, fact.amount + fact.absorbed)
            case EffectBegan(source=Who(secrecy=Secrecy.HIDDEN)):
                yield TouchedUnseen(fact.who)
            case EffectEnded(source=Who(secrecy=Secrecy.HIDDEN)):
                yield TouchedUnseen(fact.who, ended=True)
