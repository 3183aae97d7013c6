"""Rolling and changing gear from the sheet, and who may."""

import pytest

from campaigns.rules.refusals import NotAllowed, Refusal
from characters.party.actions import giving
from characters.party.models.merit import Merit
from characters.rules.sheet import Skill
from characters.rules.specs import SkillSpec
from characters.rules.stats import Stat
from characters.sheets.actions import deeds, edits, ownership
from tests.characters.heroes import fresh, hero, numbers, thing_key


def test_e14_a_check_passes_at_its_value_and_both_count(table):
    mira = hero(table, skills={"Cutpurse": 8})

    table.owner.does(deeds.check_skill, mira.key, "Cutpurse", dice=[8])
    table.owner.does(deeds.check_skill, mira.key, "Cutpurse", dice=[9])

    assert table.other.reads()[-2:] == [
        "Mira, Cutpurse: 8 against 8, a success.",
        "Mira, Cutpurse: 9 against 8, a failure.",
    ]
    assert fresh(mira).value.uses_of("Cutpurse") == 2
    assert Merit.objects.get(sheet=mira).deed == "Cutpurse"


def test_e15_the_odds_shown_follow_the_amulet(table):
    skill = Skill(SkillSpec("Cutpurse", stat=Stat.DEX), 8)
    mira = hero(table, skills=[skill], things=["amulet-of-dexterity"])
    assert "40%" in table.owner.region(f"sheet_skills:{mira.key}")

    table.owner.post("change_gear", mira.key, mira.things[0].key, worn="true")
    table.dice(9)
    answer = table.owner.post("sheet_check", mira.key, skill="Cutpurse")

    assert "45%" in table.owner.region(f"sheet_skills:{mira.key}")
    assert "9 against 9, a success" in answer.text


def test_e16_typing_a_new_skill_tries_it(table):
    mira = hero(table)

    table.owner.post("try_skill", mira.key, typed="  Yodelling ")

    assert [(s.spec.name, s.value) for s in fresh(mira).skills] == [("Yodelling", 1)]
    assert fresh(mira).value.uses_of("yodelling") == 1


def test_a_near_match_is_offered_before_a_new_skill_is_founded(table):
    mira = hero(table, skills={"Yodelling": 6})

    offered = table.owner.get("skill_matches", mira.key, typed="yodeling").text
    refused = table.owner.post("try_skill", mira.key, typed="yodeling")

    assert offered.index("Yodelling") < offered.index("“yodeling” is a new skill")
    assert "30%" in offered
    assert "Did you mean “Yodelling”?" in refused.text
    assert not fresh(mira).uses
    table.owner.post("try_skill", mira.key, typed="yodeling", chosen="yodeling")
    assert [s.spec.name for s in fresh(mira).skills] == ["Yodelling", "yodeling"]


def test_a_skill_is_one_whatever_its_case_in_cyrillic(table):
    mira = hero(table)

    table.owner.post("try_skill", mira.key, typed="Плетёние")
    table.owner.post("try_skill", mira.key, typed="плетение")

    assert fresh(mira).uses == (("плетение", 2),)


def test_a_weapon_skill_cannot_be_had_by_typing_it(table):
    mira = hero(table)

    answer = table.owner.post("try_skill", mira.key, typed="Sword")

    assert "is not checked" in answer.text
    assert not fresh(mira).skills


@pytest.mark.parametrize("skill", ["Sword", "Dodging"])
def test_a_stat_check_neither_brings_nor_trains_a_skill_of_the_fight(table, skill):
    mira = hero(table)

    answer = table.owner.post("sheet_check", mira.key, skill=skill, stat="wisdom")

    assert "is not checked" in answer.text
    assert not fresh(mira).skills


def test_a_stat_check_with_a_modifier_stands_in_for_a_skill(table):
    mira = hero(table, skills={"Cooking": 2})
    table.dice(10)

    table.owner.post("sheet_check", mira.key, skill="Cooking", stat="wisdom", bonus="−2")

    assert table.last_line == "Mira, Cooking (Wisdom): 10 against 10, a success."
    assert fresh(mira).value.uses_of("Cooking") == 1


def test_a_double_click_rolls_once(table):
    mira = hero(table, skills={"Cooking": 2})

    for _ in range(2):
        table.owner.post("sheet_check", mira.key, skill="Cooking", repeat_key="same")

    assert fresh(mira).value.uses_of("Cooking") == 1


def test_e22_an_amulet_counts_only_while_worn(table):
    mira = hero(table, things=["amulet-of-dexterity"])
    seen = [numbers(mira).ac.total]

    for worn in (True, False):
        table.owner.does(deeds.change_gear, mira.key, mira.things[0].key, worn=worn)
        seen.append(numbers(mira).ac.total)

    assert seen == [10, 11, 10]


def test_a_potion_wakes_a_fainted_friend(table):
    mira = hero(table, things=["healing-potion"])
    borin = hero(table, "Borin", table.other, hp=0, max_hp=30)

    table.owner.does(deeds.use_up, mira.key, mira.things[0].key, borin.key)

    assert fresh(borin).hp > 0
    assert not fresh(mira).things
    assert table.last_line == "Borin comes round."


@pytest.mark.parametrize(("hp", "cause"), [(0, "deep faint"), (-1, "is dead")])
def test_the_fallen_do_nothing(table, hp, cause):
    mira = hero(table, hp=hp, things=["shield"])

    with pytest.raises(Refusal, match=cause):
        table.owner.does(deeds.change_gear, mira.key, thing_key(mira, "Shield"), worn=True)
    assert "hx-post" not in table.owner.region(f"sheet_stats:{mira.key}")


def test_e40_the_gm_acts_only_under_a_loan_and_it_is_marked(table):
    mira = hero(table)
    with pytest.raises(NotAllowed, match="The GM does not choose"):
        table.gm.does(deeds.check_stat, mira.key, Stat.STR)

    table.owner.does(ownership.lend, mira.key, table.gm.member.key)
    table.gm.does(deeds.check_stat, mira.key, Stat.STR)

    assert table.other.reads()[-2] == "Mira is on loan: Galina acts."
    table.owner.does(ownership.end_loan, mira.key)
    with pytest.raises(NotAllowed):
        table.gm.does(deeds.check_stat, mira.key, Stat.STR)


def test_e40_control_of_the_mind_passes_to_the_gm_while_it_lasts(table):
    mira = hero(table)
    table.gm.does(giving.give_condition, [mira.key], "enthralled")

    table.gm.does(deeds.check_stat, mira.key, Stat.STR)

    assert table.other.reads()[-2] == "Mira is under control of the mind: Galina acts."
    with pytest.raises(NotAllowed, match="the GM acts now"):
        table.owner.does(deeds.check_stat, mira.key, Stat.STR)
    table.gm.does(edits.end_effect, mira.key, "Enthralled")
    table.owner.does(deeds.check_stat, mira.key, Stat.STR)


def test_the_gm_plays_a_character_that_has_no_player(table):
    tam = hero(table, "Tam", None)

    table.gm.does(deeds.check_stat, tam.key, Stat.CON, dice=[13])

    assert table.last_line == "Tam, Constitution: 13 against 12, a failure."
