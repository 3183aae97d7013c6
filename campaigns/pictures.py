"""Pictures that people upload: checked, drawn anew and kept in their campaign's folder."""

import shutil
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

from django.conf import settings
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.db import transaction
from django.utils.translation import gettext_noop
from PIL import Image, ImageOps

from campaigns.models.campaign import Campaign
from campaigns.rules.names import new_key
from campaigns.rules.refusals import Refusal

MAX_MEGABYTES = 20
MAX_BYTES = MAX_MEGABYTES * 2**20
MAX_MEGAPIXELS = 64
LONGEST_SIDE = 2400
PORTRAIT_SIDE = 640
FORMATS = ("JPEG", "PNG", "WEBP", "GIF")


@dataclass(frozen=True, slots=True)
class Picture:
    webp: bytes


def read_picture(content: bytes, *, longest: int = LONGEST_SIDE) -> Picture:
    """Only the pixels survive, so a photo loses the place where it was taken.

    This is slow: call it before the action, outside the campaign's lock.
    """
    image = _decoded(content, longest)
    image.thumbnail((longest, longest))
    image.info.clear()
    written = BytesIO()
    image.save(written, "WEBP", quality=84, method=2)
    return Picture(written.getvalue())


def adopt_picture(content: bytes, *, longest: int = LONGEST_SIDE) -> Picture:
    """One that a server exported stays as it is, since each drawing loses a little."""
    is_webp = content[:4] == b"RIFF" and content[8:12] == b"WEBP"
    if is_webp and max(_decoded(content, longest).size) <= longest:
        return Picture(content)
    return read_picture(content, longest=longest)


def keep_picture(campaign: Campaign, picture: Picture) -> str:
    """Returns the value for a `FileField`. Call it last, once nothing can be refused."""
    name = f"{_folder(campaign)}/{new_key()}.webp"
    return default_storage.save(name, ContentFile(picture.webp))


def picture_bytes(name: str | None) -> bytes | None:
    """None if there is no picture, or its file is lost."""
    if not name or not default_storage.exists(name):
        return None
    with default_storage.open(name) as file:
        content: bytes = file.read()
    return content


def discard_picture(name: str | None) -> None:
    """The file goes once the action is committed."""

    def discard() -> None:
        if name:
            default_storage.delete(name)

    transaction.on_commit(discard, robust=True)


def discard_pictures_of(campaign: Campaign) -> None:
    shutil.rmtree(Path(settings.MEDIA_ROOT) / _folder(campaign), ignore_errors=True)


def _folder(campaign: Campaign) -> str:
    return f"pictures/{campaign.key}"


def _decoded(content: bytes, longest: int) -> Image.Image:
    if len(content) > MAX_BYTES:
        raise Refusal(
            gettext_noop("A picture may take up to %(most)s MB. Choose a smaller one."),
            most=MAX_MEGABYTES,
        )
    try:
        image = Image.open(BytesIO(content), formats=FORMATS)
        if image.width * image.height > MAX_MEGAPIXELS * 10**6:
            raise Image.DecompressionBombError
        image.draft(None, (longest, longest))
        upright = ImageOps.exif_transpose(image)
        if upright.mode.startswith("I"):  # 16 bits of grey, which `convert` would clip to white
            upright = upright.point(lambda level: level / 256)
        return upright.convert("RGBA" if upright.has_transparency_data else "RGB")
    except Image.DecompressionBombError as error:
        raise Refusal(
            gettext_noop("A picture may have up to %(most)s megapixels. Choose a smaller one."),
            most=MAX_MEGAPIXELS,
        ) from error
    except Exception as error:  # Pillow's decoders raise many kinds on damaged input
        raise Refusal(
            gettext_noop("That is not a picture that can be read. Use JPEG, PNG, WebP or GIF.")
        ) from error
