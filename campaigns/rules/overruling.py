"""The dice of a step, kept so that the GM can have it played again with other faces."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from campaigns.rules.dice import Dice, Purpose, Roll, Roller, ScriptedRoller
from campaigns.rules.refusals import Refusal, gettext_noop


@dataclass(frozen=True, slots=True)
class Throw:
    purpose: Purpose
    roll: Roll


@dataclass(frozen=True, slots=True)
class Pick:
    """A choice of the server's, such as the spell in a mix-up. The GM names no face for it."""

    among: int
    index: int


@dataclass(slots=True)
class Recording:
    roller: Roller
    throws: list[Throw] = field(default_factory=list)
    picks: list[Pick] = field(default_factory=list)

    def roll(self, dice: Dice, purpose: Purpose) -> Roll:
        roll = self.roller.roll(dice, purpose)
        if roll.faces:
            self.throws.append(Throw(purpose, roll))
        return roll

    def pick(self, n: int) -> int:
        self.picks.append(Pick(n, self.roller.pick(n)))
        return self.picks[-1].index


class Dictated:
    """Earlier rolls fall as the GM says, and earlier picks stand. Any other is made afresh."""

    def __init__(
        self, throws: Sequence[Throw], picks: Sequence[Pick], faces: Sequence[int], roller: Roller
    ) -> None:
        sides = [face.sides for throw in throws for face in throw.roll.faces]
        fits = [1 <= face <= most for face, most in zip(faces, sides, strict=False)]
        if len(faces) != len(sides) or not all(fits):
            raise Refusal(gettext_noop("Give each die a number that it can show."))
        script = ScriptedRoller(faces)
        self.throws = [Throw(t.purpose, script.roll(t.roll.dice, t.purpose)) for t in throws]
        self.picks = list(picks)
        self.roller = roller

    def roll(self, dice: Dice, purpose: Purpose) -> Roll:
        for throw in self.throws:
            if throw.purpose == purpose and throw.roll.dice == dice:
                self.throws.remove(throw)
                return throw.roll
        return self.roller.roll(dice, purpose)

    def pick(self, n: int) -> int:
        for pick in self.picks:
            if pick.among == n:
                self.picks.remove(pick)
                return pick.index
        return self.roller.pick(n)
