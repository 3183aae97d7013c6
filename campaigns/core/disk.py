"""The disk: where pictures lie, how much is left, and telling when it is full."""

import errno
import shutil
from pathlib import Path

from django.conf import settings
from psycopg.errors import DiskFull

# PostgreSQL takes 16 MB at a time for its log, and stops if it cannot.
RESERVE = 64 * 2**20

MB = 2**20


def is_disk_full(error: BaseException | None) -> bool:
    """Says whether a file or the database lacked space, however the error was wrapped."""
    while error:
        if isinstance(error, DiskFull):
            return True
        if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT):
            return True
        error = error.__cause__ or error.__context__
    return False


def pictures_folder(campaign_key: str) -> Path:
    return Path(settings.MEDIA_ROOT) / "pictures" / campaign_key


def free_bytes() -> int:
    """Returns the least free space under any part of the data, as each may be on its own disk."""
    data = Path(settings.DATA_FOLDER)
    parts = (data, data / "postgres", Path(settings.MEDIA_ROOT))
    there = [part for part in parts if part.exists()] or [Path(data.anchor)]
    return min(shutil.disk_usage(part).free for part in there)


def has_disk_space(size: int = 0) -> bool:
    return free_bytes() - size >= RESERVE


def require_disk_space(size: int) -> None:
    """Fails as a write of this size would, but early enough that play can still go on."""
    if not has_disk_space(size):
        raise OSError(errno.ENOSPC, "No space left on device, but for the database's reserve")
