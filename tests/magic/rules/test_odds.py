"""The odds of research, and the search for spells like a wish."""

import pytest

from campaigns.rules.house_rules import D6, D18, D20
from magic.rules.likeness import most_like
from magic.rules.research import chance_within, most_tries


@pytest.mark.parametrize(("die", "tries"), [(D20, 5.29), (D18, 5.01), (D6, 2.77)])
def test_e39_expected_tries_from_one_point(die, tries):
    still_trying = (1 - chance_within(1, die, made) for made in range(most_tries(1, die)))

    assert round(sum(still_trying), 2) == tries


def test_three_points_give_15_percent_now_and_77_within_five():
    assert chance_within(3, D20) == pytest.approx(0.15)
    assert round(chance_within(3, D20, 5), 2) == 0.77


@pytest.mark.parametrize("points", [1, 6, 30])
def test_success_is_certain_by_the_last_try_and_not_before(points):
    last = most_tries(points, D6)

    assert chance_within(points, D6, last - 1) < chance_within(points, D6, last) == 1


def test_a_word_in_a_name_counts_for_more_and_common_words_for_nothing():
    spells = {
        "warm": ("Warmth", "Like sitting by a fire"),
        "ball": ("Fireball", "It burns"),
        "door": ("Door", "That which the caster wants"),
    }

    assert most_like("I want the fire that obeys", spells) == ["ball", "warm"]
    assert most_like("?!", spells) == []
