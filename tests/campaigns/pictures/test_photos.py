"""A phone's photo comes in upright, in its true colours, and without the place of its taking."""

from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from campaigns.pictures.storage import adopt_picture, picture_bytes, read_picture
from campaigns.rules.refusals import Refusal
from tests.campaigns.pictures.photos import CAMERA, camera_notes, heic, p3_profile, saved
from tests.characters.creation.drafts import row
from tests.characters.heroes import hero

# Four colours that sRGB has too, and the matrix from linear Display P3 to linear sRGB.
IN_P3 = [(200, 80, 60), (100, 180, 90), (70, 100, 200), (128, 128, 128)]
P3_TO_SRGB = [(1.2249, -0.2249, 0), (-0.0421, 1.0421, 0), (-0.0196, -0.0786, 1.0983)]


def in_srgb(colour):
    linear = [((level / 255 + 0.055) / 1.055) ** 2.4 for level in colour]
    mixed = (sum(a * b for a, b in zip(line, linear, strict=True)) for line in P3_TO_SRGB)
    return [255 * (1.055 * light ** (1 / 2.4) - 0.055) for light in mixed]


TRUE = [in_srgb(colour) for colour in IN_P3]
# For each EXIF orientation, which stored quarter is seen at each place, in reading order.
SEEN = {1: "0123", 2: "1032", 3: "3210", 4: "2301", 5: "0213", 6: "2031", 7: "3120", 8: "1302"}
P3_BY_NUMBER = {"color_primaries": 12, "transfer_characteristics": 13, "matrix_coefficients": 6}
SAVED_AS = {
    "JPEG": lambda image, **notes: saved(image, "JPEG", icc_profile=p3_profile(), **notes),
    "JPEG with a second picture": lambda image, **notes: saved(
        image,
        "MPO",
        icc_profile=p3_profile(),
        save_all=True,
        append_images=[Image.new("L", (64, 48))],
        **notes,
    ),
    "PNG": lambda image, **notes: saved(image, "PNG", icc_profile=p3_profile(), **notes),
    "HEIC": lambda image, **notes: heic(image, icc_profile=p3_profile(), **notes),
    "HEIC that names its colours": lambda image, **notes: heic(image, **P3_BY_NUMBER, **notes),
}


def quarters(size=(1200, 600)):
    image = Image.new("RGB", (2, 2))
    image.putdata(IN_P3)
    return image.resize(size, Image.Resampling.NEAREST)


def assert_shows(webp, colours):
    image = Image.open(BytesIO(webp))
    places = [(image.width * x // 4, image.height * y // 4) for y in (1, 3) for x in (1, 3)]
    found = [image.getpixel(place)[:3] for place in places]
    assert found == [pytest.approx(colour, abs=4) for colour in colours]
    assert not {"exif", "xmp", "icc_profile"} & image.info.keys()
    assert CAMERA.encode() not in webp


@pytest.mark.parametrize("turn", SEEN)
@pytest.mark.parametrize("kind", SAVED_AS)
def test_a_photo_is_upright_and_true_however_the_phone_was_held(kind, turn):
    picture = read_picture(SAVED_AS[kind](quarters(), exif=camera_notes(turn)))

    assert Image.open(BytesIO(picture.webp)).size == ((1200, 600) if turn < 5 else (600, 1200))
    assert_shows(picture.webp, [TRUE[int(place)] for place in SEEN[turn]])


@pytest.mark.parametrize("kind", ["JPEG", "JPEG with a second picture", "HEIC"])
def test_a_photo_of_64_megapixels_becomes_a_portrait(table, kind):
    mira, photo = hero(table), SAVED_AS[kind](quarters((9248, 6936)), exif=camera_notes(6))

    table.owner.post("set_portrait", mira.key, picture=SimpleUploadedFile("IMG_0001", photo))

    kept = picture_bytes(row(mira.key).portrait.name)
    assert Image.open(BytesIO(kept)).size == (480, 640)
    assert_shows(kept, [TRUE[int(place)] for place in SEEN[6]])


@pytest.mark.parametrize("kind", ["PNG", "HEIC"])
def test_transparency_survives_the_change_of_colours(kind):
    image = quarters()
    image.putalpha(200)

    picture = read_picture(SAVED_AS[kind](image))

    assert Image.open(BytesIO(picture.webp)).getpixel((9, 9))[3] == pytest.approx(200, abs=2)
    assert_shows(picture.webp, TRUE)


@pytest.mark.parametrize(
    "profile", [None, b"not a profile", p3_profile()[:200]], ids=["none", "nonsense", "cut"]
)
def test_without_a_sound_profile_the_colours_stay(profile):
    assert_shows(read_picture(saved(quarters(), "JPEG", icc_profile=profile)).webp, IN_P3)


def test_a_grey_heic_stays_grey():
    assert_shows(read_picture(heic(Image.new("L", (1200, 600), 90))).webp, [(90, 90, 90)] * 4)


def test_a_photo_put_into_an_archive_by_hand_loses_its_place_too():
    assert_shows(adopt_picture(saved(quarters(), "WEBP", exif=camera_notes())).webp, IN_P3)


@pytest.mark.parametrize("share", [0.01, 0.2, 0.9])
def test_a_heic_that_is_cut_short_is_refused(share):
    whole = heic(quarters())

    with pytest.raises(Refusal, match="not a picture that can be read"):
        read_picture(whole[: int(len(whole) * share)])
