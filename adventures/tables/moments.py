"""How a roll on a table plays out on the screens."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from adventures.tables.journal import TableRolled
from campaigns.journal.lines import Line
from campaigns.live.moments import Cue, moment, rolled


@moment(TableRolled)
def _rolled(fact: TableRolled, line: Line) -> Iterator[Cue]:
    total = str(fact.roll.total).replace("-", "−")
    yield from rolled(line, "", f"{fact.table or _('A table')}: {total}", "")
