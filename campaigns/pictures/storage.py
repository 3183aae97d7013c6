"""Pictures that people upload: checked, drawn anew and kept in their campaign's folder."""

import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from io import BytesIO
from typing import IO

from django.conf import settings
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.db import transaction
from django.utils.translation import gettext_noop
from PIL import Image

from campaigns.core.disk import pictures_folder, require_disk_space
from campaigns.core.heavy_work import heavy_work
from campaigns.core.models import Campaign
from campaigns.pictures.decoding import decoded
from campaigns.quotas.queries import require_storage
from campaigns.rules.names import new_key
from campaigns.rules.refusals import Refusal

MAX_MEGABYTES = 20
MAX_BYTES = MAX_MEGABYTES * 2**20
LONGEST_SIDE = 2400
PORTRAIT_SIDE = 640


@dataclass(frozen=True, slots=True)
class Picture:
    webp: bytes


@heavy_work
def read_picture(content: bytes, *, longest: int = LONGEST_SIDE) -> Picture:
    """Only the pixels survive, so a photo loses the place where it was taken.

    This is slow: call it before the action, outside the campaign's lock.
    """
    _check_length(content)
    return _drawn(decoded(content, longest)[0])


@heavy_work
def read_upload(file: IO[bytes], *, longest: int) -> Picture:
    """The file stays on the disk until its turn comes."""
    return read_picture(file.read(MAX_BYTES + 1), longest=longest)


@heavy_work
def adopt_picture(content: bytes, *, longest: int = LONGEST_SIDE) -> Picture:
    """One that a server exported stays as it is, since each drawing loses a little."""
    _check_length(content)
    image, ready = decoded(content, longest)
    return Picture(content) if ready else _drawn(image)


def keep_picture(campaign: Campaign, picture: Picture) -> str:
    """Returns the value for a `FileField`. Call it last, once nothing can be refused."""
    require_storage(campaign, adding=len(picture.webp))
    return write_picture(campaign, picture)


def replace_picture(campaign: Campaign, old: str | None, picture: Picture | None) -> str:
    """Like `keep_picture`, and discards the old file. With no picture the field is emptied."""
    discard_picture(old)
    return keep_picture(campaign, picture) if picture else ""


@contextmanager
def keeping_pictures(campaign: Campaign) -> Iterator[Callable[[Picture], str]]:
    """Gives a function that keeps many. None stays after a failure, or if the quota is passed."""
    names: list[str] = []

    def keep(picture: Picture) -> str:
        names.append(write_picture(campaign, picture))
        return names[-1]

    try:
        yield keep
        require_storage(campaign)
    except BaseException:
        for name in names:
            default_storage.delete(name)
        raise


def write_picture(campaign: Campaign, picture: Picture) -> str:
    """For a caller that keeps many, and checks the campaign's quota once they are all there."""
    path = pictures_folder(campaign.key) / f"{new_key()}.webp"
    name = path.relative_to(settings.MEDIA_ROOT).as_posix()
    require_disk_space(len(picture.webp))
    try:
        default_storage.save(name, ContentFile(picture.webp))
        with default_storage.open(name, "r+b") as file:
            os.fsync(file.fileno())  # or a power cut could leave the row with an empty file
    except OSError:
        default_storage.delete(name)
        raise
    return name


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
    shutil.rmtree(pictures_folder(campaign.key), ignore_errors=True)


def _check_length(content: bytes) -> None:
    if len(content) > MAX_BYTES:
        raise Refusal(
            gettext_noop("A picture may take up to %(most)s MB. Choose a smaller one."),
            most=MAX_MEGABYTES,
        )


def _drawn(image: Image.Image) -> Picture:
    written = BytesIO()
    image.save(written, "WEBP", quality=84, method=2)
    return Picture(written.getvalue())
