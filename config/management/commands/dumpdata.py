"""`dumpdata`: Django's own, without the tables that `migrate` fills."""

from django.core.management import CommandParser
from django.core.management.commands import dumpdata


class Command(dumpdata.Command):
    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        # Each server numbers these rows in its own order, so they would clash in `loaddata`.
        # Nothing of Hearthside's refers to them.
        parser.set_defaults(exclude=["contenttypes", "auth"])
