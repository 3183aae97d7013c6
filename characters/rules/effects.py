"""An effect: mechanics with a name, a source and the time that it has left."""

from dataclasses import dataclass

from campaigns.rules.facts import Secrecy, Who
from campaigns.rules.names import Name, Text
from campaigns.rules.refusals import gettext_noop
from characters.rules.durations import UNTIL_REMOVED, Duration
from characters.rules.powers.power import Mechanics
from characters.rules.powers.results import Tag
from characters.rules.powers.tags import LIGHT
from characters.rules.powers.terms import Ending

UNKNOWN = gettext_noop("unknown effect")


@dataclass(frozen=True, slots=True)
class Effect:
    """A sheet holds at most one effect of each name. With no `source` it is the GM's doing."""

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
    ends: tuple[Ending, ...] = ()  # besides its time
    tags: tuple[str, ...] = ()
    binds: bool = False  # its bearer was summoned, and goes when it ends
    by_choice: bool = False  # its bearer's player put it on, and may take it off
    by_bearer: bool = False  # its rounds are its bearer's turns, whoever its source is

    @property
    def strikes_left(self) -> int | None:
        """Returns how often it has still to harm or heal, or None if no clock ends it."""
        total = self.duration.minutes
        return None if total is None else max(0, total - self.strikes)

    @property
    def is_light(self) -> bool:
        return LIGHT in self.tags

    @property
    def is_bearers_to_end(self) -> bool:
        """Tells whether its bearer's player may end it: one that they chose, or a mere light."""
        only_tags = all(isinstance(one, Tag) for one in self.mechanics)
        return self.by_choice or (only_tags and self.tags == (LIGHT,))

    @property
    def is_veiled(self) -> bool:
        """Tells whether its name and description would give away a source that is hidden."""
        return self.source is not None and self.source.secrecy is Secrecy.HIDDEN


@dataclass(frozen=True, slots=True)
class Steady:
    """What an aura or a conditional power gives while its *if* holds. `settle` keeps these."""

    name: str
    mechanics: Mechanics
    source: Who
    secret: bool = False
