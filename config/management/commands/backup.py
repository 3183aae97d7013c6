"""`backup`: writes the whole server to one file."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand

from config.backups.manifest import own_tables
from config.backups.writing import write_backup
from config.database import reach_database
from config.errors import HostingError


class Command(BaseCommand):
    help = "Writes every account, campaign and upload to one file. The server may be running."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *, file: Path, **_: Any) -> None:
        reach_database()
        if not own_tables():
            # A mistyped setting must not replace a good backup with an empty one.
            raise HostingError(
                f"There is nothing to back up: no server has used {settings.DATA_FOLDER} "
                "and its database. Check HEARTHSIDE_DATA and DATABASE_URL."
            )
        write_backup(file)
        self.stdout.write(f"Backed up to {file}")
