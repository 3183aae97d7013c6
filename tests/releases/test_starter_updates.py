"""A campaign made with 1.0 is offered the present starter set."""

import re
from dataclasses import replace
from io import BytesIO
from pathlib import Path

import pytest

from campaigns.accounts.actions import accounts
from campaigns.library.actions.shelves import edit_entry
from campaigns.library.editions import fingerprint, first_edition, present_edition
from campaigns.library.kinds import KINDS
from campaigns.library.queries.entries import look_up
from campaigns.library.shelves import SHELVES
from exchange.archives.actions import import_campaign
from tests.campaigns.library.editions import library
from tests.cast import Table


@pytest.fixture
def old(db):
    archive = BytesIO((Path(__file__).parent / "1.0" / "campaign.zip").read_bytes())
    host = accounts.register("Host", None, "")
    return Table.around(import_campaign(host, archive, repeat_key="1"))


def held(table):
    return {(r.kind, r.key): fingerprint(KINDS[r.kind].read(r).spec) for r in library(table)}


def test_the_kept_fingerprints_are_those_of_what_the_release_stored(old):
    assert len(first_edition("en")) > 200
    assert held(old).items() >= first_edition("en").items()


def test_taking_what_is_ticked_brings_all_up_to_date_but_what_the_gm_changed(old):
    mine = replace(look_up(old.gm.viewer, KINDS["race"], "elf").spec, description="Mine.")
    old.gm.does(edit_entry, SHELVES["race"], "elf", mine, "1")
    library(old).filter(kind="encounter", key="winter-road").delete()
    before = held(old)

    page = old.gm.get("starter_updates").text
    assert held(old) == before
    old.gm.post("take_starter_updates", take=re.findall(r'value="([^"]+)"\s+checked', page))

    assert held(old) == before | present_edition("en") | {("race", "elf"): fingerprint(mine)}
    assert "starter set" not in old.gm.region("waiting")
    old.gm.undoes()
    assert held(old) == before


def test_the_bell_rings_for_it_once_the_starter_set_differs(old, monkeypatch):
    monkeypatch.setattr("campaigns.library.editions.present_mark", lambda language: "later")

    assert "The starter set has new entries" in old.gm.region("waiting")
