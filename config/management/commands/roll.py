"""`roll`: rolls dice from the command line."""

import json
from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand

from campaigns.rules.dice import Dice, Purpose, RandomRoller


class Command(BaseCommand):
    help = "Rolls dice, such as 2d6+1, 4d6kh3 or 1-6."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("expression", nargs="+")
        parser.add_argument("--json", action="store_true", dest="as_json", help="print JSON")

    def handle(self, *, expression: list[str], as_json: bool, **_: Any) -> None:
        dice = Dice.parse(" ".join(expression))
        roll = RandomRoller().roll(dice, Purpose(""))
        if as_json:
            odds = {"min": dice.min, "max": dice.max, "mean": dice.mean}
            self.stdout.write(json.dumps({"reading": dice.reading, "total": roll.total, **odds}))
            return
        faces = [f"({face.value})" if face.dropped else str(face.value) for face in roll.faces]
        thrown = f" [{' '.join(faces)}]" if faces else ""
        self.stdout.write(f"{dice}{thrown} = {roll.total}")
