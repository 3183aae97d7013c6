"""The dice of a step, kept so that the GM can have it played again with other faces."""

from collections.abc import Sequence
from dataclasses import dataclass

from campaigns.rules.dice import Dice, Purpose, Roll, Roller, ScriptedRoller
from campaigns.rules.refusals import Refusal, gettext_noop


@dataclass(frozen=True, slots=True)
class Throw:
    purpose: Purpose
    roll: Roll


class Recording:
    def __init__(self, roller: Roller, throws: list[Throw] | None = None) -> None:
        self.roller = roller
        self.throws = [] if throws is None else throws

    def roll(self, dice: Dice, purpose: Purpose) -> Roll:
        roll = self.roller.roll(dice, purpose)
        if roll.faces:
            self.throws.append(Throw(purpose, roll))
        return roll

    def pick(self, n: int) -> int:
        return self.roller.pick(n)


class Dictated:
    """Each roll that was made before falls as the GM says. Any other is rolled afresh."""

    def __init__(self, throws: Sequence[Throw], faces: Sequence[int], roller: Roller) -> None:
        sides = [face.sides for throw in throws for face in throw.roll.faces]
        fits = [1 <= face <= most for face, most in zip(faces, sides, strict=False)]
        if len(faces) != len(sides) or not all(fits):
            raise Refusal(gettext_noop("Give each die a number that it can show."))
        script = ScriptedRoller(faces)
        self.throws = [Throw(t.purpose, script.roll(t.roll.dice, t.purpose)) for t in throws]
        self.roller = roller

    def roll(self, dice: Dice, purpose: Purpose) -> Roll:
        for throw in self.throws:
            if throw.purpose == purpose and throw.roll.dice == dice:
                self.throws.remove(throw)
                return throw.roll
        return self.roller.roll(dice, purpose)

    def pick(self, n: int) -> int:
        return self.roller.pick(n)
