"""The GM's own hand in the library, and the editors of every kind."""

import re

import pytest

from campaigns.library.queries.entries import listed, look_up
from campaigns.library.shelves import SHELVES
from characters.kinds import THING, TRAIT
from combat.kinds import CREATURE
from tests.campaigns.core.forms import as_sent
from tests.characters.heroes import fresh, hero


def names(seat, kind):
    return [entry.spec.name for entry in listed(seat.viewer, kind)]


@pytest.mark.parametrize("ac_display", ["ascending", "classic"])
@pytest.mark.parametrize("kind", sorted(SHELVES))
def test_every_starter_entry_goes_through_its_editor_unchanged(table, kind, ac_display):
    table.house_rules(ac_display=ac_display)
    shelf, viewer = SHELVES[kind], table.gm.viewer

    for entry in listed(viewer, shelf.kind):
        sent = as_sent(shelf.form(viewer, start=entry.spec).render())
        saved = shelf.form(viewer, sent, start=entry.spec).result()

        assert shelf.card(saved, viewer) == shelf.card(entry.spec, viewer)
        assert saved == entry.spec or kind == "book"  # whose spells come back in order of level


def test_an_archived_thing_leaves_the_shelf_and_stays_on_the_sheet(table):
    mira = hero(table, things=["sword"])

    table.gm.post("archive_entry", "thing", "sword", on="1")

    assert "Sword" not in names(table.owner, THING)
    assert [thing.spec.name for thing in fresh(mira).things] == ["Sword"]


def test_a_hidden_entry_reaches_no_player(table):
    table.gm.post("create_entry", "trait", name="Marked by the moon", keep_hidden="on")

    assert "Marked by the moon" in names(table.gm, TRAIT)
    assert "Marked by the moon" not in [*names(table.owner, TRAIT), "".join(table.owner.reads())]
    assert "Marked" not in table.owner.get("search", q="moon").text


def test_two_gms_saving_one_entry_see_the_clash(table):
    table.gm.post("save_entry", "trait", "magpie", name="Magpie", description="First", seen=1)

    second = table.gm.post("save_entry", "trait", "magpie", name="Magpie", seen=1)

    assert "First" in second.text
    assert look_up(table.gm.viewer, TRAIT, "magpie").spec.description == "First"


@pytest.mark.parametrize(
    ("field", "value"), [("hp", "many"), ("hp_dice", "2d"), ("description", "x" * 30_000)]
)
def test_bad_input_gets_a_message_at_its_field(table, field, value):
    wolf = look_up(table.gm.viewer, CREATURE, "wolf").spec
    sent = as_sent(SHELVES["creature"].form(table.gm.viewer, start=wolf).render()).dict()

    reply = table.gm.post("save_entry", "creature", "wolf", **sent | {field: value, "seen": 1})

    assert reply.status_code == 422
    assert f'data-field="{field}"' in reply.text


def test_the_bestiary_is_searched_by_name_and_notes_in_any_case(table):
    assert "Pack leader" in table.gm.get("bestiary", q="PACK lead").text
    found = table.gm.get("bestiary", q="miller's dog").text
    assert ("Giant rat" in found, "Pack leader" in found) == (True, False)


def mechanic(kind, within="mechanics", **fields):
    return {within: f"{kind}.a"} | {f"{within}-a-{name}": value for name, value in fields.items()}


HARM = {"dice": "1d4", "damage_type": "fire"}


@pytest.mark.parametrize(
    ("kind", "key", "fields", "saved"),
    [
        ("trait", "magpie", mechanic("harm", **HARM), False),
        ("trait", "magpie", mechanic("harm", **HARM, each_round="on"), True),
        ("thing", "rope", mechanic("heal", dice="1d4"), False),
        ("thing", "rope", mechanic("heal", dice="1d4") | {"consumable": "on"}, True),
        ("thing", "sword", mechanic("heal", dice="1d4"), False),
        ("thing", "sword", mechanic("harm", **HARM), True),
        ("creature", "wolf", mechanic("harm", **HARM), False),
        ("creature", "wolf", mechanic("number", number="ac", by=2), False),
        (
            "skill",
            "stealth",
            {"perks": "perk.p", "perks-p-from_value": 5}
            | mechanic("harm", "perks-p-mechanics", **HARM),
            False,
        ),
        (
            "race",
            "human",
            {"traits": "trait.t", "traits-t-name": "Hot hands"}
            | mechanic("harm", "traits-t-mechanics", **HARM),
            False,
        ),
    ],
)
def test_a_mechanic_that_would_never_act_is_refused(table, kind, key, fields, saved):
    shelf = SHELVES[kind]
    before = look_up(table.gm.viewer, shelf.kind, key).spec
    sent = as_sent(shelf.form(table.gm.viewer, start=before).render()).dict()

    reply = table.gm.post("save_entry", kind, key, **sent | fields | {"seen": 1})

    assert (look_up(table.gm.viewer, shelf.kind, key).spec != before) == saved
    assert ("would never happen" in reply.text or "would do nothing" in reply.text) != saved


@pytest.mark.parametrize(
    ("kind", "key", "section"), [("creature", "wolf", "bestiary"), ("race", "elf", "library")]
)
def test_an_entrys_page_marks_the_section_that_lists_it(table, kind, key, section):
    page = table.gm.get("library_entry", kind, key).text

    assert re.search(r'href="([^"]+)"[^>]*aria-current="page"', page)[1] == table.url(section)
