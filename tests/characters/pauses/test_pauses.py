"""Rests, calm moments, levels and the clock."""

from dataclasses import replace

import pytest

from campaigns.core.action import action
from campaigns.core.models import Phase
from campaigns.rules.refusals import NotAllowed, Refusal, Stale
from characters.party.actions import giving
from characters.party.actions.giving import give_effect
from characters.pauses.actions.clock import move_clock
from characters.pauses.actions.pauses import (
    break_pause,
    choose_rest,
    close_pause,
    open_pause,
    spend_pause,
    take_levels,
)
from characters.pauses.activities import ACTIVITIES, PauseActivity
from characters.pauses.journal import ChoseToRest, TimePassed
from characters.pauses.models import PauseKind
from characters.prompts.actions.calls import answer_call, call_for_roll
from characters.prompts.models import Prompt
from characters.rules.durations import Duration, Span
from characters.rules.prompts import Trial
from characters.rules.specs import ConditionSpec
from characters.rules.stats import Stat
from characters.sheets.models import Sheet, Status
from combat.fights.actions.fights import end_fight
from tests.characters.heroes import fresh, hero, numbers
from tests.combat.fights.arena import Arena, fighter, foe

WATCH = PauseActivity(
    "watch", "On watch", "eye", regains_hp=lambda rules: False, regains_mana=False
)


@action("tests.turn_to_phase_for_a_test")
def turn_to_phase_for_a_test(act, phase):
    break_pause(act)
    act.change(act.campaign, phase=phase)
    act.journal(TimePassed(1, act.campaign.clock))


@action("tests.keep_watch_for_a_test")
def keep_watch_for_a_test(act, sheet):
    row = act.get(Sheet, sheet)
    act.journal(ChoseToRest(row.who))
    return "again" if spend_pause(act, row, WATCH).again else "first"


def pause(table, kind=PauseKind.REST):
    return table.gm.does(open_pause, kind).result


def test_e18_a_level_is_due_only_above_its_threshold(table):
    mira = hero(table, xp=500)
    pause(table)
    with pytest.raises(Refusal, match="No level is due"):
        table.owner.does(take_levels, mira.key)
    assert "level due" not in table.gm.region("party")

    table.gm.does(giving.give_xp, [mira.key], 1)

    assert "1 level due" in table.gm.region("party")
    assert "Mira can take a new level" in table.owner.region("waiting")
    assert "Mira can take" not in table.other.region("waiting") + table.gm.region("waiting")


def test_e19_a_level_earned_in_a_fight_waits_for_a_pause(table):
    mira = hero(table, xp=490)
    table.gm.does(turn_to_phase_for_a_test, Phase.FIGHT)
    table.gm.does(giving.give_xp, [mira.key], 20)

    with pytest.raises(Refusal, match="Levels wait for a pause"):
        table.owner.does(take_levels, mira.key)
    with pytest.raises(Refusal, match="End the fight first"):
        pause(table)
    assert fresh(mira).level == 0
    assert "1 level due" in table.owner.region("party")

    table.gm.does(turn_to_phase_for_a_test, Phase.PLAY)
    pause(table, PauseKind.CALM)
    table.owner.does(take_levels, mira.key, dice=[4, 2])
    assert fresh(mira).level == 1


def test_e20_three_levels_at_one_rest(table):
    mira = hero(table, xp=2100, skills={"Sword": 3}, specialty="Sword")
    pause(table)

    table.owner.does(take_levels, mira.key, dice=[1, 1, 2, 1, 6, 1])

    assert (fresh(mira).level, fresh(mira).hp) == (3, 19)
    assert numbers(mira).skills["sword"].lasting == 6
    screen = table.owner.region(f"levels:{mira.key}")
    assert all(f"Level {level} reached" in screen for level in (1, 2, 3))
    assert "5 → 6" in screen


@pytest.mark.parametrize(("level", "goal"), [(7, 14001), (8, 19001), (9, 25001)])
def test_e21_the_party_page_counts_on_past_the_table(table, level, goal):
    hero(table, xp=10001, level=level)

    assert f"10001 of {goal} XP" in table.gm.region("party")


