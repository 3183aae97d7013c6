"""How a free roll, and any natural 20, play out on the screens."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from campaigns.journal.journal.talk import RolledFreely
from campaigns.journal.lines import Line
from campaigns.live.moments import Cue, dice_of, moment, rolled
from campaigns.rules.names import Key


def natural_twenty(line: Line, who: Key, name: str) -> Iterator[Cue]:
    """Yields a triumph if the line shows a lone d20 on its highest face."""
    if any(dice_of(roll) == ((20, 20),) for roll in line.rolls):
        yield Cue("triumph", who, name, _("A natural 20!"))


@moment(RolledFreely)
def _rolled(fact: RolledFreely, line: Line) -> Iterator[Cue]:
    total = str(fact.roll.total).replace("-", "−")
    yield from rolled(line, "", f"{fact.speaker}: {total}", "")
    yield from natural_twenty(line, "", fact.speaker)
