"""Fights that are put together to be easy, fair or deadly."""

import re
from dataclasses import replace
from random import Random

import pytest

from campaigns.library.kinds import starter_set
from campaigns.rules.house_rules import HouseRules
from combat.forecasts.queries.lineups import typical
from combat.kinds import CREATURE
from combat.rules.creatures import Band
from combat.rules.forecast import Lineup, forecast
from combat.rules.lineups import stamp_all
from combat.rules.matchmaking import Difficulty, casts_for, difficulty_of, make_fight
from tests.combat.fights.arena import fighter

BESTIARY = starter_set(CREATURE, "en")


@pytest.mark.parametrize(
    ("wanted", "least", "most"),
    [(Difficulty.EASY, 0.97, 1), (Difficulty.FAIR, 0.8, 1), (Difficulty.DEADLY, 0.3, 0.78)],
)
def test_a_made_fight_holds_up_on_other_dice(wanted, least, most):
    party = Lineup(HouseRules(), tuple(typical(2, HouseRules(), "en")))
    casts = casts_for(party, BESTIARY, wanted, Random(1))

    match = make_fight(party, casts, {key: (one, ()) for key, one in BESTIARY.items()}, wanted)

    foes = stamp_all(Band(BESTIARY[key], count) for key, count in match.counts.items())
    again = forecast(replace(party, sheets=(*party.sheets, *foes)), 120, seed=7)
    assert difficulty_of(match.played) is wanted
    assert least <= again.wins <= most


def test_a_tag_in_either_language_chooses_the_creatures(table):
    mira = fighter(table, hp=40, ac=16)

    answer = table.gm.post("make_fight", sheets=mira.key, difficulty="fair", tag="нежить")

    chosen = re.findall(r'name="count-([\w-]+)"[^>]* value="\d+"', answer.content.decode())
    assert chosen
    assert all("undead" in BESTIARY[key].tags for key in chosen)


def test_no_party_and_no_such_creature_are_refused_in_words(table):
    def refusal(**fields):
        return table.gm.post("make_fight", difficulty="easy", **fields).content.decode()

    assert "Tick at least one character" in refusal()
    assert "no such creature" in refusal(sheets=fighter(table).key, tag="unicorn")
