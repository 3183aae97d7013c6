"""What each release stored opens whole in the present code. Its files never change."""

import json
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from campaigns.accounts.actions import accounts
from campaigns.proposals.actions.proposals import approve
from campaigns.proposals.models import Proposal
from campaigns.world.models import Page
from characters.sheets.models import Sheet
from exchange.archives.actions import import_campaign
from tests.adventures.running import played
from tests.cast import Table
from tests.characters.heroes import numbers
from tests.combat.fights.arena import Arena
from tests.config.machines import Machine
from tests.exchange.adventure_files.test_files import bring
from tests.leaks import crawl

OVERRULED = "~~Eldarin regains"

every_release = pytest.mark.parametrize(
    "release", sorted(Path(__file__).parent.glob("[0-9]*")), ids=lambda folder: folder.name
)


def counts(archive):
    """The rows of each table, the journal's entries and the pictures."""
    with ZipFile(BytesIO(archive)) as opened:
        manifest = json.loads(opened.read("manifest.json"))
        pictures = sum(name.endswith(".webp") for name in opened.namelist())
    return {**manifest["tables"], "journal": manifest["journal"], "pictures": pictures}.items()


@every_release
def test_the_archive_opens_whole_and_its_fight_goes_on(db, release):
    archive = (release / "campaign.zip").read_bytes()
    host = accounts.register("Host", None, "")

    table = Table.around(import_campaign(host, BytesIO(archive), repeat_key="1"))

    assert counts(table.gm.get("export_campaign").content) >= counts(archive)
    assert {page.status_code for page in crawl(table.gm.client, table.url("home")).values()} == {
        200
    }
    assert OVERRULED in table.gm.get("export_chronicle").text
    arena = Arena.running(table)
    assert (arena.turn, arena["Bronislav"].hp) == ((1, "Bronislav"), 9)
    arena.next()
    assert arena.turn == (1, "Wolf 2")


@every_release
def test_the_character_file_opens_whole(table, release):
    saved = SimpleUploadedFile("character.json", (release / "character.json").read_bytes())

    table.owner.post("send_character", file=saved)
    table.gm.does(approve, *Proposal.objects.values_list("key", "version").get())

    mage = Sheet.objects.get(name="Eldarin")
    assert (numbers(mage).max_mana.total, bool(mage.portrait)) == (12, True)
    assert "glide" in table.owner.get("spellbook", mage.key).text
    companions = [one.name for one in Sheet.objects.exclude(pk=mage.pk)]
    assert companions == ([] if release.name == "1.0" else ["Morsel"])


@pytest.mark.parametrize(
    "file", sorted(Path(__file__).parent.glob("*/adventure.zip")), ids=lambda file: file.parent.name
)
def test_the_adventure_opens_whole_and_its_text_plays(table, file):
    bring(table, file.read_bytes())

    pages = list(table.gm.viewer.all(Page))
    assert len(pages) == 14
    assert [page.name for page in pages if played(table, page.secret, within=page.key).flaws] == []


@every_release
def test_the_database_dump_restores_upgrades_and_serves(release):
    with Machine() as machine:
        machine.succeed("restore", release / "backup.zip")
        server = machine.play("--demo")
        entered = server.get(server.links["GM"])
        signed_in = {"Cookie": f"sessionid={entered.cookies['sessionid']}"}

        def opened(path):
            return server.get(entered.headers["Location"] + path, headers=signed_in)

        stored = counts((release / "campaign.zip").read_bytes())
        assert counts(opened("settings/archive/").content) >= stored
        assert "Ambush wyvern" in opened("fight/").text
        assert "Eldarin invents" in opened("journal/chronicle/").text
        assert OVERRULED in opened("journal/chronicle/").text
