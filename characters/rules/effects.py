"""An effect: mechanics with a name, a source and the time that it has left."""

from dataclasses import dataclass

from campaigns.rules.facts import Who
from campaigns.rules.names import Key, Name, Text
from characters.rules.durations import UNTIL_REMOVED, Duration
from characters.rules.mechanics import Mechanics


@dataclass(frozen=True, slots=True)
class Effect:
    """A sheet has one effect of a name. With no `source` it is the GM's doing."""

    name: Name
    mechanics: Mechanics = ()
    duration: Duration = UNTIL_REMOVED
    source: Who | None = None
    description: Text = ""
    # Rounds or minutes, which are the same length. None when no clock ends it.
    left: int | None = None
    # For damage or healing each round: how often it has struck, and what adds to each strike.
    strikes: int = 0
    damage_bonus: int = 0
    # The round of the present fight in which it began or last struck; 0 outside a fight.
    last_round: int = 0

    def keeper(self, bearer: Key) -> Key:
        """Whose turns count its rounds."""
        return self.source.key if self.source else bearer
