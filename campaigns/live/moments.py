"""Moments: the rolls, blows and triumphs that play out once on the screens that are watching.

They travel with the news of an action and are never read back from the journal, so they cost no
query, and a reload, a reconnect or an undo has none to play.
"""

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, TypeAlias, TypeVar

from campaigns.journal.lines import Line, readings_of
from campaigns.rules.dice import Roll
from campaigns.rules.facts import Fact
from campaigns.rules.names import Key
from campaigns.rules.reader import Reader
from campaigns.rules.stored import Stored

F = TypeVar("F", bound=Fact)

MOST_DICE = 6  # that are drawn of one roll
BACKLOG = 3  # actions whose moments may wait for a screen; older ones are dropped


@dataclass(frozen=True)
class Cue:
    """Tells static/js/moments.js what to play, and on whose face."""

    kind: Literal["roll", "miss", "blow", "healing", "fall", "triumph"]
    who: Key = ""
    text: str = ""
    title: str = ""  # of a triumph
    amount: int = 0
    dice: tuple[tuple[int, int], ...] = ()  # each as its sides and its face
    tone: str = ""


Cueing: TypeAlias = Callable[[F, Line], Iterable[Cue]]

_CUEINGS: dict[str, Cueing[Any]] = {}


def moment(kind: type[F]) -> Callable[[Cueing[F]], Cueing[F]]:
    """Registers how a kind of fact plays out, for those to whom the journal says a line of it.

    The cues may tell no more than that line does, so take the dice from the line.
    """

    def register(cueing: Cueing[F]) -> Cueing[F]:
        _CUEINGS[kind.__name__] = cueing
        return cueing

    return register


def dice_of(roll: Roll) -> tuple[tuple[int, int], ...]:
    return tuple((face.sides, face.value) for face in roll.faces if not face.dropped)[:MOST_DICE]


def rolled(line: Line, who: Key, caption: str, tone: str) -> list[Cue]:
    """Returns a cue for each roll that the line shows."""
    return [Cue("roll", who, caption, dice=dice_of(roll), tone=tone) for roll in line.rolls]


def playable(facts: Iterable[Stored]) -> str:
    """Returns those of an action's facts that play out, as text for the channel layer."""
    chosen = [stored for stored in facts if stored["kind"] in _CUEINGS]
    return json.dumps(chosen) if chosen else ""


class News:
    """Holds one action's playable facts, secrets included, and cues them once for an audience."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._cued: dict[tuple[bool, str, Key], str] = {}

    @cached_property
    def _facts(self) -> list[Stored]:
        facts: list[Stored] = json.loads(self._text)
        return facts

    @cached_property
    def _addressed(self) -> set[Key]:
        return {key for stored in self._facts for key in stored["readers"] or ()}

    def cues_for(self, reader: Reader, member: Key) -> str:
        """Returns a JSON list, or nothing. The reader's language must be the active one."""
        audience = reader.is_gm, reader.language, member if member in self._addressed else ""
        if audience not in self._cued:
            cues = [
                {name: value for name, value in vars(cue).items() if value}
                for fact, line in readings_of(self._facts, reader, member)
                for cue in _CUEINGS[type(fact).__name__](fact, line)
            ]
            self._cued[audience] = (
                json.dumps(cues, ensure_ascii=False, separators=(",", ":")) if cues else ""
            )
        return self._cued[audience]
