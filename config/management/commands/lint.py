"""`lint`: runs every check that is not a test."""

import os
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand

from config.errors import HostingError
from config.folders import checkout

CHECKS = (
    "ruff check",
    "ruff format --check",
    "djlint templates --lint",
    "lint-imports",
    "mypy",
    "python manage.py check --fail-level WARNING",
    "python manage.py makemigrations --check --dry-run",
)


class Command(BaseCommand):
    help = "Runs ruff, djlint, import-linter and mypy, and looks for missing migrations."
    requires_system_checks = []

    def handle(self, **_: Any) -> None:
        with tempfile.TemporaryDirectory() as scratch:
            Path(scratch).chmod(0o711)
            # Looking for migrations reads a database, and it must not be the real one.
            environment = os.environ | {"HEARTHSIDE_DATA": scratch, "DATABASE_URL": ""}
            failed = [check for check in CHECKS if not self._passes(check, environment)]
        if failed:
            raise HostingError(f"Failed: {'; '.join(failed)}.")

    def _passes(self, check: str, environment: dict[str, str]) -> bool:
        self.stdout.write(f"$ {check}")
        self.stdout.flush()
        name, *arguments = check.split()
        program = sys.executable if name == "python" else f"{sysconfig.get_path('scripts')}/{name}"
        return not subprocess.call([program, *arguments], cwd=checkout(), env=environment)
