"""Puts together a fight of a given difficulty for a party, and checks it by the forecast."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from math import exp, log
from random import Random

from campaigns.rules.names import Key
from characters.rules.powers.tags import LIVING
from characters.rules.sheet import Side
from combat.rules.creatures import Band, CreatureSpec
from combat.rules.danger import likely_match, menace
from combat.rules.forecast import Forecast, ForecastResult, Lineup, forecast
from combat.rules.lineups import stamp_all
from magic.rules.specs import SpellSpec

MOST_LEADERS, MOST_FOLLOWERS = 6, 8
CASTS_TO_TRY, STEPS_FOR_A_CAST, KINDS_TO_DRAW_FROM = 5, 4, 6
TRIAL_FIGHTS, CHECKING_FIGHTS = 24, 100
MOST_ROUNDS = 40


class Difficulty(StrEnum):
    EASY = "easy"
    FAIR = "fair"
    HARD = "hard"
    DEADLY = "deadly"
    CRUSHING = "crushing"


# For each: the ease to aim at, and the menace to start from, as a share of the party's match.
AIMS = {
    Difficulty.EASY: (1.93, 0.55),
    Difficulty.FAIR: (1.45, 0.85),
    Difficulty.DEADLY: (0.65, 1.3),
}

Counts = dict[Key, int]
Cast = tuple[Key, ...]
"""A cast is one kind of creature, or a leader's kind and a weaker kind that follows."""


@dataclass(frozen=True, slots=True)
class MadeFight:
    counts: Counts
    played: Forecast


def difficulty_of(played: Forecast) -> Difficulty:
    if played.wins < 0.4:
        return Difficulty.CRUSHING
    if played.wins < 0.7:
        return Difficulty.DEADLY
    if played.wins < 0.85:
        return Difficulty.HARD
    return Difficulty.FAIR if played.share(ForecastResult.CLEAN) < 0.85 else Difficulty.EASY


def casts_for(
    party: Lineup, bestiary: Mapping[Key, CreatureSpec], wanted: Difficulty, rng: Random
) -> list[Cast]:
    """Draws a few casts that might suit. Followers share a tag with their leader."""
    aim, keys = _first_aim(party, wanted), list(bestiary)
    rng.shuffle(keys)
    casts: list[Cast] = []
    for _ in range(CASTS_TO_TRY):
        count = rng.randint(1, 4)
        keys.sort(key=lambda key: _misfit([bestiary[key]] * count, aim))
        leader = rng.choice(keys[:KINDS_TO_DRAW_FROM])
        spec = bestiary[leader]
        kin = [
            key
            for key in keys
            if _worth(spec) / 5 <= _worth(bestiary[key]) < _worth(spec)
            and (bestiary[key].tags & spec.tags) - {LIVING}
        ]
        casts.append((leader, rng.choice(kin)) if kin else (leader,))
    return list(dict.fromkeys(casts))


def make_fight(
    party: Lineup,
    casts: Sequence[Cast],
    creatures: Mapping[Key, tuple[CreatureSpec, tuple[SpellSpec, ...]]],
    wanted: Difficulty,
    go_on: Callable[[], bool] = lambda: True,
) -> MadeFight:
    """Returns the first fight that the forecast finds as difficult as wanted, or the nearest."""
    specs, ease = {key: spec for key, (spec, _) in creatures.items()}, AIMS[wanted][0]

    def play(counts: Counts, fights: int) -> MadeFight:
        foes = stamp_all(Band(specs[key], count) for key, count in counts.items())
        known = [creatures[key][1] for key, count in counts.items() for _ in range(count)]
        spells = {**party.spells, **{one.key: own for one, own in zip(foes, known, strict=True)}}
        sides = replace(
            party, sheets=(*party.sheets, *foes), spells=spells, most_rounds=MOST_ROUNDS
        )
        return MadeFight(counts, forecast(sides, fights, fights, go_on))

    def miss(match: MadeFight) -> float:
        return abs(_ease(match.played) - ease)

    checked: list[MadeFight] = []
    for cast in casts:
        aim, tried = _first_aim(party, wanted), list[MadeFight]()
        for _ in range(STEPS_FOR_A_CAST):
            counts = min(_counts_of(cast), key=lambda one: _misfit(_each(one, specs), aim))
            if any(one.counts == counts for one in tried) or (tried and not go_on()):
                break
            tried.append(play(counts, TRIAL_FIGHTS))
            off = _ease(tried[-1].played) - ease
            aim = menace(map(_worth, _each(counts, specs))) * exp(off / (3.5 if off < 0 else 2.5))
        nearest = min(tried, key=miss)
        if not go_on():
            return min(checked or [nearest], key=miss)
        checked.append(max(play(nearest.counts, CHECKING_FIGHTS), nearest, key=_fights))
        if difficulty_of(checked[-1].played) is wanted:
            return checked[-1]
    return min(checked, key=miss)


def _fights(match: MadeFight) -> int:
    return match.played.fights


def _ease(played: Forecast) -> float:
    """Returns from 0 to 2. Clean wins tell easy fights apart, and wins tell the hard ones."""
    return played.wins + played.share(ForecastResult.CLEAN)


def _first_aim(party: Lineup, wanted: Difficulty) -> float:
    return AIMS[wanted][1] * likely_match(party.side(Side.PARTY), party.rules)


def _counts_of(cast: Cast) -> Iterator[Counts]:
    leader, *followers = cast
    yield from ({leader: count} for count in range(1, MOST_LEADERS + 1))
    for follower in followers:
        for count in range(1, MOST_FOLLOWERS + 1):
            yield from ({leader: few, follower: count} for few in range(1, min(count, 2) + 1))
            yield {follower: count}


def _each(counts: Counts, specs: Mapping[Key, CreatureSpec]) -> list[CreatureSpec]:
    return [specs[key] for key, count in counts.items() for _ in range(count)]


def _worth(spec: CreatureSpec) -> int:
    """Returns the listed worth. For a creature that has none, HP give a first guess."""
    return spec.worth or 10 * spec.hp


def _misfit(group: Sequence[CreatureSpec], aim: float) -> float:
    return abs(log(menace(map(_worth, group)) / aim))
