"""Whatever play lets in comes out in a file, and that file goes in again."""

import json
from io import BytesIO

import httpx
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command

from campaigns.library.models import LibraryEntry
from campaigns.members.models.members import Member
from campaigns.proposals.actions.proposals import approve
from campaigns.proposals.models import Proposal
from campaigns.rules.names import MAX_TEXT
from characters.rules.edits import MAX_LEVEL
from characters.rules.sheet import MAX_POINTS
from characters.rules.specs import ThingSpec
from characters.rules.things import MAX_THINGS
from characters.sheets.models import Sheet
from config.serving.bodies import MOST_BYTES
from exchange.archives.actions import import_campaign
from exchange.archives.container import zipped
from exchange.archives.writing import write_archive
from exchange.character_files.file import MAX_BYTES, read_character
from exchange.envelope import BadFile
from exchange.limits import UPLOAD
from magic.kinds import BOOK
from magic.rules.access import Grasp
from magic.rules.specs import BookSpec
from magic.spells.models import Holding
from tests.campaigns.world.lore import page
from tests.characters.heroes import hero
from tests.exchange.archives.test_archives import files_in, imported
from tests.magic.casters import in_library, mage

LONG = ('Меч, "щит" [и] {лук}' * MAX_TEXT)[:MAX_TEXT]


def packed(files):
    return zipped((name, [content]) for name, content in files.items())


def saved(table, row):
    return table.owner.get("export_character", row.key).content


def test_a_full_pack_of_long_descriptions_travels_in_both_files(table):
    mira = hero(table, things=[ThingSpec(f"Thing {n}", LONG) for n in range(MAX_THINGS)])

    table.other.post("send_character", file=SimpleUploadedFile("mira.json", saved(table, mira)))
    table.gm.does(approve, *Proposal.objects.values_list("key", "version").get())
    copy = imported(write_archive(table.gm.viewer))

    packs = [[t.spec for t in row.things] for row in Sheet.objects.filter(campaign=copy.campaign)]
    assert packs == [[thing.spec for thing in mira.things]] * 2


def test_the_server_takes_a_characters_file_that_is_larger_than_other_requests(table, live):
    url = live.url + table.url("send_character")

    reply = httpx.post(url, content=bytes(MOST_BYTES + 1), trust_env=False)

    assert reply.status_code == 403  # it got as far as the check of its CSRF token


def test_the_highest_figures_of_a_sheet_travel(table):
    mira = hero(table, level=MAX_LEVEL, max_hp=MAX_POINTS, hp=MAX_POINTS + 5)

    traveller = read_character(saved(table, mira))

    assert (traveller.level, traveller.hp) == (MAX_LEVEL, MAX_POINTS + 5)


def test_a_caster_leaves_no_book_behind(table):
    ilya = mage(table)
    for number in range(25):
        entry = LibraryEntry.objects.get(key=in_library(table, BOOK, BookSpec(f"Tome {number}")))
        Holding.objects.create(campaign=ilya.campaign, sheet=ilya, entry=entry, grasp=Grasp.BOOK)

    assert len(read_character(saved(table, ilya)).luggage["magic"]["value"]["books"]) == 25


def test_a_character_too_large_for_its_file_is_sent_on_by_the_archive():
    with pytest.raises(BadFile, match="travels in its campaign's archive"):
        read_character(b" " * (MAX_BYTES + 1))


def test_the_host_imports_by_a_command_what_is_too_large_to_upload(table, tmp_path):
    padding = {f"notes/{number}.txt": b"" for number in range(UPLOAD.files)}
    file = tmp_path / "years.zip"
    file.write_bytes(packed(files_in(write_archive(table.gm.viewer)) | padding))

    refused = table.outsider.post("import_campaign", file=BytesIO(file.read_bytes()))
    call_command("import_campaign", file, "ulyana")

    assert "The host can import it with the command import_campaign." in refused.text
    assert Member.objects.get(person=table.outsider.person).is_gm


def test_a_record_of_millions_of_tiny_values_is_refused_unread(table):
    swarm = b"[" + b"[]," * 2_000_000 + b"[]]"
    page(table)
    files = files_in(write_archive(table.gm.viewer)) | {"tables/campaigns.page.jsonl": swarm}

    with pytest.raises(BadFile, match="too large"):
        import_campaign(table.outsider.person, BytesIO(packed(files)), repeat_key="1")
    with pytest.raises(BadFile, match="too large"):
        read_character(swarm)


def test_files_are_written_as_version_2(table):
    manifest = files_in(write_archive(table.gm.viewer))["manifest.json"]

    assert [json.loads(file)["version"] for file in (manifest, saved(table, hero(table)))] == [2, 2]


def test_a_column_that_an_older_archive_lacks_takes_its_default(table):
    hero(table, coins=7)
    files = files_in(write_archive(table.gm.viewer))
    manifest = json.loads(files["manifest.json"]) | {"version": 1}
    del manifest["campaign"]["clock"]
    files["manifest.json"] = json.dumps(manifest).encode()
    for name, lacking in (
        ("tables/characters.sheet.jsonl", {"coins", "effects", "notes", "borrower"}),
        ("journal.jsonl", {"rolled"}),
    ):
        rows = [json.loads(line) for line in files[name].splitlines()]
        older = ({column: row[column] for column in row.keys() - lacking} for row in rows)
        files[name] = "\n".join(map(json.dumps, older)).encode()

    copy = imported(packed(files))

    mira = Sheet.objects.get(campaign=copy.campaign)
    assert (copy.campaign.clock, mira.coins, mira.effects, mira.notes) == (8 * 60, 0, (), "")
