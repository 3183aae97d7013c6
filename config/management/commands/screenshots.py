"""`screenshots`: hands over to `tests/screenshots.py`."""

from config.management.commands import benchmark


class Command(benchmark.Command):
    help = "Retakes the pictures in the READMEs, from the sample campaign."
    module = "tests.screenshots"
