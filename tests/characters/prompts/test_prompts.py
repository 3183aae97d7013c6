"""Called rolls, gates and dilemmas."""

import re

import pytest

from adventures.scenes.actions import go_to_scene
from campaigns.journal.models import Entry
from campaigns.live.regions import render_region
from campaigns.rules.dice import Dice
from campaigns.rules.refusals import NotAllowed, Refusal, Stale
from campaigns.world.models import Page
from characters.party.actions import giving
from characters.party.models.merit import Merit
from characters.prompts.actions import calls, dilemmas, gates, prompts
from characters.prompts.models import Prompt
from characters.prompts.text import ready_dilemmas
from characters.rules.mechanics import ChangeStat
from characters.rules.prompts import Gate, Trial
from characters.rules.specs import ConditionSpec
from characters.rules.stats import Stat
from tests.characters.heroes import fresh, hero, numbers
from tests.combat.fights.arena import Arena, foe

LUCK = Trial(Stat.WIS, is_luck=True)
STONE = Gate("The stone", Stat.STR, 30, joint=True)


def call(table, trial, *rows, **options):
    return table.gm.does(calls.call_for_roll, [row.key for row in rows], trial, **options).result


def gate(table, question, *rows):
    return table.gm.does(gates.set_gate, [row.key for row in rows], question).result


def dilemma(table, *rows, ready="runner"):
    keys = [row.key for row in rows]
    return table.gm.does(dilemmas.put_dilemma, keys, ready_dilemmas()[ready]).result


def question(key):
    return Prompt.objects.get(key=key).question


def test_a_called_roll_waits_for_each_and_the_results_gather(table):
    mira = hero(table, skills={"Juggling": 8})
    borin = hero(table, "Borin", table.other)
    key = call(table, Trial(skill="juggling", bonus=2), mira, borin)
    assert "Roll: Juggling +2" in table.owner.region("waiting")
    assert "50%" in table.owner.region("prompts")

    table.owner.does(calls.answer_call, key, mira.key, dice=[10])
    table.other.does(calls.answer_call, key, borin.key, dice=[4])

    assert "Mira, Juggling: 10 against 10, a success." in table.other.reads()
    assert "Borin, Juggling: 4 against 3, a failure." in table.owner.reads()
    assert "Successes: 1 of 2." in table.gm.region("prompts")
    assert "Roll:" not in table.owner.region("waiting")
    assert fresh(borin).value.uses_of("Juggling") == 1
    assert Merit.objects.get().sheet == mira


def test_a_called_roll_is_made_once(table):
    mira = hero(table)
    key = call(table, LUCK, mira)
    table.owner.does(calls.answer_call, key, mira.key, dice=[20])

    with pytest.raises(Stale, match="already made this roll"):
        table.owner.does(calls.answer_call, key, mira.key)


def test_only_those_asked_may_answer(table):
    mira, borin = hero(table), hero(table, "Borin", table.other)
    key = call(table, LUCK, mira)

    with pytest.raises(NotAllowed, match="has not asked"):
        table.other.does(calls.answer_call, key, borin.key)


def test_a_stat_check_may_count_as_a_use_of_a_skill(table):
    mira = hero(table)
    table.gm.post("call_for_roll", sheets=[mira.key], what="dexterity", counts_as="Juggling")

    table.owner.does(calls.answer_call, Prompt.objects.get().key, mira.key, dice=[12])

    assert "Mira, Juggling (Dexterity): 12 against 12, a success." in table.owner.reads()
    assert fresh(mira).value.uses_of("Juggling") == 1


def test_a_secret_roll_gives_nothing_away_even_with_automatic_merits(table):
    table.house_rules(merits="automatic")
    mira, _ = hero(table), hero(table, "Borin", table.other)
    key = call(table, LUCK, mira, secret=True, title="Pickpockets")
    views = []

    for face in (1, 20):
        table.owner.does(calls.answer_call, key, mira.key, dice=[face])
        views.append((table.owner.region("prompts"), table.owner.reads(), fresh(mira).xp))
        assert f"Mira, Wisdom: {face} against 12" in " ".join(table.gm.reads())
        table.gm.undoes()

    assert views[0] == views[1]
    assert views[0][1][-1] == "Mira, Luck: only the GM sees the result."
    assert "Luck" not in table.other.region("prompts") + " ".join(table.other.reads())


