"""Prints the figures of docs/prices.md. Name `starter`, `margins` or `speed` to run a part."""

import os
import sys
from dataclasses import replace
from statistics import fmean
from time import process_time

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from campaigns.library.kinds import starter_set  # noqa: E402
from characters.kinds import TRAIT  # noqa: E402
from characters.rules.powers.clauses import BelowHalf  # noqa: E402
from characters.rules.powers.power import Power  # noqa: E402
from combat.rules.prices import pricing  # noqa: E402
from combat.rules.prices.bearing import suits_a_caster  # noqa: E402
from combat.rules.prices.blind_spots import blind_spots, supposing  # noqa: E402
from combat.rules.prices.trials import trial_of  # noqa: E402
from tests.combat.prices import inventions as on  # noqa: E402

SEEDS = 20
TRAITS = starter_set(TRAIT, "en")


def starter():
    for key, trait in TRAITS.items():
        party = on.four(caster_first=suits_a_caster(trait))
        if blind_spots(trait, party[0].sheet, on.RULES).weighable:
            figure = on.worth(supposing(trait, holds=True), 16, party)
            paid = pricing.points_paid(trait.price)
            print(
                f"{key}: costs {paid}, worth {figure.points:.1f} ± {figure.margin:.1f}", flush=True
            )


def margins():
    """Counts the margins that hold the mean of the other seeds' figures."""
    gifts = {
        "damage +2": on.gift(on.PLUS_TWO),
        "damage +2 below half HP": on.gift(Power(then=(on.PLUS_TWO,), ifs=(BelowHalf(),))),
        "a stun at every hit": on.STUNNING,
    }
    figures = {(name, batches): [] for name in gifts for batches in (1, 4)}
    for seed in range(SEEDS):
        setting = replace(on.setting(), seed=seed)
        for (name, batches), found in figures.items():
            found.append(on.worth(gifts[name], batches, within=setting))
    for (name, batches), found in figures.items():
        longest = figures[name, 4]
        held = [
            one.low <= fmean(o.points for o in longest if o and o is not own) <= one.high
            for one, own in zip(found, longest, strict=True)
            if one
        ]
        print(f"{name}, {20 * batches} fights: {sum(held)} of {len(held)} margins hold", flush=True)


def speed():
    dearest = max(pricing.points_paid(one.price) for one in TRAITS.values())
    trial_of.cache_clear()
    gifts = {"first": on.gift(on.PLUS_TWO), "next": TRAITS["heavy-hand"], "tamed": on.STUNNING}
    for name, invention in gifts.items():
        question = pricing.Question(invention, on.setting(), on.four(), dearest)
        start, seen, advice = process_time(), {}, None
        while not (advice and advice.finished):
            end = process_time() + 0.2
            advice = pricing.advise(question, lambda end=end: process_time() < end)
            offer = advice.fair or advice.tamer
            for step, reached in {
                "figure": advice.figure,
                "offer": offer,
                "end": advice.finished,
            }.items():
                if reached:
                    seen.setdefault(step, round(process_time() - start, 1))
        print(f"{name}: seconds of CPU to each step {seen}, {advice.figure}", flush=True)


for part in (starter, margins, speed):
    if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
        part()
