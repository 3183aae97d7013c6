"""What the GM gives from the party page, the merits tray, and the record of XP."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.rules.dice import Dice
from campaigns.rules.refusals import Refusal, Stale
from characters.party.actions import giving, merits
from characters.party.models.merit import Merit
from characters.party.queries.party import longest_without_xp
from characters.party.queries.xp_chart import BOTTOM, MOST_STEPS, TOP, xp_chart
from characters.party.views.giving import GIFTS
from characters.pauses.actions import pauses
from characters.pauses.models import PauseKind
from characters.sheets.models import Status
from tests.campaigns.core.forms import as_sent
from tests.characters.heroes import fresh, hero, numbers, put_in_play
from tests.characters.party.merits import suggest_merit
from tests.characters.rules.figures import beast


def band(table, size=4, **fields):
    return [hero(table, f"Hero {number}", **fields) for number in range(size)]


def keys(rows):
    return [row.key for row in rows]


def give(table, what, rows, **fields):
    return table.gm.post("give_to_party", what, sheets=keys(rows), **fields)


@pytest.mark.parametrize(("shared", "gain"), [("false", 100), ("true", 25)])
def test_the_form_says_whether_xp_is_for_each_or_shared(table, shared, gain):
    four = band(table)
    dialog = table.gm.get("gift_dialog", "xp").text
    assert "To each of them" in dialog
    assert "Shared among them" in dialog

    give(table, "xp", four, amount=100, shared=shared, reason="the riddle")

    assert [fresh(row).xp for row in four] == [gain] * 4
    assert table.last_line == f"Hero 3: +{gain} XP (the riddle)."


def test_sharing_loses_nothing_and_favours_whoever_has_least(table):
    rows = [hero(table, f"Hero {coins}", coins=coins) for coins in (30, 10, 20)]

    table.gm.does(giving.give_coins, keys(rows), 10, shared=True)
    assert [fresh(row).coins for row in rows] == [33, 14, 23]
    table.gm.does(giving.give_coins, keys(rows), -10, shared=True)
    assert [fresh(row).coins for row in rows] == [29, 11, 20]


def test_a_cost_that_one_cannot_pay_is_taken_from_nobody(table):
    rich, poor = hero(table, "Rich", coins=50), hero(table, "Poor", coins=5)

    with pytest.raises(Refusal, match="Poor cannot pay 10"):
        table.gm.does(giving.give_coins, keys([rich, poor]), -10)
    assert fresh(rich).coins == 50


def test_a_double_click_awards_once(table):
    mira = hero(table)

    for _ in range(2):
        give(table, "xp", [mira], amount=50, repeat_key="one click")

    assert fresh(mira).xp == 50


def test_damage_is_rolled_once_and_resisted_one_by_one(table):
    rows = [hero(table), hero(table, "Gimm", race="dwarf")]
    table.dice(3, 4)

    give(table, "damage", rows, dice="2к6", damage_type="fire")

    assert [fresh(row).hp for row in rows] == [3, 7]


def test_healing_wakes_the_fainted_and_stops_at_the_maximum(table):
    rows = [hero(table, hp=0, max_hp=10), hero(table, "Bran", hp=8, max_hp=10)]

    give(table, "healing", rows, dice="5")

    assert [fresh(row).hp for row in rows] == [5, 10]


def test_a_typed_thing_is_the_librarys_if_it_has_one(table):
    mira = hero(table)

    give(table, "things", [mira], name="DAGGER", quantity=2)
    give(table, "things", [mira], name="dagg", thing="dagger", quantity=1)
    give(table, "things", [mira], name="A bent key", quantity=1)

    held = [(thing.spec.name, thing.quantity, thing.spec.is_plain) for thing in fresh(mira).things]
    assert held == [("Dagger", 3, False), ("A bent key", 1, True)]


def test_an_effect_can_be_made_up_on_the_spot(table):
    mira = hero(table, ac=12)
    mechanic = {"mechanics": "stat.a", "mechanics-a-stat": "dexterity", "mechanics-a-by": -6}
    duration = {"duration": "hours", "duration-count": 2}

    give(table, "effect", [mira], name="Numb legs", **mechanic, **duration)

    assert numbers(mira).ac.total == 10
    assert table.last_line == "Mira comes under “Numb legs” (2 hours)."


@pytest.mark.parametrize("what", ["condition", "effect"])
def test_the_dialogs_of_effects_offer_a_creature_that_they_were_opened_for(table, what):
    hero(table)
    wolf = put_in_play(table, beast())

    dialog = table.gm.get("gift_dialog", what, sheets=wolf.key)

    assert as_sent(dialog.text).getlist("sheets") == [wolf.key]


def test_a_skill_is_raised_whether_or_not_it_was_on_the_sheet(table):
    rows = [hero(table, skills={"Меч": 4}), hero(table, "Bran")]

    give(table, "skill", rows, skill="меч", by=2)

    assert [numbers(row).skills["меч"].lasting for row in rows] == [6, 3]


@pytest.mark.parametrize(
    ("what", "fields", "says"),
    [
        ("xp", {"amount": "lots"}, "whole number"),
        ("xp", {"amount": "0"}, "other than 0"),
        ("xp", {"amount": "5", "reason": "x" * 500}, "at most"),
        ("damage", {"dice": "-4"}, "1 or more"),
        ("healing", {"dice": ""}, "required"),
        ("things", {"quantity": "1"}, "Pick a thing"),
        ("skill", {"skill": "Sword", "by": "0"}, "greater than or equal to 1"),
    ],
)
def test_bad_input_gets_a_sentence_and_changes_nothing(table, what, fields, says):
    mira = hero(table)
    number = table.campaign.number

    answer = give(table, what, [mira], **fields)

    assert (answer.status_code, table.campaign.number) == (422, number)
    assert says in answer.text


def test_a_gift_needs_somebody_in_play(table):
    retired = hero(table, status=Status.RETIRED)

    assert "Choose at least one" in give(table, "xp", [], amount=5).text
    with pytest.raises(Stale, match="no longer in play"):
        table.gm.does(giving.give_xp, [retired.key], 5)


@pytest.mark.parametrize("what", GIFTS)
def test_a_dialog_starts_with_those_who_were_ticked(table, what):
    rows = band(table, 3)

    dialog = table.gm.get("gift_dialog", what, sheets=keys(rows[:2]))

    assert dialog.context["ticked"] == keys(rows[:2])


def test_merits_are_granted_changed_or_dismissed(table):
    mira = hero(table)
    plain, raised, dropped = (suggest_merit(table, mira, deed) for deed in ("A", "B", "C"))
    assert "3 merits to decide" in table.gm.region("waiting")

    table.gm.post("grant_merits", merits=[plain, raised], **{f"xp-{raised}": "25"})
    table.gm.does(merits.dismiss_merits, [dropped])

    assert fresh(mira).xp == 35
    assert not table.gm.region("merits")
    assert table.owner.reads()[-1] == "Mira: +25 XP (B)."


def test_granting_all_takes_only_the_merits_that_were_seen_and_only_once(table):
    mira = hero(table)
    seen, later = suggest_merit(table, mira, "A"), suggest_merit(table, mira, "B")

    table.gm.does(merits.grant_merits, {seen: None})

    with pytest.raises(Stale, match="already been decided"):
        table.gm.does(merits.grant_merits, {seen: None})
    assert (fresh(mira).xp, Merit.objects.get().key) == (10, later)


def test_the_gm_alone_is_shown_who_has_gone_longest_without_xp(table):
    a, b, c = band(table, 3)
    assert longest_without_xp(table.gm.viewer) == set()

    table.gm.does(giving.give_xp, keys([a, b, c]), 5)
    assert longest_without_xp(table.gm.viewer) == set()
    table.gm.does(giving.give_xp, [a.key], 5)
    table.gm.does(merits.grant_merits, {suggest_merit(table, c): None})
    table.gm.does(giving.give_xp, [b.key], -1)

    assert longest_without_xp(table.gm.viewer) == {b.key}
    assert "Longest without XP" in table.gm.region("party")
    assert "Longest without XP" not in table.owner.region("party")


def test_the_chart_adds_up_by_character_and_source(table):
    mira, bran = hero(table, xp=100), hero(table, "Bran")
    table.gm.does(giving.give_xp, keys([mira, bran]), 50)
    table.gm.does(merits.grant_merits, {suggest_merit(table, mira): 50})
    table.gm.does(giving.give_xp, [bran.key], 999)
    table.gm.undoes()

    first, second = xp_chart(table.gm.viewer, "")["curves"]

    assert (first.name, first.by_source, first.other, first.total) == (
        "Mira",
        [0, 50, 50],
        100,
        200,
    )
    assert (second.by_source, second.other) == ([0, 0, 50], 0)
    assert first.points == f"44,94 164,53 284,{TOP}"
    assert second.points == f"44,{BOTTOM} 164,135 284,135"


def test_a_long_campaigns_chart_stays_small(table):
    mira = hero(table)
    for _ in range(MOST_STEPS + 10):
        give(table, "xp", [mira], amount=1)

    (curve,) = xp_chart(table.gm.viewer, "")["curves"]

    assert len(curve.points.split()) <= MOST_STEPS + 1
    assert (curve.total, curve.other) == (MOST_STEPS + 10, 0)


def test_the_table_costs_the_same_queries_for_two_characters_or_twelve(table):
    table.gm.does(pauses.open_pause, PauseKind.REST)

    def queries_with(more):
        rows = band(table, more, xp=600)
        table.gm.does(giving.give_xp, keys(rows), 5)
        table.gm.does(giving.give_damage, keys(rows), Dice.parse("1"))
        table.gm.does(giving.give_condition, keys(rows), "drunk")
        for row in rows:
            suggest_merit(table, row)
            table.owner.does(pauses.choose_rest, row.key)
        client = table.gm.client
        with CaptureQueriesContext(connection) as queries:
            assert client.get(table.url("home")).status_code == 200
        return len(queries)

    assert queries_with(2) == queries_with(10) <= 25
