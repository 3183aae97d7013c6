"""A disk that fills under a running server."""

import random
import shutil
import subprocess
from contextlib import suppress
from io import BytesIO

import httpx
import pytest
from django.db import connection
from PIL import Image

from tests.campaigns.world.lore import page
from tests.characters.heroes import photo
from tests.config.machines import Machine, complaint, eventually
from tests.faults.clients import send, session_of

FULL = "disk is full"


@pytest.fixture
def disk(machine):
    """A small filesystem of this test's own."""
    folder = machine.folder / "disk"
    folder.mkdir()
    mount = ["mount", "-t", "tmpfs", "-o", "size=200m,mode=1777", "tmpfs", folder]
    if not shutil.which("mount") or subprocess.run(mount, capture_output=True).returncode:
        pytest.skip("this user may not mount a filesystem")
    yield folder
    subprocess.run(["umount", "--lazy", folder], check=True)


def fill(disk):
    with suppress(OSError), (disk / "filler").open("ab", buffering=0) as filler:
        while True:
            filler.write(bytes(2**20))
    return disk / "filler"


def noise(side):
    written = BytesIO()
    pixels = random.Random(1).randbytes(side * side * 3)
    Image.frombytes("RGB", (side, side), pixels).save(written, "PNG", compress_level=0)
    return written.getvalue()


def test_an_upload_to_a_full_disk_names_it_and_leaves_no_file(table, disk, host):
    url, session = table.url("add_illustration", page(table)), session_of(table.gm)
    server = host(HEARTHSIDE_DATA=str(disk / "data"), TMPDIR=str(disk))

    def upload(content, **headers):
        files = {"picture": ("map.png", content)}
        return send(server.url + url, session, {}, files=files, headers=headers)

    assert upload(noise(400)).status_code == 200
    kept = list(disk.rglob("*.webp"))
    filler = fill(disk)

    for content in (photo().read(), noise(2000)):  # one is held in memory, and one is spooled
        reply = upload(content)
        assert list(disk.rglob("*.webp")) == kept
        assert (reply.status_code, reply.headers.get("Hearthside-Reply")) == (507, "refused")
        assert FULL in reply.text
    assert "диске" in upload(noise(2000), **{"Accept-Language": "ru"}).text
    health = server.get("/health/")
    assert (health.status_code, health.text) == (503, "the disk is full\n")
    assert "Traceback" not in server.output

    filler.unlink()
    assert server.get("/health/").text == "ok\n"
    assert upload(photo().read()).status_code == 200


def test_an_archive_is_not_called_damaged_when_the_disk_is_full(table, disk, host):
    table.gm.post("add_illustration", page(table), picture=photo())
    files = {"file": ("campaign.zip", table.gm.get("export_campaign").content)}
    server = host(HEARTHSIDE_DATA=str(disk / "data"))
    fill(disk)

    reply = send(server.url + table.url("import_campaign"), session_of(table.gm), {}, files=files)

    assert FULL in reply.text


def test_the_embedded_database_on_a_full_disk_names_it_and_goes_on_once_there_is_room(disk):
    with Machine(HEARTHSIDE_DATA=str(disk / "data")) as machine:
        server = machine.play("--demo")
        with httpx.Client(base_url=server.url, trust_env=False, timeout=60) as browser:
            home = browser.get(server.links["GM"]).headers["Location"]
            session = browser.cookies["sessionid"]
        words = random.Random(1)

        def talk():
            text = words.randbytes(950).hex()
            return send(f"{server.url}{home}talk/", session, {"text": text, "to": ""})

        assert talk().status_code == 200
        filler = fill(disk)

        refused = next(reply for reply in (talk() for _ in range(200)) if reply.status_code != 200)
        assert FULL in refused.text
        assert server.get("/health/").text == "the disk is full\n"

        filler.unlink()
        eventually(lambda: talk().status_code == 200)
        assert server.stop() == 0

        fill(disk)
        assert FULL in complaint(machine.run("play", "--port", 0))


def test_a_full_disk_under_a_database_elsewhere_is_named_too(table, host):
    server = host()
    with connection.cursor() as cursor:
        cursor.execute(
            "CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql "
            "AS 'BEGIN RAISE disk_full; END'; "
            "CREATE TRIGGER no_room BEFORE INSERT ON campaigns_entry EXECUTE FUNCTION no_room()"
        )
        try:
            reply = send(
                server.url + table.url("talk"), session_of(table.gm), {"text": "Hello", "to": ""}
            )
        finally:
            cursor.execute("DROP FUNCTION no_room CASCADE")

    assert FULL in reply.text
    assert server.get("/health/").text == "the disk is full\n"
