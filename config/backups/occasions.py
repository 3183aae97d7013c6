"""Why the server makes a backup by itself, and where those backups lie. It needs no database."""

from enum import StrEnum
from pathlib import Path

SHELF = "backups"


class Occasion(StrEnum):
    DAY = "daily"
    UPGRADE = "before-upgrade"
    RESTORE = "before-restore"


def backups_in(data_folder: Path, occasion: Occasion) -> list[Path]:
    """The oldest comes first."""
    return sorted((data_folder / SHELF).glob(f"{occasion}-*.zip"))
