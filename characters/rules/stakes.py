"""What befalls those who fail a check and those who pass it, in a trap or a called roll."""

from collections.abc import Sequence
from dataclasses import dataclass

from campaigns.rules.names import Key
from campaigns.rules.refusals import BadValue, gettext_noop
from characters.rules.applying import apply_mechanics, tags_among
from characters.rules.durations import UNTIL_REMOVED, Duration
from characters.rules.mechanics import Harm
from characters.rules.powers.events import Blow
from characters.rules.powers.power import Mechanics, first, recurs
from characters.rules.scene import Scene
from characters.rules.specs import ConditionSpec


@dataclass(frozen=True, slots=True)
class Stakes:
    failing: Mechanics = ()
    passing: Mechanics = ()
    halves: bool = False  # those who pass take half the damage of `failing`, and nothing else of it
    duration: Duration = UNTIL_REMOVED  # of whatever lasts

    def __post_init__(self) -> None:
        if self.halves and not any(isinstance(m, Harm) and not recurs(m) for m in self.failing):
            sentence = gettext_noop("There is no damage to halve. Add some, or untick this.")
            raise BadValue(sentence, field="halves")

    def __bool__(self) -> bool:
        return bool(self.failing or self.passing)

    def threat(self, name: str) -> Blow:
        """Returns what the check is against, for the powers that ask."""
        harm = first(self.failing, Harm)
        damage_type = harm.damage_type if harm else None
        return Blow("", damage_type, tags_among(self.failing), (name,))


NO_STAKES = Stakes()


def befall(
    scene: Scene, name: str, stakes: Stakes, *, failed: Sequence[Key], passed: Sequence[Key]
) -> None:
    """Rolls each damage once for all whom it reaches. Whatever lasts is an effect of this name."""
    grazed = passed if stakes.halves else ()
    if stakes.failing and (failed or grazed):
        failing = ConditionSpec(name, "", stakes.failing, stakes.duration)
        apply_mechanics(scene, failing, failed, grazed=grazed)
    if stakes.passing and passed:
        apply_mechanics(scene, ConditionSpec(name, "", stakes.passing, stakes.duration), passed)
