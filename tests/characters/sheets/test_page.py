"""What a sheet's page shows, to whom, and at what cost."""

import re
from html import unescape

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.rules.dice import Dice
from campaigns.rules.facts import Secrecy, Who
from campaigns.rules.house_rules import HouseRules
from characters.party.actions import giving
from characters.pauses.actions import clock
from characters.rules.derive import derive
from characters.rules.edits import Figure
from characters.rules.effects import Effect
from characters.rules.mechanics import ChangeNumber, DamageType, ExtraAttacks, Harm, Number
from characters.rules.specs import Perk, ThingKind, ThingSpec
from characters.sheets.actions import deeds, edits, ownership
from characters.sheets.models import Sheet, Status
from characters.sheets.text.mechanics import damage_text
from tests.characters.heroes import hero, numbers, put_in_play, thing_key
from tests.characters.rules.figures import beast, d, skill, weapon


def words(html):
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", getattr(html, "text", html))).split())


def slowed_dwarf(table):
    borin = hero(
        table, "Borin", ac=17, stats={"dexterity": 16}, worn=["shield", "amulet-of-dexterity"]
    )
    table.gm.does(giving.give_condition, [borin.key], "slowed")
    return borin


def test_e06_ac_and_dex_open_into_their_terms(table):
    borin = slowed_dwarf(table)

    assert "17 Armour +1 Shield +0 DEX = 18" in words(
        table.other.get("sheet_figure", borin.key, "ac")
    )
    assert "16 base value +3 Amulet of dexterity −6 Slowed = 13" in words(
        table.other.get("sheet_figure", borin.key, "dexterity")
    )
    table.gm.does(edits.end_effect, borin.key, "Slowed")
    assert "+2 DEX = 20" in words(table.other.get("sheet_figure", borin.key, "ac"))


def test_e07_every_screen_follows_classic_ac(table):
    borin = slowed_dwarf(table)
    table.house_rules(ac_display="classic")
    get = table.owner.get

    assert re.search("0 Armour −1 Shield .0 DEX = −1", words(get("sheet_figure", borin.key, "ac")))
    assert "AC −1" in words(table.owner.region(f"sheet:{borin.key}"))
    assert "AC −1" in words(get("sheet_thing", borin.key, thing_key(borin, "Shield")))
    assert "AC −1" in words(table.owner.region("my_characters"))
    assert "AC −1 (0 Armour, −1 Shield" in words(get("print_sheet", borin.key))
    assert "Shield AC −1" in words(get("pick_thing", borin.key))
    assert not re.search(r"AC (17|18|\+1)", words(get("sheet", borin.key)))


@pytest.mark.parametrize(("xp", "due"), [(500, False), (501, True)])
def test_e18_e19_a_level_is_marked_as_due_and_waits(table, xp, due):
    mira = hero(table, xp=xp)

    shown = words(table.owner.region(f"sheet:{mira.key}"))

    assert f"XP {xp} / {1001 if due else 501}" in shown
    assert "level 0" in shown
    assert ("1 level is due" in shown) is due


def test_e24_an_effect_shows_its_time_left_and_goes(table):
    mira = hero(table)
    table.gm.does(giving.give_condition, [mira.key], "bee-stings")

    table.gm.does(clock.move_clock, 8 * 60)
    assert "Bee stings 16 hours DEX −3" in words(table.owner.region(f"sheet:{mira.key}"))
    table.gm.does(clock.move_clock, 16 * 60)
    assert "Bee stings" not in table.owner.region(f"sheet:{mira.key}")


@pytest.mark.parametrize("is_creature", [False, True])
def test_every_number_opens_for_the_gm(table, is_creature):
    row = put_in_play(table, beast()) if is_creature else hero(table)

    refused = [f for f in Figure if table.gm.get("sheet_figure", row.key, f).status_code != 200]

    assert refused == ([] if is_creature else [Figure.WORTH])
    assert table.gm.get("sheet_figure", row.key, "charm").status_code == 404


@pytest.mark.parametrize("secrecy", [Secrecy.WORDS, Secrecy.NAME, Secrecy.HIDDEN])
def test_a_creature_with_hidden_numbers_has_a_sheet_for_the_gm_alone(table, secrecy):
    wolf = put_in_play(table, beast(secrecy=secrecy))

    assert "Teeth +0 to hit 1d3" in words(table.gm.get("sheet", wolf.key))
    for route, *args in (("sheet",), ("print_sheet",), ("sheet_menu",), ("sheet_figure", "ac")):
        assert table.owner.get(route, wolf.key, *args).status_code == 404
    for part in ("", "_stats", "_things", "_history"):
        assert "Wolf" not in table.owner.region(f"sheet{part}:{wolf.key}")


