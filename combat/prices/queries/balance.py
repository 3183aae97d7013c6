"""Each character's share of the party's strength, level by level, laid out for drawing."""

from dataclasses import dataclass
from functools import partial
from itertools import accumulate

from campaigns.core.viewer import Viewer, release_connection
from combat.forecasts.processes import Lane, within
from combat.prices.queries.advice import SLICE
from combat.prices.queries.parties import living, own_party, setting_for, typical_four
from combat.rules.prices.shares import balance

MOST_ROWS = 6
MOST_CHARACTERS = 12
INKS = 6


@dataclass(frozen=True, slots=True)
class Stripe:
    """Its place and width are in thousandths of the bar."""

    name: str
    ink: int
    share: float
    start: int
    width: int


@dataclass(frozen=True, slots=True)
class BalanceRow:
    level: int
    stripes: list[Stripe]
    might: float


@dataclass(frozen=True, slots=True)
class PartyBalance:
    rows: list[BalanceRow]  # the present level first
    finished: bool


def party_balance(viewer: Viewer) -> PartyBalance:
    """Plays for one slice of time. A row goes by the level of the most seasoned character."""
    sheets = living(viewer)[:MOST_CHARACTERS]
    if not sheets:
        return PartyBalance([], finished=True)
    top = max(one.build.level for one in sheets)
    parties = {}
    for level in {round(top * row / (MOST_ROWS - 1)) for row in range(MOST_ROWS)}:
        own = own_party(viewer, sheets, level - top)
        usual = round(sum(one.sheet.build.level for one in own) / len(own))
        parties[level] = own, typical_four(viewer, usual)
    asking = partial(balance, setting_for(viewer), parties)
    release_connection()
    found = within(SLICE, asking, Lane.LONG)
    rows = []
    for level, standing in sorted(found.by_level.items(), reverse=True):
        edges = [round(1000 * edge) for edge in accumulate(standing.shares, initial=0.0)]
        stripes = [
            Stripe(sheets[at].name, at % INKS, share, edges[at], edges[at + 1] - edges[at])
            for at, share in enumerate(standing.shares)
        ]
        rows.append(BalanceRow(level, stripes, standing.might))
    return PartyBalance(rows, found.finished)
