"""`translations`: lists the strings that have no Russian yet."""

from typing import Any

from django.core.management import BaseCommand

from config.folders import checkout
from config.translations import SOURCES, untranslated


class Command(BaseCommand):
    help = "Prints each string that lacks Russian, ready to paste into a .po file."
    requires_system_checks = []

    def handle(self, **_: Any) -> None:
        for entry in untranslated(checkout() / folder for folder in SOURCES):
            self.stdout.write(f"{entry}\n")
