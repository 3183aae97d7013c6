"""Each character's share of the party's strength, by how much worse it fares without them."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from statistics import fmean

from combat.rules.prices.trials import OutOfTime, Party, TrialSetting, trial_of

STAGES = (1, 4)


@dataclass(frozen=True, slots=True)
class Standing:
    shares: tuple[float, ...]  # in the order of the party, adding up to 1
    might: float  # beside a typical four of that level, which has 1


@dataclass(slots=True)
class Balance:
    by_level: dict[int, Standing] = field(default_factory=dict)
    finished: bool = False


def balance(
    setting: TrialSetting,
    parties: dict[int, tuple[Party, Party]],
    go_on: Callable[[], bool] = lambda: True,
) -> Balance:
    """Takes, by level, the party and a typical four. The highest level is weighed first."""
    found = Balance()
    with suppress(OutOfTime):
        for batches in STAGES:
            for level in sorted(parties, reverse=True):
                party, typical = parties[level]
                trial = trial_of(setting, party)
                whole = fmean(trial.leads(party, batches, go_on))
                fewer = [(*party[:at], *party[at + 1 :]) for at in range(len(party))]
                missed = [
                    max(0, whole - fmean(trial.leads(rest, batches, go_on))) if rest else 1
                    for rest in fewer
                ]
                shares = tuple(
                    one / sum(missed) if any(missed) else 1 / len(party) for one in missed
                )
                usual = trial_of(setting, typical).match(batches, go_on)
                found.by_level[level] = Standing(shares, trial.match(batches, go_on) / usual)
        found.finished = True
    return found
