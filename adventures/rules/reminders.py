"""When reminders fall due by the game's clock, and which of them comes up first."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from campaigns.rules.dice import Purpose, Roll, Roller
from campaigns.rules.names import Key
from campaigns.rules.refusals import gettext_noop
from characters.rules.mechanics import Chance

MOST_MINUTES = 3650 * 24 * 60


@dataclass(frozen=True, slots=True)
class Schedule:
    """Falls due after so many minutes, once or over and over. It then comes up on its chance."""

    minutes: Annotated[int, Field(ge=1, le=MOST_MINUTES)]
    repeats: bool = False
    chance: Chance | None = None


@dataclass(slots=True)
class Watch:
    """What a stretch of time came to. `due` has lost the reminders that are over."""

    due: dict[Key, int]
    stopped_at: int
    came_up: dict[Key, Roll | None] = field(default_factory=dict)
    missed: dict[Key, list[Roll]] = field(default_factory=dict)


def keep_watch(
    schedules: Mapping[Key, Schedule], due: Mapping[Key, int], until: int, roller: Roller
) -> Watch:
    """Checks the reminders in order of time, up to the first minute in which any comes up."""
    watch = Watch(dict(due), until)
    while watch.due and (now := min(watch.due.values())) <= watch.stopped_at:
        for key in [key for key, at in watch.due.items() if at == now]:
            chance, purpose = schedules[key].chance, Purpose(gettext_noop("a reminder's chance"))
            roll = roller.roll(chance.die, purpose) if chance else None
            if roll and chance and roll.total > chance.times:
                watch.missed.setdefault(key, []).append(roll)
            else:
                watch.came_up[key], watch.stopped_at = roll, now
            if schedules[key].repeats:
                watch.due[key] += schedules[key].minutes
            else:
                del watch.due[key]
    return watch


def next_after(schedule: Schedule, due: int, clock: int) -> int:
    """Returns when a repeating reminder next falls due, once the clock has passed over it."""
    return due if due > clock else clock + schedule.minutes - (clock - due) % schedule.minutes
