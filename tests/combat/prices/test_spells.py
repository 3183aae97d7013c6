"""A spell's place among the others, and the restricted versions that fit a caster."""

from dataclasses import replace

import pytest

from campaigns.library.kinds import starter_set
from characters.rules.mechanics import Harm, Words
from combat.rules.prices import placing
from combat.rules.prices.placing import SpellQuestion, place
from combat.rules.prices.trials import Fighter
from magic.kinds import SPELL
from magic.rules.specs import SpellSpec
from tests.characters.rules.figures import d
from tests.combat.prices.inventions import four, setting

SPELLS = starter_set(SPELL, "en")
FIREBALL = replace(SPELLS["fireball"], name="A gift of cabbages", description="")
PEERS = ("spark", "flying-nail", "fan-of-frost", "fireball", "hailstorm", "firestorm", "mending")


@pytest.fixture(autouse=True)
def few_fights(monkeypatch):
    monkeypatch.setattr(placing, "STAGES", (2,))


def placed(spell, level=9):
    party = tuple(Fighter(one.sheet) for one in four(placing.TRIAL_LEVEL, caster_first=True))
    return place(SpellQuestion(spell, setting(), party, tuple(map(SPELLS.get, PEERS)), level))


def test_a_spell_is_placed_by_what_it_does_and_not_by_its_words():
    advice = placed(FIREBALL)

    assert advice.mark == SPELLS["fireball"].level
    assert SPELLS["fireball"] in advice.neighbours
    assert advice.tamer == []


def test_the_same_deed_for_less_mana_is_of_a_higher_level():
    assert placed(replace(FIREBALL, cost=3)).mark > placed(FIREBALL).mark


def test_restricted_versions_fit_the_casters_level():
    wish = replace(FIREBALL, mechanics=(Harm(d("10d6")),))

    advice = placed(wish, level=2)

    assert advice.too_strong
    assert len(advice.tamer) >= 2
    for version in advice.tamer:
        assert placed(version.spec).mark == version.spec.level <= 2


def test_a_spell_of_words_cannot_be_weighed():
    advice = placed(SpellSpec("Flight", mechanics=(Words("Flies"),)))

    assert (advice.blind.weighable, advice.mark, advice.finished) == (False, None, True)
