"""The starter bestiary and its encounters hold what they promise."""

import re

import pytest

from campaigns.library.kinds import starter_set
from characters.rules.powers.power import parts_in
from combat.kinds import CREATURE, ENCOUNTER
from combat.rules.danger import MEASURING_LEVEL, fair_worth
from combat.rules.encounters import Group
from combat.rules.forecast import forecast
from magic.kinds import SPELL
from tests.combat.bestiary.starter_fights import starter_lineup, with_one_in_place_of

CREATURES, ENCOUNTERS = starter_set(CREATURE, "en"), starter_set(ENCOUNTER, "en")
WORDED = ("name", "description", "tag", "text", "effect", "weapon", "circumstance")


def test_there_are_creatures_from_rat_to_dragon_and_encounters_for_three_levels():
    assert len(CREATURES) >= 30
    assert {"rat", "wolf", "leshy", "dragon"} <= CREATURES.keys()
    assert sorted(one.level for one in ENCOUNTERS.values()) == [0, 0, 3, 3, 6, 6]
    assert {key for one in CREATURES.values() for key in one.spells} <= {*starter_set(SPELL, "en")}


@pytest.mark.parametrize("kind", [CREATURE, ENCOUNTER])
def test_the_russian_set_is_all_in_russian(kind):
    for spec in starter_set(kind, "ru").values():
        words = [getattr(part, field, "") for part in parts_in(spec) for field in WORDED]
        assert not re.search("[a-z]", "".join(words), re.I)


def test_each_worth_is_near_the_danger_that_the_forecast_measures():
    measured = {
        key: fair_worth(starter_lineup(MEASURING_LEVEL, [Group(key)]), 100) for key in CREATURES
    }

    worths = {key: creature.worth for key, creature in CREATURES.items()}
    assert worths == pytest.approx(measured, rel=0.25)


@pytest.mark.parametrize("key", ENCOUNTERS)
def test_a_ready_encounter_is_won_70_to_95_times_in_100_with_a_mage_or_a_warrior(key):
    encounter = ENCOUNTERS[key]
    party = starter_lineup(encounter.level, encounter.groups, encounter.surprised)

    wins = forecast(party, 300, seed=1).wins

    assert 0.70 <= wins <= 0.95
    for newcomer, leaver in (("mage", "warrior"), ("warrior", "mage")):
        swapped = with_one_in_place_of(party, newcomer, leaver)
        assert forecast(swapped, 300, seed=1).wins == pytest.approx(wins, abs=0.15)