def test_e24_bee_stings_outlast_a_rest_but_not_a_day(table):
    mira = hero(table)
    table.gm.does(giving.give_condition, [mira.key], "bee-stings")

    table.gm.does(close_pause, pause(table))
    assert numbers(mira).score(Stat.DEX) == 9
    table.gm.does(move_clock, 16 * 60 - 1)
    assert numbers(mira).score(Stat.DEX) == 9
    table.gm.does(move_clock, 1)
    assert numbers(mira).score(Stat.DEX) == 12


def test_undo_brings_an_effect_back_with_its_time_left_and_it_ends_once(table):
    mira = hero(table)
    table.gm.does(giving.give_condition, [mira.key], "bee-stings")
    table.gm.does(move_clock, 23 * 60)
    table.gm.does(move_clock, 90)

    table.gm.undoes()
    assert fresh(mira).effects[0].left == 60
    table.gm.does(move_clock, 90)
    assert sum(line.endswith("ends.") for line in table.gm.reads()) == 1


def test_the_journal_reports_what_a_rest_gave_and_not_the_die(table):
    hero(table, hp=9, max_hp=10, mana=2, max_mana=10)

    table.gm.does(close_pause, pause(table), dice=[5])

    assert table.owner.reads()[-3:] == [
        "Time passes: 8 hours. Day 1, 16:00.",
        "The rest is over.",
        "Mira rests: +1 HP, +8 mana.",
    ]


def test_recovery_comes_once_however_often_the_gm_clicks(table):
    mira = hero(table, hp=1, max_hp=20)
    rest = pause(table)
    table.gm.does(close_pause, rest, dice=[3])
    pause(table)

    with pytest.raises(Stale, match="already over"):
        table.gm.does(close_pause, rest)
    assert fresh(mira).hp == 4


@pytest.mark.parametrize(("kind", "cut_short"), [(PauseKind.CALM, False), (PauseKind.REST, True)])
def test_a_calm_or_a_rest_cut_short_restores_nothing(table, kind, cut_short):
    mira, clock = hero(table, hp=1, max_hp=20), table.campaign.clock

    table.gm.does(close_pause, pause(table, kind), cut_short=cut_short)

    assert (fresh(mira).hp, table.campaign.clock, table.campaign.phase) == (1, clock, Phase.PLAY)


def test_a_fight_ends_a_rest_without_recovery_and_levels_stand(table):
    mira = hero(table, hp=1, max_hp=20, xp=501)
    rest = pause(table)
    table.owner.does(choose_rest, mira.key)
    table.owner.does(take_levels, mira.key, dice=[2, 1])

    table.gm.does(turn_to_phase_for_a_test, Phase.FIGHT)

    assert (fresh(mira).level, fresh(mira).hp) == (1, 3)
    with pytest.raises(Stale):
        table.gm.does(close_pause, rest)
    with pytest.raises(Refusal, match="the rounds move the clock"):
        table.gm.does(move_clock, 5)


def test_the_fainted_recover_without_a_level_and_the_dead_and_retired_do_nothing(table):
    mira = hero(table, hp=0, max_hp=10, xp=600)
    bran = hero(table, "Bran", hp=1, max_hp=10)
    old = hero(table, "Old Tom", hp=1, max_hp=10, status=Status.RETIRED)
    table.gm.does(giving.give_damage, [bran.key], table.campaign.house_rules.hp_per_level, dice=[3])
    rest = pause(table)
    with pytest.raises(Refusal, match="deep faint"):
        table.owner.does(take_levels, mira.key)

    table.gm.does(close_pause, rest, dice=[4])

    assert [fresh(row).hp for row in (mira, bran, old)] == [4, -2, 1]


def test_where_a_calm_does_not_count_levels_need_a_rest(table):
    table.house_rules(calm_counts=False)
    mira = hero(table, xp=600)
    pause(table, PauseKind.CALM)

    with pytest.raises(Refusal, match="need a real rest"):
        table.owner.does(take_levels, mira.key)
    assert "Level up" not in table.owner.region("pause")


