"""A trap: who is caught, their check, and what befalls those who fail and those who pass."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Annotated

from pydantic import Field

from campaigns.rules.facts import Fact, Who
from campaigns.rules.names import Key, Name, Text
from campaigns.rules.refusals import BadValue, gettext_noop
from characters.rules import checks
from characters.rules.prompts import Trial
from characters.rules.scene import Scene
from characters.rules.stakes import NO_STAKES, Stakes, befall

MAX_AT_RANDOM = 20


class Caught(StrEnum):
    ONE = "one"  # whoever sets it off
    EVERYONE = "everyone"
    RANDOM = "random"  # some of those who are near


@dataclass(frozen=True, slots=True)
class TrapSpec:
    """Its description is the GM's alone. With no `check`, all whom it catches fail."""

    name: Name
    description: Text = ""
    catches: Caught = Caught.ONE
    check: Trial | None = None
    stakes: Stakes = NO_STAKES
    at_random: Annotated[int, Field(ge=1, le=MAX_AT_RANDOM)] = 1

    def __post_init__(self) -> None:
        if self.check and not (self.check.stat or self.check.skill):
            raise BadValue(gettext_noop("Name the skill to be checked."), field="skill")
        if not self.check and (self.stakes.passing or self.stakes.halves):
            sentence = gettext_noop(
                "With no check nobody passes. Choose one, or remove what befalls those who pass."
            )
            raise BadValue(sentence, field="what")


@dataclass(frozen=True, slots=True)
class TrapSprung(Fact):
    trap: str
    caught: tuple[Who, ...]


def pick_caught(scene: Scene, trap: TrapSpec, near: Sequence[Key]) -> list[Key]:
    """Returns all those whom the GM has ticked, unless the trap takes some of them at random."""
    if trap.catches is not Caught.RANDOM or len(near) <= trap.at_random:
        return list(near)
    spared = list(near)
    for _ in range(trap.at_random):
        spared.pop(scene.roller.pick(len(spared)))
    return [key for key in near if key not in spared]


def spring(scene: Scene, trap: TrapSpec, caught: Sequence[Key], bonus: int = 0) -> None:
    """Rolls each one's check, made easier by `bonus`, and then works what befalls them."""
    scene.tell(TrapSprung(trap.name, tuple(scene[key].who for key in caught)))
    check = trap.check and replace(trap.check, bonus=trap.check.bonus + bonus)
    passed = [key for key in caught if check and _passes(scene, key, trap, check)]
    failed = [key for key in caught if key not in passed]
    befall(scene, trap.name, trap.stakes, failed=failed, passed=passed)


def _passes(scene: Scene, key: Key, trap: TrapSpec, check: Trial) -> bool:
    """A check of a stat is forced, like one against a power. Nobody uses a skill in a faint."""
    threat = trap.stakes.threat(trap.name)
    if check.stat:
        return checks.save(
            scene, key, check.stat, luck=check.is_luck, bonus=check.bonus, against=threat
        )
    if not scene[key].standing:
        return False
    return checks.check_skill(scene, key, check.skill, bonus=check.bonus, against=threat).passed
