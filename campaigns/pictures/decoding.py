"""A stranger's picture as small, upright pixels. Only one copy is ever held at its full size."""

from contextlib import closing
from io import BytesIO
from itertools import product
from math import ceil

from django.utils.translation import gettext_noop
from PIL import ExifTags, Image, ImageOps, JpegImagePlugin, PngImagePlugin
from pillow_heif import is_supported as is_heic

from campaigns.pictures.colours import convert_to_srgb
from campaigns.pictures.heic import Heic
from campaigns.rules.refusals import Refusal

FORMATS = ("JPEG", "PNG", "WEBP", "GIF")
# Each of these comes to about 260 MB, since decoders take 4, 8 and 16 bytes for a pixel.
MAX_MEGAPIXELS = 65  # a phone's "64 megapixels" are 9248 × 6936, which is a little more
MAX_PROGRESSIVE_MEGAPIXELS = 32
MAX_WEBP_MEGAPIXELS = 16
# An ordinary HEIC takes 4.6 bytes for a pixel, and any other up to 24.
MAX_UNUSUAL_HEIC_MEGAPIXELS = 13
MAX_SIDE = 65_535  # every row and every column costs memory too, however thin the picture
_TILE = 1024
_METADATA = {"exif", "xmp", "icc_profile"}

PngImagePlugin.MAX_TEXT_MEMORY = 8 * 2**20  # its notes are compressed, and are read with it


def decoded(content: bytes, longest: int) -> tuple[Image.Image, bool]:
    """Returns the picture in sRGB within `longest` pixels a side, and whether it came ready.

    A ready one is a WebP that was this small before, and holds nothing but its pixels.
    """
    try:
        if is_heic(content):
            image, ready = _reduced_heic(content, longest), False
        else:
            image, ready = _reduced(content, longest)
        image.thumbnail((longest, longest))
        if profile := image.info.pop("icc_profile", None):
            convert_to_srgb(image, profile)
        return ImageOps.exif_transpose(image), ready
    except Refusal:
        raise
    except Image.DecompressionBombError:
        raise _too_many_pixels() from None
    except Exception as error:  # the decoders raise many kinds on damaged input
        raise Refusal(
            gettext_noop(
                "That is not a picture that can be read. Use JPEG, HEIC, PNG, WebP or GIF."
            )
        ) from error


def _reduced(content: bytes, longest: int) -> tuple[Image.Image, bool]:
    # It is closed, or a refusal's traceback would hold the pixels.
    with closing(Image.open(BytesIO(content), formats=FORMATS)) as image:
        most = _most_megapixels(image, content)
        _check_size(image.width * image.height, max(image.size), most)
        scale = max(image.size) / longest
        image.draft(None, (ceil(image.width / scale), ceil(image.height / scale)))
        image.load()
        small = _shrunk(image, longest, has_alpha=image.has_transparency_data)
        small.info["icc_profile"] = image.info.get("icc_profile")
        turn = ExifTags.Base.Orientation
        small.getexif()[turn] = image.getexif().get(turn, 1)
        is_bare = not any(map(image.info.get, _METADATA))
        return small, image.format == "WEBP" and scale <= 1 and is_bare


def _reduced_heic(content: bytes, longest: int) -> Image.Image:
    with closing(Heic(content)) as photo:
        most = MAX_MEGAPIXELS if photo.is_ordinary else MAX_UNUSUAL_HEIC_MEGAPIXELS
        _check_size(photo.pixels, max(photo.size), most)
        small = _shrunk(photo, longest, has_alpha=photo.has_alpha)
        small.info["icc_profile"] = photo.profile
        return small


def _shrunk(image: Image.Image | Heic, longest: int, *, has_alpha: bool) -> Image.Image:
    """Shrinks by a whole factor, tile by tile: Pillow would convert the whole picture first."""
    width, height = image.size
    factor = max(1, max(width, height) // longest)
    mode = "RGBA" if has_alpha else "RGB"
    small = Image.new(mode, (ceil(width / factor), ceil(height / factor)))
    step = _TILE // factor * factor
    for left, top in product(range(0, width, step), range(0, height, step)):
        tile = image.crop((left, top, min(left + step, width), min(top + step, height)))
        if tile.mode.startswith("I"):  # 16 bits of grey, which `convert` would clip to white
            tile = tile.point(lambda level: level / 256)
        small.paste(tile.convert(mode).reduce(factor), (left // factor, top // factor))
    return small


def _check_size(pixels: int, side: int, most_megapixels: int) -> None:
    if pixels > MAX_MEGAPIXELS * 10**6:
        raise _too_many_pixels()
    if side > MAX_SIDE:
        raise Refusal(
            gettext_noop("A picture may be up to %(most)s pixels long. Choose a smaller one."),
            most=MAX_SIDE,
        )
    if pixels > most_megapixels * 10**6:
        raise Refusal(
            gettext_noop(
                "A picture saved in this way may have up to %(most)s megapixels. "
                "Make it smaller, or save it as an ordinary JPEG or a PNG."
            ),
            most=most_megapixels,
        )


def _most_megapixels(image: Image.Image, content: bytes) -> int:
    if image.format in ("JPEG", "MPO") and not _is_one_scan(content):
        return MAX_PROGRESSIVE_MEGAPIXELS
    return MAX_WEBP_MEGAPIXELS if image.format == "WEBP" else MAX_MEGAPIXELS


def _is_one_scan(content: bytes) -> bool:
    """A JPEG in several scans is held whole while it is read, however small it is then drawn.

    The header ends with the start of the first scan, which says how many colours that carries.
    """
    stream = BytesIO(content)
    jpeg = JpegImagePlugin.JpegImageFile(stream)  # `Image.open` would rewind one of two pictures
    header = content[: stream.tell()]
    colours = len(jpeg.getbands())
    length = 6 + 2 * colours
    has_every_colour = header[-length - 2 :].startswith(bytes([0xFF, 0xDA, 0, length, colours]))
    return has_every_colour and not jpeg.info.get("progressive")


def _too_many_pixels() -> Refusal:
    return Refusal(
        gettext_noop("A picture may have up to %(most)s megapixels. Choose a smaller one."),
        most=MAX_MEGAPIXELS,
    )
