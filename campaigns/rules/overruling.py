"""The dice of a step, kept so that the GM can have it played again with other faces."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from campaigns.rules.dice import Dice, Purpose, Roll, Roller, ScriptedRoller
from campaigns.rules.names import Key
from campaigns.rules.refusals import Refusal, gettext_noop
from campaigns.rules.stored import Stored


@dataclass(frozen=True, slots=True)
class Throw:
    purpose: Purpose
    roll: Roll


@dataclass(frozen=True, slots=True)
class Pick:
    """Records a choice of the server's, such as a mix-up's spell. The GM names no face for it."""

    among: int
    index: int


@dataclass(frozen=True, slots=True)
class Replay:
    """Holds all that it takes to play an entry's step again."""

    action: str
    actor: Key
    arguments: dict[str, Stored]
    # The step's own part of the entry's changes: the first of them, and the one after the last.
    writes: tuple[int, int]
    throws: tuple[Throw, ...]
    picks: tuple[Pick, ...] = ()
    # If the players were told nothing of an overruling: the entry in which they read this step.
    shown_in: int | None = None
    second_tries: tuple[int, ...] = ()


@dataclass(slots=True)
class SecondTries:
    """Numbers the failed rolls of a step that could be taken again, and says which of them are."""

    taken: tuple[int, ...] = ()
    offered: int = 0
    all_taken: bool = False  # as in a forecast, where nobody is there to tap “Roll again”

    def count(self) -> int:
        self.offered += 1
        return self.offered


@dataclass(slots=True)
class DiceRecord:
    """Holds what an action has thrown and picked so far, and what the GM has dictated."""

    throws: list[Throw] = field(default_factory=list)
    picks: list[Pick] = field(default_factory=list)
    dictated: list[Throw] = field(default_factory=list)
    standing_picks: list[Pick] = field(default_factory=list)
    tries: SecondTries = field(default_factory=SecondTries)

    def repeat(self, replay: Replay, *second_tries: int) -> None:
        """Makes the replay's rolls and picks stand as they were. Any other is new."""
        self.dictated, self.standing_picks = list(replay.throws), list(replay.picks)
        self.tries.taken = (*replay.second_tries, *second_tries)

    def dictate(self, replay: Replay, faces: Sequence[int]) -> None:
        """Makes the replay's rolls show these faces and its picks stand. Any other is new."""
        sides = [face.sides for throw in replay.throws for face in throw.roll.faces]
        fits = [1 <= face <= most for face, most in zip(faces, sides, strict=False)]
        if len(faces) != len(sides) or not all(fits):
            raise Refusal(gettext_noop("Give each die a number that it can show."))
        self.repeat(replay)
        script = ScriptedRoller(faces)
        self.dictated = [
            Throw(one.purpose, script.roll(one.roll.dice, one.purpose)) for one in replay.throws
        ]


@dataclass(frozen=True, slots=True)
class Recording:
    """Rolls and keeps a record, obeying whatever is dictated there."""

    record: DiceRecord
    roller: Roller

    def roll(self, dice: Dice, purpose: Purpose) -> Roll:
        roll = self._dictated(dice, purpose) or self.roller.roll(dice, purpose)
        if roll.faces:
            self.record.throws.append(Throw(purpose, roll))
        return roll

    def pick(self, n: int) -> int:
        standing = next((pick for pick in self.record.standing_picks if pick.among == n), None)
        if standing:
            self.record.standing_picks.remove(standing)
        self.record.picks.append(standing or Pick(n, self.roller.pick(n)))
        return self.record.picks[-1].index

    def _dictated(self, dice: Dice, purpose: Purpose) -> Roll | None:
        for throw in self.record.dictated:
            if throw.roll.dice == dice and _keyless(throw.purpose) == _keyless(purpose):
                self.record.dictated.remove(throw)
                return throw.roll
        return None


def _keyless(purpose: Purpose) -> Purpose:
    """Drops the roller's key, since a creature that the step makes gets a new one each time."""
    return replace(purpose, who=replace(purpose.who, key="")) if purpose.who else purpose