def test_the_gm_takes_levels_only_for_a_character_with_no_player(table):
    mira, guide = hero(table, xp=600), hero(table, "Guide", None, xp=600)
    pause(table)

    table.gm.does(take_levels, guide.key)

    assert fresh(guide).level == 1
    with pytest.raises(NotAllowed):
        table.gm.does(take_levels, mira.key)


def test_a_pastime_takes_the_place_of_resting_and_the_gm_sees_who_chose_what(table, monkeypatch):
    monkeypatch.setitem(ACTIVITIES, WATCH.name, WATCH)
    mira = hero(table, hp=1, max_hp=9, mana=0, max_mana=5)
    bran = hero(table, "Bran", table.other, mana=0, max_mana=5)
    rest = pause(table)
    table.owner.does(choose_rest, mira.key)

    tries = [table.owner.does(keep_watch_for_a_test, mira.key).result for _ in range(2)]

    assert tries == ["first", "again"]
    with pytest.raises(Refusal, match="already spent"):
        table.owner.does(choose_rest, mira.key)
    assert "No choice yet" not in table.gm.region("pause")  # Bran has nothing to choose from
    monkeypatch.setitem(ACTIVITIES, WATCH.name, replace(WATCH, link=lambda viewer, one: "/"))
    table.gm.does(giving.give_xp, [bran.key], 1)
    panel = table.gm.region("pause")
    assert panel.index("Bran") < panel.index("No choice yet") < panel.index("On watch")
    table.gm.does(close_pause, rest, dice=[])
    assert (fresh(mira).hp, fresh(mira).mana, fresh(bran).mana) == (1, 0, 5)


def test_the_level_screen_says_beforehand_what_will_grow_and_forgets_an_undone_level(table):
    mira = hero(table, xp=600, skills={"Swimming": 1, "Riding": 3}, stats={"constitution": 14})
    Sheet.objects.filter(pk=mira.pk).update(uses=(("swimming", 3), ("riding", 2)))
    before = table.owner.region(f"levels:{mira.key}")
    assert "1 → 2" in " ".join(before.split())
    assert "uses: 2 of 3" in before
    assert "Levels wait for a pause" in before

    pause(table)
    table.owner.does(take_levels, mira.key, dice=[4, 2])
    after = table.owner.region(f"levels:{mira.key}")
    assert "used 3 times" in after
    assert "+5" in after

    table.gm.undoes()
    assert "reached" not in table.owner.region(f"levels:{mira.key}")


@pytest.mark.parametrize("count", ["soon", "0", "-3", "10000"])
def test_the_clock_only_moves_forward(table, count):
    clock = table.campaign.clock

    answer = table.gm.post("move_clock", count=count, span="hours")

    assert (answer.status_code, table.campaign.clock) == (422, clock)


def test_what_ends_on_a_foe_that_got_away_is_told_to_the_gm_alone(table):
    mira = fighter(table)
    wolf = Arena(table, foe())["Wolf"]
    dazed = ConditionSpec("Dazed", duration=Duration(Span.HOURS, 1))
    table.gm.does(give_effect, [mira.key, wolf.key], dazed)
    table.gm.does(end_fight)

    table.gm.does(move_clock, 120)

    ends = ["Mira: “Dazed” ends.", "Wolf: “Dazed” ends."]
    assert [line in table.gm.reads() for line in ends] == [True, True]
    assert [line in table.owner.reads() for line in ends] == [True, False]


@pytest.mark.parametrize(
    ("dice", "said"), [("1d8", "HP: 1d8 plus the CON modifier."), (None, "HP: everything lost.")]
)
def test_the_panel_of_a_rest_says_what_it_restores(table, dice, said):
    table.house_rules(rest_hp=dice)
    hero(table)
    table.gm.does(open_pause, PauseKind.REST)

    assert said in table.owner.get("home").text


def test_a_pause_clears_away_a_finished_roll_and_keeps_an_open_one(table):
    mira = hero(table)
    rolled, waiting = (
        table.gm.does(call_for_roll, [mira.key], Trial(one)).result for one in list(Stat)[:2]
    )
    table.owner.does(answer_call, rolled, mira.key)

    pause(table)

    assert [one.key for one in Prompt.objects.all()] == [waiting]
