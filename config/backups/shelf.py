"""The backups that the server makes by itself, of which it keeps the last few."""

import shutil
from datetime import UTC, datetime, timedelta
from pathlib import Path

from django.conf import settings

from config.backups.occasions import SHELF, Occasion, backups_in
from config.backups.writing import DRAFT_PREFIX, write_backup
from config.errors import HostingError

KEPT_OF_EACH = 7
_DAY = timedelta(days=1)


def back_up_on(occasion: Occasion) -> Path:
    shelf = Path(settings.DATA_FOLDER) / SHELF
    try:
        shelf.mkdir(mode=0o700, exist_ok=True)
    except OSError as error:
        raise HostingError(f"Cannot make the folder {shelf} ({error.strerror}).") from error
    for draft in shelf.glob(f"{DRAFT_PREFIX}*"):  # left by a crash
        shutil.rmtree(draft, ignore_errors=True)
    file = shelf / f"{occasion}-{datetime.now(UTC):%Y-%m-%d-%H%M%S-%f}.zip"
    write_backup(file)
    older = [backup for backup in _backups_on(occasion) if backup != file]
    for backup in older[: 1 - KEPT_OF_EACH]:
        backup.unlink()
    return file


def daily_backup_is_due() -> bool:
    now = datetime.now(UTC)
    made = (datetime.fromtimestamp(file.stat().st_mtime, UTC) for file in _backups_on(Occasion.DAY))
    return not any(abs(now - time) < _DAY for time in made)


def _backups_on(occasion: Occasion) -> list[Path]:
    return backups_in(Path(settings.DATA_FOLDER), occasion)
