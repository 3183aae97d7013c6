"""What the prompt for real dice says that they are thrown for."""

import pytest

from campaigns.members.models.members import Member
from characters.prompts.actions import calls
from characters.rules.prompts import Trial
from characters.rules.stats import Stat
from tests.characters.heroes import hero
from tests.combat.fights.arena import Arena, fighter, foe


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


def test_the_gm_is_told_which_hidden_creature_the_dice_are_for(table):
    mira = fighter(table)
    arena = Arena(table, foe("Ghoul", hidden=True))
    arena.next()
    Member.objects.filter(pk=table.gm.member.pk).update(real_dice=True)
    blow = {"doing": "attack", "using": arena.weapon("Ghoul"), "targets": mira.key, "round": 1}

    asked = table.gm.post("take_turn", arena["Ghoul"].key, **blow)

    assert (asked.status_code, "Ghoul: " in asked.text) == (428, True)
