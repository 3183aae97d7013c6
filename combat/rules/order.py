"""The order of a fight between two actions, and the facts that the turn loop tells."""

from collections.abc import Set
from dataclasses import dataclass

from campaigns.rules.dice import Roll
from campaigns.rules.facts import Fact, Who
from campaigns.rules.names import Key
from characters.rules.sheet import Side, Tally

MAX_FIGHTERS = 60


@dataclass(frozen=True, slots=True)
class Place:
    """A place in the order. It outlasts its fighter, since their effects are counted by it."""

    key: Key
    # Higher goes first, and of equals whoever joined first. None until initiative is rolled.
    rank: tuple[int, int] | None = None
    joined: int = 0
    gone: bool = False


@dataclass(frozen=True, slots=True)
class Order:
    """The state of a fight's turns.

    The turn belongs to a key, and a round remembers whom it has served, so the places may be
    rearranged at any moment.
    """

    places: tuple[Place, ...] = ()
    round: int = 1
    acting: Key | None = None
    surprised: Side | None = None
    # In this round: whose turn has started, whose has ended, and who is putting theirs off.
    begun: tuple[Key, ...] = ()
    done: tuple[Key, ...] = ()
    waiting: tuple[Key, ...] = ()
    extras_used: Tally = ()
    # By fighter: the attacks that it has made with its pack, ahead of its turn in this round.
    ahead: tuple[tuple[Key, tuple[Key, ...]], ...] = ()
    # In this turn: the keys of the attacks made, and whether another action has been taken.
    made: tuple[Key, ...] = ()
    spent: bool = False
    opened: bool = False  # the powers that wait for a fight to start have had their moment
    stalled: bool = False  # a whole round went by in which nobody could act

    def without_secrets(self, seen: Set[Key], with_numbers: Set[Key]) -> "Order":
        """Returns the order among those who are seen, without the rolls and tallies of some."""
        places = (
            Place(
                one.key, one.rank if one.key in with_numbers else one.rank and (0, 0), 0, one.gone
            )
            for one in self.places
            if one.key in seen
        )
        open_turn = self.acting in with_numbers
        return Order(
            tuple(places),
            self.round,
            self.acting if self.acting in seen else None,
            self.surprised,
            # That some turn has begun is no secret, so a blank stays for a hidden one.
            begun=tuple({key if key in seen else "" for key in self.begun}),
            done=tuple(key for key in self.done if key in with_numbers),
            waiting=tuple(key for key in self.waiting if key in seen),
            extras_used=tuple(used for used in self.extras_used if used[0] in with_numbers),
            made=self.made if open_turn else (),
            spent=self.spent and open_turn,
            opened=self.opened,
        )


@dataclass(frozen=True, slots=True)
class RoundBegan(Fact):
    round: int


@dataclass(frozen=True, slots=True)
class InitiativeRolled(Fact):
    who: Who
    roll: Roll
    modifier: int


@dataclass(frozen=True, slots=True)
class TurnPutOff(Fact):
    who: Who


@dataclass(frozen=True, slots=True)
class SteppedIn(Fact):
    who: Who


@dataclass(frozen=True, slots=True)
class ExtraAttackMade(Fact):
    who: Who


@dataclass(frozen=True, slots=True)
class TurnLost(Fact):
    who: Who
    cause: str
