"""`test`: hands over to pytest."""

import os
import sys

from django.core.management import BaseCommand

from config.folders import checkout
from config.systems import become


class Command(BaseCommand):
    help = "Runs the tests, on a database of their own. Arguments go to pytest."

    def run_from_argv(self, argv: list[str]) -> None:
        os.chdir(checkout())
        del os.environ["DJANGO_SETTINGS_MODULE"]  # It would override the tests' own settings.
        become([sys.executable, "-m", "pytest", *argv[2:]])
