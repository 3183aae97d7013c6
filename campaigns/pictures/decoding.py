"""A stranger's picture as small, upright pixels. Only one copy is ever held at its full size."""

from io import BytesIO
from itertools import product
from math import ceil

from django.utils.translation import gettext_noop
from PIL import ExifTags, Image, ImageOps, PngImagePlugin

from campaigns.rules.refusals import Refusal

FORMATS = ("JPEG", "PNG", "WEBP", "GIF")
# Each of these comes to 256 MB, since decoders take 4, 8 and 16 bytes for a pixel.
MAX_MEGAPIXELS = 64
MAX_PROGRESSIVE_MEGAPIXELS = 32
MAX_WEBP_MEGAPIXELS = 16
MAX_SIDE = 65_535  # every row and every column costs memory too, however thin the picture
_TILE = 1024

PngImagePlugin.MAX_TEXT_MEMORY = 8 * 2**20  # its notes are compressed, and are read with it


def decoded(content: bytes, longest: int) -> tuple[Image.Image, bool]:
    """Returns the picture within `longest` pixels a side, and whether it was that small before."""
    try:
        image, fitted = _reduced(content, longest)
        image.thumbnail((longest, longest))
        return ImageOps.exif_transpose(image), fitted
    except Refusal:
        raise
    except Image.DecompressionBombError:
        raise _too_many_pixels() from None
    except Exception as error:  # Pillow's decoders raise many kinds on damaged input
        raise Refusal(
            gettext_noop("That is not a picture that can be read. Use JPEG, PNG, WebP or GIF.")
        ) from error


def _reduced(content: bytes, longest: int) -> tuple[Image.Image, bool]:
    """Shrinks by a whole factor, tile by tile: Pillow would convert the whole picture first."""
    stream = BytesIO(content)
    image = Image.open(stream, formats=FORMATS)
    try:
        _check_size(image, header=content[: stream.tell()])
        scale = max(image.size) / longest
        image.draft(None, (ceil(image.width / scale), ceil(image.height / scale)))
        image.load()
        width, height = image.size
        factor = max(1, max(width, height) // longest)
        mode = "RGBA" if image.has_transparency_data else "RGB"
        small = Image.new(mode, (ceil(width / factor), ceil(height / factor)))
        step = _TILE // factor * factor
        for left, top in product(range(0, width, step), range(0, height, step)):
            tile = image.crop((left, top, min(left + step, width), min(top + step, height)))
            if tile.mode.startswith("I"):  # 16 bits of grey, which `convert` would clip to white
                tile = tile.point(lambda level: level / 256)
            small.paste(tile.convert(mode).reduce(factor), (left // factor, top // factor))
        turn = ExifTags.Base.Orientation
        small.getexif()[turn] = image.getexif().get(turn, 1)
        return small, scale <= 1
    finally:
        image.close()  # or a refusal's traceback would hold the pixels


def _check_size(image: Image.Image, header: bytes) -> None:
    megapixels = image.width * image.height / 10**6
    if megapixels > MAX_MEGAPIXELS:
        raise _too_many_pixels()
    if max(image.size) > MAX_SIDE:
        raise Refusal(
            gettext_noop("A picture may be up to %(most)s pixels long. Choose a smaller one."),
            most=MAX_SIDE,
        )
    most = MAX_WEBP_MEGAPIXELS if image.format == "WEBP" else MAX_MEGAPIXELS
    if image.format in ("JPEG", "MPO") and not _is_one_scan(image, header):
        most = MAX_PROGRESSIVE_MEGAPIXELS
    if megapixels > most:
        raise Refusal(
            gettext_noop(
                "A picture saved in this way may have up to %(most)s megapixels. "
                "Make it smaller, or save it as an ordinary JPEG or a PNG."
            ),
            most=most,
        )


def _is_one_scan(jpeg: Image.Image, header: bytes) -> bool:
    """A JPEG in several scans is held whole while it is read, however small it is then drawn.

    The header ends with the start of the first scan, which says how many colours that carries.
    """
    colours = len(jpeg.getbands())
    length = 6 + 2 * colours
    has_every_colour = header[-length - 2 :].startswith(bytes([0xFF, 0xDA, 0, length, colours]))
    return has_every_colour and not jpeg.info.get("progressive")


def _too_many_pixels() -> Refusal:
    return Refusal(
        gettext_noop("A picture may have up to %(most)s megapixels. Choose a smaller one."),
        most=MAX_MEGAPIXELS,
    )
