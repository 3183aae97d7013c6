"""The forecast against odds worked out exactly, and its screen and command."""

import json
import re
from dataclasses import replace
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from campaigns.rules.house_rules import HouseRules
from characters.rules.mechanics import Chance, DamageType, Degree, Harm, MixUp, Resistance
from characters.rules.sheet import Side
from characters.rules.specs import Attack
from combat.forecasts.queries import lineups
from combat.rules.creatures import Band, CreatureSpec
from combat.rules.forecast import ForecastResult, Lineup, forecast, out_of_reach
from combat.rules.lineups import stamp_all
from magic.kinds import SPELL
from magic.rules.specs import SpellSpec
from tests.characters.rules.figures import beast, person, weapon
from tests.combat.fights.arena import d, fighter
from tests.magic.casters import in_library
from tests.tables import every_row


def duel(a, b):
    return Lineup(HouseRules(), tuple(stamp_all([Band(a, side=Side.PARTY), Band(b)])))


def duellist(name, ac):
    return CreatureSpec(name, 1, ac, attacks=(Attack("sting", d("1")),))


def test_a_duel_comes_out_as_its_exact_odds():
    """One hit decides. A hits 1 in 2, B 1 in 4, and A goes first in 210 of 400 initiatives."""
    a_first, round_decided = 210 / 400, 1 - (1 / 2) * (3 / 4)
    exact = (a_first * (1 / 2) + (1 - a_first) * (3 / 4) * (1 / 2)) / round_decided

    played = forecast(duel(duellist("A", 15), duellist("B", 10)), 10_000, seed=1)

    assert played.wins == pytest.approx(exact, abs=played.margin)
    assert played.margin < 0.01
    assert played.mean_rounds == pytest.approx(1 / round_decided, abs=0.03)


def test_those_who_cannot_hit_each_other_draw_and_are_named():
    lineup = duel(duellist("A", 20), duellist("B", 25))

    assert forecast(lineup, 20).share(ForecastResult.DRAW) == 1
    assert [target.name for target, _ in out_of_reach(lineup)] == ["A", "B"]


def test_a_flaming_sword_is_drawn_against_a_foe_that_steel_cannot_hurt():
    flaming = weapon("Flaming sword", "1-2", Harm(d("12"), DamageType.FIRE))
    mira = person(hp=1000, things=(weapon("Axe", "1-12"), flaming))
    ghost = beast("ghost", mechanics=(Resistance(DamageType.PHYSICAL, Degree.IMMUNE),))
    sides = Lineup(HouseRules(), (mira, ghost))

    assert out_of_reach(sides) == []
    assert forecast(sides, 20, seed=1).wins == 1


def test_a_mix_up_may_send_off_a_spell_that_is_not_for_battle(table):
    bolt = SpellSpec("Bolt", cost=0, mechanics=(Harm(d("100")),))
    spells = (in_library(table, SPELL, bolt), in_library(table, SPELL, SpellSpec("Wink", cost=0)))
    spells += (in_library(table, SPELL, replace(bolt, name="Second bolt")),)
    muddler = CreatureSpec("Muddler", 1, 99, mechanics=(MixUp(Chance(6, 6)),), spells=spells)
    bands = [Band(muddler, side=Side.PARTY), Band(duellist("Post", 99))]

    played = forecast(lineups.lineup(table.gm.viewer, [], bands), 200, seed=1)

    assert played.mean_rounds == pytest.approx(2, abs=0.4)  # every other cast is a wink


def test_the_command_gives_shares_that_add_up_and_repeat_with_the_seed(tmp_path):
    def run(*options):
        out = StringIO()
        call_command("forecast", tmp_path / "a.csv", tmp_path / "b.csv", *options, stdout=out)
        return out.getvalue()

    (tmp_path / "a.csv").write_text("name,hp,ac,attack,damage\nBear,20,12,Paw,1d6\n")
    (tmp_path / "b.csv").write_text("name,hp,ac,attack,damage\nWolf,8,12,Teeth,1-3\n")

    first, second = (json.loads(run("--fights=200", "--seed=3", "--json")) for _ in "12")

    assert first == second
    assert first["a_wins"] > 0.9
    assert first["a_wins"] + first["b_wins"] + first["draws"] == pytest.approx(1)
    with pytest.raises(CommandError, match="--fights"):
        run("--fights=0")


def test_the_screen_follows_the_number_of_wolves_and_changes_nothing(table):
    mira = fighter(table, hp=20, ac=16)
    before = every_row(table.campaign.pk)

    def wins(wolves):
        page = table.gm.post("run_forecast", sheets=mira.key, **{"count-wolf": wolves}).text
        assert "Mira" in page
        return int(re.search(r'odds-to-win">\D*(\d+)', page)[1])

    assert wins(1) > 80 > 20 > wins(8)
    assert every_row(table.campaign.pk) == before


def test_the_screen_warns_of_a_foe_that_nobody_can_hit(table):
    typed = {"name": "Idol", "hp": 5, "ac": 40, "damage": "1", "sheets": fighter(table).key}

    assert "No attack of these can hurt Idol: Mira." in table.gm.post("run_forecast", **typed).text


@pytest.mark.parametrize(
    ("typed", "sentence"),
    [
        ({}, "Choose someone for each side"),
        ({"name": "Idol"}, "needs a name, HP, AC and damage"),
        ({"count-wolf": 30, "count-rat": 30}, "at most 60 fighters"),
        ({"count-wolf": 1, "count-gone": 1}, "no longer in the bestiary"),
    ],
)
def test_a_form_that_is_not_ready_says_what_it_lacks(table, typed, sentence):
    assert sentence in table.gm.post("run_forecast", typical_level=0, **typed).text
