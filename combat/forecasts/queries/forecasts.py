"""A forecast, played in another process and set out for the GM."""

from dataclasses import dataclass
from functools import partial

from campaigns.core.viewer import Viewer, release_connection
from campaigns.library.queries.entries import look_up
from campaigns.rules.names import Key
from characters.rules.sheet import Side
from combat.forecasts.processes import Lane, within
from combat.forecasts.queries.lineups import lineup, typical
from combat.forecasts.text import OUTCOMES, verdict
from combat.kinds import CREATURE
from combat.rules.creatures import Band, CreatureSpec
from combat.rules.danger import MEASURING_LEVEL, fair_worth
from combat.rules.forecast import Forecast, ForecastResult, Lineup, forecast, out_of_reach

# Each is a number of seconds, and the most fights to play within them.
STEADY_FIGHTS = 12
QUICK = (1.1, 2000)
REFINED = (8.0, 20_000)


@dataclass(frozen=True, slots=True)
class Prospect:
    name: str
    faints: float
    dies: float
    xp: int


@dataclass(frozen=True, slots=True)
class ChartBar:
    outcome: ForecastResult
    label: str
    share: float


@dataclass(frozen=True, slots=True)
class Report:
    played: Forecast
    verdict: str
    bars: list[ChartBar]
    prospects: list[Prospect]
    unhurt: list[tuple[str, str]]  # a fighter's name, and the names of those who cannot hurt them
    refined: bool


def report(sides: Lineup, *, refined: bool = False) -> Report:
    seconds, fights = REFINED if refined else QUICK
    release_connection()
    played = within(seconds, partial(forecast, sides, fights), Lane.LONG if refined else Lane.QUICK)
    prospects = [
        Prospect(
            sheet.name,
            played.faints[sheet.key] / played.fights,
            played.deaths[sheet.key] / played.fights,
            round(played.xp[sheet.key] / played.fights),
        )
        for sheet in sides.side(Side.PARTY)
    ]
    unhurt = {
        target.name: ", ".join(dict.fromkeys(attacker.name for attacker in attackers))
        for target, attackers in out_of_reach(sides)
    }
    bars = [
        ChartBar(outcome, str(label), played.share(outcome)) for outcome, label in OUTCOMES.items()
    ]
    return Report(played, verdict(played), bars, prospects, list(unhurt.items()), refined)


def measured_worth(viewer: Viewer, creature: Key) -> int:
    party = typical(MEASURING_LEVEL, viewer.house_rules, viewer.campaign.language)
    sides = lineup(viewer, party, [Band(look_up(viewer, CREATURE, creature).spec)])
    seconds, fights = QUICK
    return within(seconds, partial(fair_worth, sides, fights))


def steady_worth(viewer: Viewer, creature: CreatureSpec) -> int:
    """Plays a few fights to their end, so that the same creature always gets the same worth."""
    party = typical(MEASURING_LEVEL, viewer.house_rules, viewer.campaign.language)
    return fair_worth(lineup(viewer, party, [Band(creature)]), STEADY_FIGHTS)
