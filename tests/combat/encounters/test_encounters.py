"""Encounters with dice for their numbers and with treasure, and saving a line-up."""

import re

import pytest

from campaigns.library.actions.shelves import create_entry
from campaigns.library.models import LibraryEntry
from campaigns.library.shelves import SHELVES
from campaigns.rules.dice import Dice
from characters.rules.sheet import Side
from characters.sheets.models import Sheet, Status
from combat.fights.actions.fights import end_fight, start_fight
from combat.fights.models import Fight
from combat.kinds import ENCOUNTER
from combat.rules.encounters import EncounterSpec, Find, Group
from tests.characters.heroes import hero

DEN = EncounterSpec(
    "Den",
    groups=(Group("rat", Dice.parse("1d4")),),
    coins=Dice.parse("1d6*10"),
    things=(Find("healing-potion", 2), Find(name="A gnawed map")),
)


@pytest.fixture
def den(table):
    return table.gm.does(create_entry, SHELVES["encounter"], DEN).result


def creatures():
    return Sheet.objects.filter(status=Status.CREATURE).count()


def test_the_number_is_rolled_unless_the_line_up_gives_it(table, den):
    hero(table)
    table.dice(3)
    table.gm.post("start_fight", encounter=den)
    assert creatures() == 3
    table.gm.undoes()

    table.gm.post("start_fight", encounter=den, **{"number-0": 7})

    assert creatures() == 7


def test_treasure_waits_in_the_loot_dialog_and_is_handed_out_once(table, den):
    mira = hero(table)
    table.gm.does(start_fight, encounter=den, dice=[1, 10, 9, 4])
    table.gm.does(end_fight)
    dialog = table.gm.get("choose_loot").text
    assert 'value="40"' in dialog
    assert "Healing potion × 2" in dialog
    assert "gnawed" not in table.owner.get("fight").text
    taking = {"fight": Fight.objects.get().key, "prize-0": mira.key}

    table.gm.post("hand_out_loot", coins=40, sheets=mira.key, **taking)

    now = Sheet.objects.get(key=mira.key)
    assert now.coins - mira.coins == 40
    assert ("Healing potion", 2) in [(one.spec.name, one.quantity) for one in now.things]
    dialog = table.gm.get("choose_loot").text
    assert ('value="40"' in dialog, "gnawed" in dialog) == (False, True)
    assert table.gm.post("hand_out_loot", **taking).status_code == 409


def test_any_line_up_is_saved_with_a_creature_made_on_the_spot(table, den):
    spot = {"name": "Eel", "hp": 4, "ac": 11, "damage": "1d3", "count": 2}

    table.gm.post(
        "save_encounter", encounter_name="Sewer", encounter=den, **spot, **{"count-wolf": 3}
    )

    saved = ENCOUNTER.read(LibraryEntry.objects.get(name="Sewer")).spec
    eel = LibraryEntry.objects.get(name="Eel", kind="creature")
    assert saved.groups == (*DEN.groups, Group("wolf", 3), Group(eel.key, 2))
    assert (saved.coins, saved.things) == (DEN.coins, DEN.things)


@pytest.mark.parametrize(
    ("level", "heads", "numbers"),
    [
        (0, 3, [9, 1, 4]),
        (0, 1, [3, 1, 4]),
        (0, 5, [12, 1, 4]),
        (0, 0, [12, 1, 4]),
        (None, 3, [12, 1, 4]),
    ],
)
def test_a_line_up_that_was_made_for_four_is_thinned_for_fewer(table, level, heads, numbers):
    groups = (Group("rat", 12), Group("wolf"), Group("bandit", 4, side=Side.PARTY))
    spec = EncounterSpec("Cellar", groups=groups, level=level)
    key = table.gm.does(create_entry, SHELVES["encounter"], spec).result
    for number in range(heads):
        hero(table, f"Hero {number}")

    dialog = table.gm.client.get(table.url("line_up"), {"encounter": key}).text

    assert [*map(int, re.findall(r'name="number-\d".* value="(\d+)"', dialog))] == numbers
    assert ("12 → " in dialog) == ("meets fewer foes" in dialog) == (numbers[0] < 12)


def test_handing_out_loot_names_the_treasure_that_is_left(table, den):
    mira = hero(table)
    fight = table.gm.does(start_fight, encounter=den, dice=[1, 10, 9, 4]).result
    table.gm.does(end_fight)

    reply = table.gm.post("hand_out_loot", fight=fight, **{"prize-0": mira.key})

    assert "Nobody has taken these yet: A gnawed map." in reply.text


@pytest.mark.parametrize(
    ("typed", "things"),
    [
        ("2 healing potions", [("Healing potion", 2)]),
        ("dagger, rope x3", [("Dagger", 1), ("Rope", 3)]),
        ("3 rubies, healing potion", [("3 rubies", 1), ("Healing potion", 1)]),
        ("2 torches, a map", [("Torch", 2), ("a map", 1)]),
        ("3 wishes", [("3 wishes", 1)]),
        ("0 torches", [("0 torches", 1)]),
        ("orc axe +1 (1d8), a map", [("Orc axe +1", 1), ("a map", 1)]),
        ("Letter: old, torn", [("Letter: old, torn", 1)]),
        ("Key (rusty)", [("Key (rusty)", 1)]),
        ("?", [("?", 1)]),
    ],
)
def test_typed_loot_is_a_list(table, typed, things):
    mira = hero(table)

    table.gm.post("hand_out_loot", **{f"thing-{mira.key}": typed})

    mira.refresh_from_db()
    assert [(one.spec.name, one.quantity) for one in mira.things] == things


@pytest.mark.parametrize(
    ("typed", "damage", "does"),
    [
        ("Топор орка +1 (1к8+1)", "1d8+1", ["ChangeNumber"]),
        ("sword +2", "1d8", ["ChangeNumber", "ChangeNumber"]),
        ("dagger (1d6)", "1d6", []),
        ("healing potion (2d8)", None, ["Heal"]),
        ("Большое зелье лечения (2к8)", None, ["Heal"]),
        ("flask of acid (2d4)", None, ["Harm"]),
        ("шипастый наплечник (1к4)", "1d4", []),
    ],
)
def test_the_numbers_of_typed_loot_work(table, typed, damage, does):
    mira = hero(table)

    table.gm.post("hand_out_loot", **{f"thing-{mira.key}": typed})

    mira.refresh_from_db()
    (spec,) = (one.spec for one in mira.things)
    assert (spec.damage and str(spec.damage), spec.consumable) == (damage, not damage)
    assert [type(one).__name__ for one in spec.mechanics] == does
