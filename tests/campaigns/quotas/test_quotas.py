"""Who may start campaigns, and how much each may store."""

import random
from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from campaigns.accounts.actions import accounts
from campaigns.core.disk import pictures_folder
from campaigns.core.models import Campaign
from campaigns.rules.refusals import Refusal
from campaigns.world.models import Illustration
from config.demo import demo_links
from exchange.lists.actions import import_records
from exchange.lists.plans import Choices
from exchange.lists.reading import read
from tests.campaigns.world.lore import page
from tests.cast import PASSWORD, Seat
from tests.characters.heroes import hero

WAYS = ("found_campaign", "make_sample", "import_campaign")


@pytest.fixture
def host(table):
    return Seat(table, accounts.register("Hanna", PASSWORD, "", is_host=True))


def limit(host, **limits):
    assert host.post("set_quotas", **{"anyone_may_start": True} | limits).status_code == 200


def start(seat, way, **options):
    archive = SimpleUploadedFile("campaign.zip", seat.table.gm.get("export_campaign").content)
    return seat.post(way, name="Isles", language="en", file=archive, **options)


def speckles():
    """A picture that is stored as about 0.6 MB."""
    written = BytesIO()
    Image.frombytes("RGB", (950, 950), random.Random(1).randbytes(950**2 * 3)).save(written, "PNG")
    return SimpleUploadedFile("map.png", written.getvalue())


@pytest.mark.parametrize("way", WAYS)
def test_only_the_host_and_those_chosen_may_start_a_campaign(table, host, way):
    limit(host, anyone_may_start=False, founders=[table.other.person.pk])

    refused = start(table.owner, way)

    assert "the host chooses who may start" in refused.text
    assert Campaign.objects.count() == 1
    assert [start(seat, way).status_code for seat in (table.other, host)] == [200, 200]


@pytest.mark.parametrize("way", WAYS)
def test_every_way_of_starting_counts_and_a_second_click_does_not(table, host, way):
    limit(host, campaigns_each=1)

    clicks = [start(table.owner, way, repeat_key="first") for _ in "12"]

    assert [click.status_code for click in clicks] == [200, 200]
    assert "as this server allows: 1" in start(table.owner, "found_campaign").text


def test_deleting_a_campaign_frees_no_place_while_it_is_kept(table, host):
    limit(host, campaigns_each=1)
    table.gm.post("delete_campaign")

    assert "A deleted one counts" in table.gm.post("make_sample").text


def test_the_demo_opens_whatever_the_limits(host):
    limit(host, anyone_may_start=False, campaigns_each=1, megabytes_each=1)

    assert demo_links()


def test_a_full_campaign_takes_no_picture_until_one_is_removed(
    table, host, django_capture_on_commit_callbacks
):
    ford = page(table)
    limit(host, megabytes_each=1)
    assert table.gm.post("add_illustration", ford, picture=speckles()).status_code == 200

    refused = table.gm.post("add_illustration", ford, picture=speckles())

    assert "may store 1 MB, and this one would take 2 MB" in refused.text
    assert len(list(pictures_folder(table.key).iterdir())) == 1
    with django_capture_on_commit_callbacks(execute=True):
        table.gm.post("remove_illustration", Illustration.objects.get().key)
    assert table.gm.post("add_illustration", ford, picture=speckles()).status_code == 200


def test_a_campaign_past_its_limit_takes_no_import_and_plays_on(table, host):
    ford, mira = page(table), hero(table)
    for _ in "12":
        table.gm.post("add_illustration", ford, picture=speckles())
    character = SimpleUploadedFile(
        "mira.json", table.owner.get("export_character", mira.key).content
    )
    folders = set(pictures_folder(table.key).parent.iterdir())
    limit(host, megabytes_each=1)

    with pytest.raises(Refusal, match="may store 1 MB"):
        table.gm.does(import_records, read(b"name,hp,ac\nYeti,30,15"), Choices())
    assert "may store 1 MB" in table.owner.post("set_portrait", mira.key, picture=speckles()).text
    assert "may store 1 MB" in start(table.other, "import_campaign").text
    assert set(pictures_folder(table.key).parent.iterdir()) == folders
    assert table.owner.post("talk", text="Onward", to="").status_code == 200
    assert Illustration.objects.count() == 2
    assert "may store 1 MB" in table.other.post("send_character", file=character).text


def test_text_counts_too(table, host):
    words = random.Random(1)
    rows = "".join(f"Rat {n},1,10,{words.randbytes(5000).hex()}\n" for n in range(150))
    limit(host, megabytes_each=1)

    with pytest.raises(Refusal, match="may store 1 MB"):
        table.gm.does(import_records, read(f"name,hp,ac,notes\n{rows}".encode()), Choices())
