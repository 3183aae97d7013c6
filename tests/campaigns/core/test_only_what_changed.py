"""Work is done only for what an action wrote, and a long list comes a part at a time."""

from dataclasses import replace

import pytest
from django.apps import apps

from campaigns.journal.actions.talk import talk
from campaigns.library.actions.shelves import hide_entry
from campaigns.library.models import LibraryEntry
from campaigns.library.shelves import SHELVES
from campaigns.live import regions
from campaigns.live.drawings import Drawings
from campaigns.live.regions import REGIONS
from characters.kinds import TRAIT
from characters.party.actions.giving import give_xp
from characters.rules.specs import TraitSpec
from combat.kinds import CREATURE
from combat.rules.creatures import CreatureSpec
from tests.characters.heroes import hero


@pytest.fixture
def drawn(monkeypatch):
    """The keys for which the shelf's region has been drawn."""
    keys, shelf = [], REGIONS["shelf"]

    def query(viewer, key):
        keys.append(key)
        return shelf.query(viewer, key)

    monkeypatch.setitem(regions.REGIONS, "shelf", replace(shelf, query=query))
    return keys


def stock(table, kind, specs):
    LibraryEntry.objects.bulk_create(
        LibraryEntry(campaign=table.campaign, kind=kind.name, **kind.columns(one)) for one in specs
    )


def test_a_region_is_drawn_again_only_for_what_it_rests_on(table, listen, drawn, monkeypatch):
    monkeypatch.setattr("campaigns.live.hub.HEARTBEAT", 3600)
    mira = hero(table)
    tab = listen(table.owner, "shelf:trait", "journal")
    tab.until(table.gm.does(talk, "Settled.").number)
    drawn.clear()

    tab.until(table.gm.does(talk, "Hail.").number)
    tab.until(table.gm.does(give_xp, [mira.key], 5).number)
    assert drawn == []

    tab.until(table.gm.does(hide_entry, SHELVES["trait"], "magpie", on=True).number)
    assert drawn == ["trait"]
    assert "Magpie" not in tab.regions["shelf:trait"]


def test_an_action_whose_news_was_lost_may_have_written_anything(table, drawn):
    drawings = Drawings()
    drawings.region(table.gm.viewer, "shelf:trait")
    table.gm.does(talk, "Lost.")
    drawings.note(table.gm.does(talk, "Heard.").number, ())
    drawings.region(table.gm.viewer, "shelf:trait")
    assert len(drawn) == 2


def test_every_ground_names_a_table_and_its_columns():
    for ground in {one for region in REGIONS.values() for one in region.grounds or ()}:
        columns = {field.attname for field in apps.get_model(ground.label)._meta.concrete_fields}
        assert ground.columns <= columns


def test_a_long_shelf_is_cut_and_all_of_it_can_be_reached(table):
    stock(table, TRAIT, (TraitSpec(f"Zeal {n:03}", f"Of the {n}th sort.") for n in range(200)))
    first = table.owner.get("shelf", "trait").text
    assert (first.count('id="entry-'), "Zeal 199" in first) == (100, False)

    assert "Zeal 199" in table.owner.get("list_window", "shelf", key="trait~3~").text
    found = table.owner.get("list_window", "shelf", key="trait", q="199TH sort").text
    assert (found.count('id="entry-'), "Zeal 199" in found) == (1, True)


def test_a_search_of_the_muster_keeps_the_numbers_that_were_set(table):
    stock(table, CREATURE, (CreatureSpec(f"Zombie {n:03}", 5, 10) for n in range(200)))
    assert "Zombie 199" not in table.gm.get("choose_fighters").text

    found = table.gm.post("find_creatures", q="199", **{"count-wolf": 3}).text

    assert found.count("<li") == 2
    assert found.index('value="3"') < found.index("Zombie 199")
