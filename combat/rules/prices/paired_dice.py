"""Dice that fall the same way for each fighter, whatever else is different in the fight."""

from collections import Counter
from random import Random

from campaigns.rules.dice import Dice, Purpose, RandomRoller, Roll
from characters.rules.scene import Scene
from combat.rules.battle import Battle


class PairedRoller(RandomRoller):
    """Seeds each roll by its round, its roller and its purpose.

    With one stream for the whole fight, a single extra die would shift every later roll, and two
    playings of the fight would have nothing in common from then on.
    """

    scene: Scene

    def __init__(self, seed: str) -> None:
        super().__init__(Random())
        self._seed = seed
        self._made: Counter[str] = Counter()

    def roll(self, dice: Dice, purpose: Purpose) -> Roll:
        if dice.pools:
            self._turn_to(purpose.who.key if purpose.who else "", purpose.what)
        return super().roll(dice, purpose)

    def pick(self, n: int) -> int:
        field = self.scene.field
        self._turn_to((isinstance(field, Battle) and field.acting) or "", "pick")
        return int(self.rng.random() * n)

    def _turn_to(self, who: str, what: str) -> None:
        occasion = f"{self.scene.round} {who} {what}"
        self._made[occasion] += 1
        self.rng.seed(f"{self._seed} {occasion} {self._made[occasion]}")