def test_a_secret_roll_takes_no_typed_dice_from_the_player(table):
    table.house_rules(dice="real")
    mira = hero(table)
    key = call(table, LUCK, mira, secret=True)
    table.dice(19)

    table.owner.post("answer_call", key, sheet=mira.key, face=1)

    assert question(key).results[0].roll.total == 19


def test_the_gm_rolls_for_the_absent_and_passes_over_the_fainted(table):
    mira, borin, ada = hero(table), hero(table, "Borin", table.other), hero(table, "Ada", hp=1)
    key = call(table, LUCK, mira, borin, ada)
    table.owner.does(calls.answer_call, key, mira.key, dice=[3])
    table.gm.does(giving.give_damage, [ada.key], Dice.parse("1"))

    table.gm.does(calls.roll_for_the_rest, key, dice=[15])

    assert [result.who.name for result in question(key).results] == ["Mira", "Borin"]


@pytest.mark.parametrize(
    ("skill", "message"), [("", "Name the skill"), ("sword", "is not checked")]
)
def test_a_call_that_nobody_could_answer_is_refused(table, skill, message):
    response = table.gm.post("call_for_roll", sheets=[hero(table).key], what="skill", skill=skill)

    assert message in response.text
    assert not Prompt.objects.exists()


@pytest.mark.parametrize("route", ["answer_call", "try_gate", "choose_option"])
def test_an_answer_to_a_withdrawn_prompt_gets_a_clear_message(table, route):
    mira = hero(table)
    keys = {
        "answer_call": call(table, LUCK, mira),
        "try_gate": gate(table, STONE, mira),
        "choose_option": dilemma(table, mira),
    }
    table.gm.does(prompts.clear_prompt, keys[route])
    entries = Entry.objects.count()

    response = table.owner.post(route, keys[route], sheet=mira.key, option=1, time=1)

    assert "The GM has withdrawn this, so it needs no answer." in response.text
    assert (fresh(mira).hp, Entry.objects.count()) == (10, entries)


def test_a_finished_roll_gives_way_to_the_next(table):
    mira = hero(table)
    finished, unanswered = call(table, LUCK, mira), call(table, LUCK, mira)
    table.owner.does(calls.answer_call, finished, mira.key, dice=[20])

    latest = gate(table, STONE, mira)

    assert {prompt.key for prompt in Prompt.objects.all()} == {unanswered, latest}


@pytest.mark.parametrize(("second", "lifted"), [(14, False), (15, True)])
def test_e03_a_stone_needs_summed_strength_above_30(table, second, lifted):
    mira = hero(table, stats={"strength": 16})
    borin = hero(table, "Borin", table.other, stats={"strength": second})
    key = gate(table, STONE, mira, borin)

    table.owner.does(gates.try_gate, key, mira.key)
    table.other.does(gates.try_gate, key, borin.key)

    result = "enough" if lifted else "not enough"
    assert question(key).opened is lifted
    assert table.last_line == f"Mira, Borin, “The stone”: STR {16 + second} against 30, {result}."


def test_e04_a_lock_needs_intelligence_above_17(table):
    mira = hero(table, stats={"intelligence": 17})
    borin = hero(table, "Borin", table.other, stats={"intelligence": 18})
    key = gate(table, Gate("The lock", Stat.INT, 17), mira, borin)

    table.owner.does(gates.try_gate, key, mira.key)
    assert not question(key).opened
    table.other.does(gates.try_gate, key, borin.key)

    assert question(key).opened
    assert table.last_line == "Borin, “The lock”: INT 18 against 17, enough."


def test_a_gate_counts_those_who_stay_as_they_are_now(table):
    mira = hero(table, stats={"strength": 18})
    borin = hero(table, "Borin", table.other, stats={"strength": 18})
    key = gate(table, STONE, mira, borin)
    table.owner.does(gates.try_gate, key, mira.key)
    table.owner.does(gates.leave_gate, key, mira.key)
    table.other.does(gates.try_gate, key, borin.key)
    assert not question(key).opened

    might = ConditionSpec("Might", mechanics=(ChangeStat(Stat.STR, 13),))
    table.gm.does(giving.give_effect, [borin.key], might)
    assert "Try again" in table.other.region("prompts")
    table.other.does(gates.try_gate, key, borin.key)

    assert question(key).opened


def test_a_gates_secret_number_reaches_no_player(table):
    mira = hero(table)
    key = gate(table, Gate("The stone", Stat.STR, 7391, joint=True, secret=True), mira)

    reply = table.owner.post("try_gate", key, sheet=mira.key).text

    seen = " ".join([reply, table.owner.region("prompts"), *table.owner.reads()]).replace(key, "")
    assert "STR 12, not enough" in seen
    assert "739" not in seen.replace(mira.key, "").replace(table.key, "")
    assert "7391" in table.gm.region("prompts")


