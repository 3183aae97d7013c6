"""Who comes into a fight, what outlasts it, and what the table sees afterwards."""

import re

import pytest

from campaigns.journal.queries.entries import undo_stack
from campaigns.rules.refusals import Refusal
from characters.party.actions.giving import give_damage, give_effect, give_healing
from characters.rules.durations import Duration, Span
from characters.rules.mechanics import Harm
from characters.rules.specs import ConditionSpec
from combat.fights.actions.fighters import remove_fighter, rename_fighter, wound_fighter
from combat.fights.actions.fights import end_fight
from combat.fights.actions.loot import hand_out_loot
from tests.campaigns.core.forms import as_sent
from tests.combat.fights.arena import Arena, d, fighter, foe


def envenomed(table, duration, hp=12):
    """Mira has taken the first strike of 1 HP."""
    mira = fighter(table, hp=hp)
    arena = Arena(table, foe())
    venom = ConditionSpec("Venom", "", (Harm(d("1"), each_round=True),), duration)
    table.gm.does(give_effect, [mira.key], venom)
    return arena


def test_a_day_long_venom_stays_on_unless_the_gm_says_otherwise(table):
    arena = envenomed(table, Duration(Span.DAYS, 1))
    dialog = table.gm.get("choose_ending").text

    table.gm.post("end_fight", **as_sent(dialog).dict())

    assert (arena["Mira"].hp, [effect.name for effect in arena["Mira"].effects]) == (11, ["Venom"])
    assert "1 day" in dialog
    assert "About 1439 damage to come, with 11 HP left." in dialog


@pytest.mark.parametrize(("hp", "left"), [(4, 1), (3, 2)])
def test_a_short_harm_is_run_out_only_if_it_cannot_fell_its_bearer(table, hp, left):
    arena = envenomed(table, Duration(Span.ROUNDS, 3), hp=hp)

    table.gm.post("end_fight", **as_sent(table.gm.get("choose_ending").text).dict())

    assert (arena["Mira"].hp, len(arena["Mira"].effects)) == (left, left - 1)


@pytest.mark.parametrize(("fate", "dead"), [("run_out", True), ("clear", False)])
def test_the_gm_runs_a_long_harm_out_or_clears_it_and_can_undo_on_the_page(table, fate, dead):
    arena = envenomed(table, Duration(Span.DAYS, 1))
    sent = as_sent(table.gm.get("choose_ending").text).dict()

    table.gm.post("end_fight", **{n: value.replace("stay", fate) for n, value in sent.items()})

    assert (arena["Mira"].dead, arena["Mira"].effects) == (dead, ())
    assert len(table.gm.reads()) < 15
    number = undo_stack(table.campaign)[0].number
    assert f'name="number" value="{number}"' in table.gm.region("fight_log")


def test_undo_names_its_step_once_a_showing_stands_above_it(table):
    fighter(table)
    Arena(table, foe())
    assert "Will undo" not in table.gm.region("fight_log")

    table.gm.post("show_new", name="A map")

    assert "Will undo: A fight begins." in table.gm.region("fight_log")
    assert "Will undo" not in table.owner.region("fight_log")


def test_loot_is_seen_on_the_fights_page_and_the_tv(table):
    mira = fighter(table)
    Arena(table, foe())
    table.gm.does(end_fight)

    table.gm.does(hand_out_loot, 37, [mira.key], {mira.key: "Silver horn"})

    tv = table.outsider.client.get(f"/tv/{table.watching_link().token}/").text
    for page in (table.other.region("fight_log"), tv):
        assert "Silver horn" in page
        assert "37" in page


def test_a_creature_that_comes_back_is_told_apart_from_its_namesake(table):
    arena = Arena(table, foe(count=2))
    runaway = arena["Wolf 2"].key
    table.gm.does(remove_fighter, runaway)
    arena.bring(foe())

    arena.bring(sheets=[runaway])

    assert sorted(arena.order) == ["Wolf 1", "Wolf 2", "Wolf 3"]
    with pytest.raises(Refusal, match="already has that name"):
        table.gm.does(rename_fighter, runaway, "wolf  1")


def test_the_forecasts_line_up_joins_a_fight_that_is_on(table):
    fighter(table)
    arena = Arena(table, foe("Rat"))
    page = table.gm.get("forecast", creature="wolf").text

    table.gm.post("start_fight", **as_sent(page[page.index('<form id="muster"') :]).dict())

    assert arena.order == ["Mira", "Rat", "Wolf"]


@pytest.mark.parametrize("in_the_fight", [True, False])
def test_healing_the_dead_points_to_reviving(table, in_the_fight):
    mira = fighter(table)
    Arena(table, foe())
    table.gm.does(give_damage, [mira.key], d("99"))
    way = (wound_fighter, mira.key) if in_the_fight else (give_healing, [mira.key])

    with pytest.raises(Refusal, match="Revive with 1 HP"):
        table.gm.does(*way, d("5"), **({"heal": True} if in_the_fight else {}))

    assert "Revive with 1 HP" in table.gm.get("fighter", mira.key).text


def test_a_fight_opens_with_one_line_for_its_fighters_which_counts_no_hidden_one(table):
    fighter(table)
    Arena(table, foe(count=5), foe("Wyvern", hidden=True))

    for seat, more in ((table.gm, 3), (table.owner, 2)):
        log = seat.region("fight_log")
        [folded] = re.findall(r"<summary>.*?</details>", log)
        assert f"<summary>Wolf 1, Wolf 2, Wolf 3 and {more} more join the fight.<" in folded
        assert "Wolf 5 joins the fight." in folded
        assert "Wolf" not in log.replace(folded, "")
