"""XP over time and by source, laid out for drawing."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import datetime
from itertools import accumulate
from typing import Any, NamedTuple

from django.db.models import F, Min, Sum

from campaigns.core.models import Campaign
from campaigns.core.viewer import Viewer
from campaigns.live.regions import region
from campaigns.rules.house_rules import HouseRules
from campaigns.rules.names import Key
from characters.party.models.xp_gain import XpGain, XpSource
from characters.rules.levels import level_for, threshold
from characters.sheets.models import Status
from characters.sheets.queries.sheets import party

# The plot within the SVG's box of 360 × 200. Names stand to its right.
LEFT, RIGHT, TOP, BOTTOM = 44, 284, 12, 176
NAME_HEIGHT = 13
MOST_STEPS = 120
MOST_MARKS = 5
INKS = 6


class Gained(NamedTuple):
    sheet: int
    source: str
    step: int
    xp: int
    at: datetime


@dataclass(frozen=True, slots=True)
class Curve:
    name: str
    ink: int
    points: str
    name_y: int
    by_source: list[int]  # in the order of XpSource
    other: int  # starting XP and corrections
    total: int


@region("xp_chart", "characters/party/xp_chart.html")
def xp_chart(viewer: Viewer, key: Key) -> dict[str, Any]:
    gains = viewer.once(_gains)
    if not gains:
        return {"curves": []}
    members = sorted(party(viewer), key=lambda one: -one.value.xp)
    inks = {pk: index % INKS for index, pk in enumerate(sorted(one.row.pk for one in members))}
    steps = sorted({gain.step for gain in gains})
    by_step: defaultdict[int, Counter[int]] = defaultdict(Counter)
    by_source: defaultdict[int, Counter[str]] = defaultdict(Counter)
    for gain in gains:
        by_step[gain.sheet][gain.step] += gain.xp
        by_source[gain.sheet][gain.source] += gain.xp
    histories = [
        list(
            accumulate(
                (by_step[one.row.pk][step] for step in steps),
                initial=one.value.xp - by_step[one.row.pk].total(),
            )
        )
        for one in members
    ]
    most = max(1, *(xp for history in histories for xp in history))
    name_ys = _spread([_y(one.value.xp, most) for one in members])
    curves = [
        Curve(
            one.row.name,
            inks[one.row.pk],
            _points(history, most),
            name_y,
            [by_source[one.row.pk][source] for source in XpSource.values],
            other=history[0],
            total=one.value.xp,
        )
        for one, history, name_y in zip(members, histories, name_ys, strict=True)
    ]
    return {
        "curves": curves,
        "sources": XpSource.labels,
        "has_other": any(curve.other for curve in curves),
        "marks": [(xp, _y(xp, most)) for xp in _marks(most, viewer.house_rules)],
        "since": min(gain.at for gain in gains),
    }


def _gains(campaign: Campaign) -> list[Gained]:
    """Returns the gains, which the database sums into a bounded number of steps."""
    rows = XpGain.objects.filter(campaign=campaign, sheet__status=Status.ACTIVE)
    stepped = rows.annotate(step=F("number") / (campaign.number // MOST_STEPS + 1))
    sums = stepped.values_list("sheet", "source", "step").annotate(Sum("amount"), Min("at"))
    return [Gained(*row) for row in sums]


def _y(xp: int, most: int) -> int:
    return round(BOTTOM - (BOTTOM - TOP) * max(0, xp) / most)


def _points(history: list[int], most: int) -> str:
    stride = (RIGHT - LEFT) / (len(history) - 1)
    return " ".join(f"{round(LEFT + stride * at)},{_y(xp, most)}" for at, xp in enumerate(history))


def _marks(most: int, rules: HouseRules) -> list[int]:
    """Returns the level thresholds that leave room for their labels, or else the top XP."""
    marks = [0]
    for level in range(1, level_for(most + 1, rules) + 1):
        if (xp := threshold(level, rules)) - marks[-1] >= most / MOST_MARKS / 2:
            marks.append(xp)
    return marks if len(marks) > 1 else [0, most]


def _spread(ys: list[int]) -> list[int]:
    """Moves names apart, top to bottom, and back up where they would leave the plot."""
    down = list(accumulate(ys, lambda above, y: max(y, above + NAME_HEIGHT)))
    lowest = (BOTTOM - NAME_HEIGHT * below for below in reversed(range(len(ys))))
    return list(map(min, down, lowest))
