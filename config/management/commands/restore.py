"""`restore`: replaces the whole server with a backup."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand

from config.backups.restoring import restore_backup
from config.folders import sole_use_of


class Command(BaseCommand):
    help = "Replaces all data with a backup's, after saving it. Stop the server first."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *, file: Path, **_: Any) -> None:
        with sole_use_of(settings.DATA_FOLDER):
            replaced = restore_backup(file)
        self.stdout.write(f"Restored {file}")
        if replaced:
            self.stdout.write(f"What it replaced is in {replaced}")
