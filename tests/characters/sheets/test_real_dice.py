"""What the prompt for real dice says that they are thrown for."""

import pytest

from characters.prompts.actions import calls
from characters.rules.prompts import Trial
from characters.rules.stats import Stat
from tests.characters.heroes import hero


@pytest.mark.parametrize(
    ("trial", "said"),
    [
        (Trial(Stat.STR), "Mira: a check of Strength"),
        (Trial(Stat.WIS), "Mira: a check (Fortune)"),
        (Trial(Stat.WIS, is_luck=True), "Mira: a check of Luck"),
        (Trial(skill="Juggling"), "Mira: a check (Juggling)"),
        (Trial(Stat.DEX, skill="Juggling"), "Mira: a check of Dexterity (Juggling)"),
    ],
)
def test_a_check_names_its_stat_or_skill_as_the_table_does(table, trial, said):
    table.house_rules(dice="real", stat_names=("", "", "Fortune", "", ""))
    mira = hero(table)
    key = table.gm.does(calls.call_for_roll, [mira.key], trial).result

    assert said in table.owner.post("answer_call", key, sheet=mira.key).text
