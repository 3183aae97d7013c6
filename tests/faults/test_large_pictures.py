"""The largest pictures that are let in, alone and many at once."""

import json
import struct
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from io import BytesIO

import pytest
from PIL import ExifTags, Image, ImageChops, PngImagePlugin
from pillow_heif import from_bytes

from campaigns.pictures.storage import adopt_picture, read_picture
from tests.campaigns.pictures.photos import camera_notes, heic, saved
from tests.campaigns.world.lore import page
from tests.characters.heroes import hero
from tests.faults.clients import send, session_of
from tests.memory import cap, growth_of, needs_linux, run_capped

MOST_MEGABYTES = 400
LARGEST = (8060, 8060)


@cache
def plain(mode, size, kind, **options):
    return saved(Image.new(mode, size, "teal"), kind, **options)


def wordy():
    notes = PngImagePlugin.PngInfo()
    for number in range(60):
        notes.add_itxt(str(number), "🎲" + "a" * 10**6, zip=True)
    return saved(Image.new("RGBA", LARGEST), "PNG", pnginfo=notes, compress_level=1)


def deep_heic(size):
    """Of 10 bits, with transparency and full colour, in one piece and on its side."""
    pixels = from_bytes("RGBA;16", size, bytes(8 * size[0] * size[1]))
    return heic(pixels, chroma=444, tile_size=0, exif=camera_notes(turn=6))


def peephole():
    """The encoder pads an odd size and notes the part to show, which is here made tiny."""
    whole = heic(Image.new("RGB", (3701, 3701)), tile_size=0)
    shown = whole.index(b"clap") + 4
    return whole[:shown] + struct.pack(">8I", 64, 1, 64, 1, 0, 1, 0, 1) + whole[shown + 32 :]


COSTLY = {
    "HEIC": (lambda: heic(Image.new("RGB", LARGEST), exif=camera_notes(turn=6)), "accepted"),
    "deep HEIC": (lambda: deep_heic((3600, 3600)), "accepted"),
    "larger HEIC": (lambda: heic(Image.new("RGB", (3700, 3700)), chroma=444), "13 megapixels"),
    "HEIC that shows a part": (peephole, "13 megapixels"),
    "PNG": (lambda: plain("RGBA", LARGEST, "PNG"), "accepted"),
    "GIF": (lambda: plain("P", LARGEST, "GIF", transparency=0), "accepted"),
    "JPEG": (lambda: plain("CMYK", LARGEST, "JPEG"), "accepted"),
    "progressive JPEG": (lambda: plain("CMYK", (5650, 5650), "JPEG", progressive=True), "accepted"),
    "larger one": (lambda: plain("CMYK", LARGEST, "JPEG", progressive=True), "32 megapixels"),
    "WebP": (lambda: plain("RGBA", (4000, 4000), "WEBP", lossless=True, method=0), "accepted"),
    "larger WebP": (lambda: plain("RGB", LARGEST, "WEBP", method=0), "16 megapixels"),
    "one column": (lambda: plain("1", (1, 30_000_000), "PNG"), "pixels long"),
    "PNG full of notes": (wordy, "not a picture that can be read"),
}


@needs_linux
@pytest.mark.parametrize("kind", COSTLY)
def test_no_kind_of_picture_takes_more_than_its_share_of_memory(kind):
    make, sentence = COSTLY[kind]

    said, megabytes = run_capped(adopt_picture, make())

    assert megabytes < MOST_MEGABYTES - 50
    assert sentence in said


@needs_linux
def test_pictures_that_come_at_once_take_the_memory_of_one(table, host):
    mira, ford, large = hero(table), page(table), plain("RGBA", LARGEST, "PNG")
    traveller = table.owner.get("export_character", mira.key).json()
    traveller["character"]["value"]["portrait"] = b64encode(large).decode()
    server = host()
    cap(server.process.pid)
    growth = growth_of(server.process.pid)
    portrait = (table.url("set_portrait", mira.key), "picture", large)
    uploads = [
        *[portrait] * 3,
        (table.url("add_illustration", ford), "picture", large),
        (table.url("send_character"), "file", json.dumps(traveller).encode()),
    ]
    session = session_of(table.gm)

    def upload(url, field, content):
        return send(server.url + url, session, {}, files={field: ("file", content)}, timeout=300)

    with ThreadPoolExecutor(30) as threads:
        few = list(threads.map(lambda sent: upload(*sent), uploads))
        crowd = list(threads.map(lambda sent: upload(*sent), [portrait] * 30))

    assert growth() < MOST_MEGABYTES
    assert [reply.status_code for reply in few] == [200] * 5
    assert all(reply.status_code == 200 or "Send yours again" in reply.text for reply in crowd)


@pytest.mark.parametrize("mode", ["RGB", "RGBA", "P", "L"])
def test_a_picture_is_shrunk_without_seams_and_turned_upright(mode):
    drawn = Image.radial_gradient("L").resize((2900, 1700), box=(0, 0, 200, 160))
    turned = Image.Exif()
    turned[ExifTags.Base.Orientation] = 6

    picture = read_picture(saved(drawn.convert(mode), "PNG", exif=turned), longest=640)

    shown = Image.open(BytesIO(picture.webp)).convert("L")
    expected = drawn.resize((640, 375)).rotate(-90, expand=True)
    assert shown.size == expected.size
    assert ImageChops.difference(shown, expected).getextrema()[1] < 12