def test_e25_running_costs_1_hp_each_time_and_nothing_happens_until_the_player_picks(table):
    mira = hero(table)
    key = dilemma(table, mira)
    assert fresh(mira).hp == 10

    table.owner.does(dilemmas.choose_option, key, mira.key, 1, 1)
    table.gm.does(dilemmas.put_dilemma_again, key, 1)
    assert fresh(mira).hp == 9
    table.owner.does(dilemmas.choose_option, key, mira.key, 1, 2)
    table.gm.does(dilemmas.put_dilemma_again, key, 2)
    table.owner.does(dilemmas.choose_option, key, mira.key, 0, 3)

    assert (fresh(mira).hp, fresh(mira).effects) == (8, ())
    assert table.last_line == "Mira chooses “Stop and fight”."


def test_one_answer_never_serves_twice(table):
    mira = hero(table)
    key = dilemma(table, mira)
    table.owner.does(dilemmas.choose_option, key, mira.key, 1, 1)
    with pytest.raises(Stale, match="already chosen"):
        table.owner.does(dilemmas.choose_option, key, mira.key, 1, 1)
    table.gm.does(dilemmas.put_dilemma_again, key, 1)

    with pytest.raises(Stale, match="put again"):
        table.owner.does(dilemmas.choose_option, key, mira.key, 1, 1)
    with pytest.raises(Refusal, match="one of the options"):
        table.owner.does(dilemmas.choose_option, key, mira.key, 9, 2)

    assert fresh(mira).hp == 9


def test_the_gm_does_not_choose_for_a_player(table):
    mira = hero(table)

    with pytest.raises(NotAllowed, match="does not choose"):
        table.gm.does(dilemmas.choose_option, dilemma(table, mira), mira.key, 1, 1)


def test_an_option_may_leave_an_effect(table):
    mira = hero(table)

    table.owner.does(dilemmas.choose_option, dilemma(table, mira, ready="watch"), mira.key, 1, 1)

    assert numbers(mira).score(Stat.INT) == 9


def test_a_dilemma_needs_two_options(table):
    typed = {"options": "option.a", "options-a-name": "Jump", "title": "The cliff"}

    response = table.gm.post("put_dilemma", sheets=[hero(table).key], **typed)

    assert "at least two options" in response.text


def test_the_cards_cost_two_queries_however_many_are_asked(table, django_assert_num_queries):
    rows = [hero(table, f"Hero {number}") for number in range(6)]
    call(table, LUCK, *rows)
    gate(table, STONE, *rows)
    dilemma(table, *rows)
    viewer = table.owner.viewer

    with django_assert_num_queries(2):
        assert "Hero 5" in render_region(viewer, "prompts")


def test_the_odds_of_an_untried_skill_count_its_stat_as_the_roll_will(table):
    mira = hero(table, stats={"wisdom": 18})
    key = call(table, Trial(skill="Tracking"), mira)
    (promised,) = re.findall(r"(\d+) or less", table.owner.region("prompts"))

    table.owner.does(calls.answer_call, key, mira.key, dice=[20])

    assert int(promised) == question(key).results[0].target.total > 1


@pytest.mark.parametrize("moving_on", ["scene", "fight"])
def test_a_finished_roll_leaves_the_table_when_the_game_moves_on(table, moving_on):
    mira = hero(table)
    finished, waiting = call(table, LUCK, mira), call(table, LUCK, mira)
    table.owner.does(calls.answer_call, finished, mira.key, dice=[20])

    if moving_on == "scene":
        table.owner.does(dilemmas.choose_option, dilemma(table, mira), mira.key, 0, 1)
        finished = call(table, LUCK, mira)
        table.owner.does(calls.answer_call, finished, mira.key, dice=[20])
        table.gm.post("take_starter_adventure")
        table.gm.does(go_to_scene, Page.objects.get(name="The mill").key)
    else:
        Arena(table, foe())

    assert Prompt.objects.get().key == waiting


def test_a_gate_that_is_set_in_a_fight_is_on_a_players_fight_page(table):
    mira = hero(table)
    Arena(table, foe())

    gate(table, STONE, mira)

    assert "Join in" in table.owner.get("fight").text
    assert 'id="prompt-' not in table.other.get("fight").text
