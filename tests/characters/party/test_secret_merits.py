"""The merit of a secret roll tells the players nothing of that roll."""

import pytest

from campaigns.journal.queries.chronicle import chronicle
from characters.party.actions import giving, merits
from characters.party.models.merit import Merit
from characters.prompts.actions import calls
from characters.rules.prompts import Trial
from characters.rules.stats import Stat
from characters.sheets.actions import deeds
from tests.characters.heroes import fresh, hero


def pass_in_secret(table, row):
    luck = Trial(Stat.WIS, is_luck=True)
    key = table.gm.does(calls.call_for_roll, [row.key], luck, secret=True).result
    table.owner.does(calls.answer_call, key, row.key, dice=[1])


@pytest.mark.parametrize("rule", ["suggest", "automatic"])
def test_to_players_it_is_the_same_as_an_award_with_no_reason(table, rule):
    table.house_rules(merits=rule)
    mira = hero(table)
    pass_in_secret(table, mira)

    def seen():
        return [(seat.reads(), seat.region("xp_chart")) for seat in (table.owner, table.other)]

    table.gm.does(giving.give_xp, [mira.key], 10)
    awarded = seen()
    table.gm.undoes()
    table.gm.does(merits.grant_merits, {Merit.objects.get().key: None})

    assert [lines for lines, _ in seen()] == [lines for lines, _ in awarded]
    assert [chart.partition("<table")[2] for _, chart in seen()] == [
        chart.partition("<table")[2] or "a table" for _, chart in awarded
    ]
    assert "Wisdom" not in chronicle(table.owner.viewer)
    assert table.last_line == "Mira: that XP is the merit of a secret roll (Wisdom)."


def test_it_does_not_show_by_using_up_the_automatic_merit_of_an_open_roll(table):
    table.house_rules(merits="automatic")
    mira = hero(table)
    pass_in_secret(table, mira)

    table.owner.does(deeds.check_stat, mira.key, Stat.WIS, dice=[1])

    assert fresh(mira).xp == 10


def test_secret_rolls_of_one_stat_suggest_one_merit_between_rests(table):
    mira = hero(table)

    pass_in_secret(table, mira)
    pass_in_secret(table, mira)

    assert Merit.objects.count() == 1
