"""What is wrong with a table, in sentences."""

from collections.abc import Iterable, Iterator

from django.utils.translation import gettext as _

from adventures.rules.rolling import MOST_ROLLS, Calls, Placed, circle_from
from adventures.rules.tables import Stretch
from campaigns.journal.text import dice_text


def flaws_text(one: Placed, calls: Calls) -> Iterator[str]:
    table = one.table
    if table.gaps:
        yield _("A gap: no row has %(totals)s.") % {"totals": _totals(table.gaps)}
    if table.overlaps:
        sentence = _("An overlap: more than one row has %(totals)s, and the first counts.")
        yield sentence % {"totals": _totals(table.overlaps)}
    if table.idle:
        sentence = _("These rows never come up on %(dice)s: %(rows)s.")
        yield sentence % {"dice": dice_text(table.dice), "rows": ", ".join(table.idle)}
    if circle := circle_from(one, calls):
        sentence = _("A circle: %(tables)s. It stops after %(most)s rolls.")
        yield sentence % {"tables": " → ".join(circle), "most": MOST_ROLLS}


def _totals(stretches: Iterable[Stretch]) -> str:
    return ", ".join(str(low) if low == high else f"{low}–{high}" for low, high in stretches)
