"""A creature's fair worth in XP, by the harm that the forecast sees, and a group's by theirs."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from math import sqrt

from campaigns.rules.house_rules import HouseRules
from characters.rules.derive import derive
from characters.rules.gains.payoffs import threat
from characters.rules.sheet import MAX_POINTS, MAX_XP, SheetValue, Side
from combat.rules.forecast import Lineup, forecast

MEASURING_LEVEL = 3
# Harm grows with both a creature's blows and its staying power, so worth grows more slowly.
# The scale makes a hard fight worth about a fifth of a level to each of four.
SCALE = 70
POWER = 0.66
MOST_ROUNDS = 20  # or one who heals as fast as they are hurt would be worth without limit


def fair_worth(lineup: Lineup, fights: int, go_on: Callable[[], bool] = lambda: True) -> int:
    """Returns the worth of the lineup's one creature, against a party that never falls."""
    tireless = tuple(
        sheet.rebuilt(base_hp=MAX_POINTS).but(hp=MAX_POINTS) if sheet.side is Side.PARTY else sheet
        for sheet in lineup.sheets
    )
    # It strikes first, or the weakest would seldom be seen to strike at all.
    trial = replace(lineup, sheets=tireless, surprised=Side.PARTY, most_rounds=MOST_ROUNDS)
    played = forecast(trial, fights, 0, go_on)
    worth = SCALE * (played.wounds.total() / played.fights) ** POWER
    return min(MAX_XP, round_figure(worth))


def round_figure(worth: float) -> int:
    step = 5 if worth < 100 else 10 if worth < 500 else 50 if worth < 2000 else 100
    return step * round(worth / step)


def menace(worths: Iterable[int]) -> float:
    """Guesses how much harm creatures of these worths do together, before they fall one by one.

    It is the root of that harm, so that twice as many creatures have about twice the menace.
    """
    each = [(worth / SCALE) ** (1 / POWER / 2) for worth in worths]
    return sqrt((sum(each) ** 2 + sum(one**2 for one in each)) / 2)


def likely_match(party: Sequence[SheetValue], rules: HouseRules) -> float:
    """Guesses the menace that makes a hard fight for the party. Playing then corrects it."""
    hp, harm = sum(max(0, one.hp) for one in party), 0.0
    for one in party:
        harm += threat(derive(one, rules), rules)
    return max(0.1, sqrt(hp * harm) / 7)
