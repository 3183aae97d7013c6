"""`sign_in_link`: lets someone who has lost their password back in."""

from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand

from campaigns.accounts.actions.accounts import sign_in_link
from config.database import require_current_tables
from config.folders import last_address


class Command(BaseCommand):
    help = "Prints a link that lets this person choose a new password, once."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", nargs="+")

    def handle(self, *, name: list[str], **_: Any) -> None:
        require_current_tables()
        address = settings.PUBLIC_URL or last_address(settings.DATA_FOLDER)
        self.stdout.write(address + sign_in_link(" ".join(name)))
