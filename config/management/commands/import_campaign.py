"""`import_campaign`: imports an archive of any size, which the host vouches for."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.urls import reverse

from campaigns.accounts.actions.accounts import person_called
from campaigns.rules.names import new_key
from config.database import require_current_tables
from exchange.archives.actions import import_campaign
from exchange.limits import UNLIMITED


class Command(BaseCommand):
    help = "Imports a campaign's archive of any size, with this person as its GM."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("name", nargs="+")

    def handle(self, *, file: Path, name: list[str], **_: Any) -> None:
        try:
            archive = file.open("rb")
        except OSError as error:
            raise CommandError(f"Cannot read {file} ({error.strerror}).") from error
        with archive:
            require_current_tables()
            person = person_called(" ".join(name))
            gm = import_campaign(person, archive, repeat_key=new_key(), limits=UNLIMITED)
        self.stdout.write(f"{gm.campaign.name}: {reverse('home', args=[gm.campaign.key])}")