def test_a_hidden_source_and_held_xp_are_the_gms_secrets(table):
    mira = hero(table, effects=(Effect("Dread", source=Who("d", "Dragon", Secrecy.HIDDEN)),))
    Sheet.objects.update(held_xp=4242)

    def seen_by(seat):
        return seat.get("sheet", mira.key).text + seat.get("sheet_figure", mira.key, "xp").text

    assert {"Dragon", "+4242"} <= set(words(seen_by(table.gm)).split())
    assert not re.search(r"Dragon|\+4242", seen_by(table.owner))


def test_anothers_draft_is_not_shown(table):
    draft = hero(table, status=Status.DRAFT)

    statuses = [seat.get("sheet", draft.key).status_code for seat in (table.owner, table.other)]

    assert statuses == [200, 404]


def test_the_history_holds_only_this_character(table):
    mira, borin = hero(table), hero(table, "Borin", table.other)
    table.gm.does(giving.give_coins, [mira.key], 3)
    table.gm.does(giving.give_coins, [borin.key], 4)

    history = table.other.region(f"sheet_history:{mira.key}")

    assert "Mira gains 3 coins" in history
    assert "Borin" not in history


def test_users_text_stays_text(table):
    name = '<i>"x"</i>'
    mira = hero(table, name, skills={name: 3}, things=[ThingSpec(name, name)])

    for route in ("sheet", "print_sheet", "sheet_menu"):
        assert name not in table.owner.get(route, mira.key).text
    assert table.owner.get("sheet_skill", mira.key, name=name).status_code == 200


def test_the_section_leads_to_the_one_character_or_to_the_list(table):
    assert table.url("new_character") in table.owner.get("home").text
    mira = hero(table)
    assert table.owner.get("my_sheet").url == table.url("sheet", mira.key)

    second = hero(table, "Tam")
    assert table.owner.get("my_sheet").url == table.url("characters")

    table.owner.does(ownership.retire, second.key)
    assert table.url("sheet", mira.key) in table.owner.get("home").text


def test_queries_do_not_grow_with_the_sheet(table):
    small = hero(table, skills={"Skill 0": 3})
    skills = {f"Skill {n}": 3 for n in range(80)}
    large = hero(table, "Tam", skills=skills, things=[ThingSpec(f"Thing {n}") for n in range(80)])
    for n in range(10):
        table.owner.does(deeds.check_skill, large.key, f"Skill {n}")
    assert len(numbers(large).skills) == 80

    def queries(row):
        table.owner.get("home")  # the first page after an action also finds out what is empty
        table.dice(20)
        with CaptureQueriesContext(connection) as page:
            table.owner.get("sheet", row.key)
        viewed = len(page)
        with CaptureQueriesContext(connection) as roll:
            table.owner.post("sheet_check", row.key, skill="Skill 0")
        return viewed, len(roll)

    page, roll = queries(large)
    assert (page, roll) == queries(small)
    assert page <= 30
    assert roll <= 14


@pytest.mark.parametrize("route", ["sheet", "print_sheet"])
def test_the_attacks_show_a_weapons_own_harm_and_extra_attacks(table, route):
    flaming = weapon("Brand", "1d8", Harm(d("1d4"), DamageType.FIRE))
    quick = Perk(5, (ExtraAttacks(2),))
    mira = hero(table, worn=[flaming], skills=[skill("Quickness", 5, perks=(quick,))])

    shown = words(table.owner.get(route, mira.key))

    assert "Brand +0 to hit 1d8 + 1d4, fire" in shown
    assert "2 extra attacks a round" in shown


def test_an_empty_list_of_characters_says_how_it_fills(table):
    assert "Nobody is in play yet" in table.gm.region("other_characters")

    hero(table)

    assert "Nobody is in play yet" not in table.gm.region("other_characters")


@pytest.mark.parametrize(
    ("dice", "said"), [("1d8+1", "1d8+3"), ("1d8-2", "1d8"), ("1d8+1d4", "1d8+1d4+2")]
)
def test_a_weapons_own_bonus_is_summed_with_its_bearers(table, dice, said):
    edge = (ChangeNumber(Number.DAMAGE, 2),)
    axe = ThingSpec("Axe", kind=ThingKind.WEAPON, damage=Dice.parse(dice), mechanics=edge)
    (armed, *_) = derive(hero(table, worn=[axe]).value, HouseRules()).attacks

    assert damage_text(armed) == said
