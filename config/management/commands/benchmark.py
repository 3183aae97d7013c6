"""`benchmark`: hands over to `tests/benchmarks`."""

import os
import sys

from django.core.management import BaseCommand

from config.folders import checkout
from config.systems import become


class Command(BaseCommand):
    help = "Measures a server of its own, and prints the table of docs/performance.md."
    module = "tests.benchmarks"

    def run_from_argv(self, argv: list[str]) -> None:
        os.chdir(checkout())
        become([sys.executable, "-m", self.module, *argv[2:]])
