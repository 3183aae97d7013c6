"""Smaller copies of a stored picture, so that a phone is not sent what a TV needs."""

from functools import lru_cache
from io import BytesIO

from django.core.files.storage import default_storage
from PIL import Image, ImageOps

from campaigns.core.heavy_work import Busy, heavy_work

# Only these are drawn, so that copies are few and can be kept.
WIDTHS = (96, 192, 384, 640, 960, 1440)
_HEADS = (0.5, 0.25)  # a tall picture is cut nearer its top, where the face usually is


def srcset(url: str, widths: tuple[int, ...] = WIDTHS) -> str:
    """Returns the `srcset` of an address that `picture_page` serves."""
    return ", ".join(f"{url}{'&' if '?' in url else '?'}w={width} {width}w" for width in widths)


def smaller_copy(name: str, width: int, *, square: bool = False) -> bytes | None:
    """Returns None if the stored file must serve: it is small, or the server is busy."""
    try:
        return _copy(name, width, square)
    except (Busy, OSError):
        return None


@lru_cache(maxsize=96)
@heavy_work
def _copy(name: str, width: int, square: bool) -> bytes | None:
    """A file's name changes with its picture, so a copy never goes stale."""
    with default_storage.open(name) as file, Image.open(file, formats=["WEBP"]) as image:
        if image.width <= width:
            return None
        if square:
            side = min(width, image.height)
            small = ImageOps.fit(image, (side, side), centering=_HEADS)
        else:
            small = image.resize((width, max(1, image.height * width // image.width)))
    written = BytesIO()
    small.save(written, "WEBP", quality=82, method=2)
    return written.getvalue()
