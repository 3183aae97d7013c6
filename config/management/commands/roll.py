"""`roll`: rolls dice from the command line."""

import json
from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand

from campaigns.rules.dice import Purpose, RandomRoller, read_roll


class Command(BaseCommand):
    help = "Rolls dice, such as 2d6+1, 6x4d6kh3 or 1d8 sword + 1d6 fire."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("expression", nargs="+")
        parser.add_argument("--json", action="store_true", dest="as_json", help="print JSON")

    def handle(self, *, expression: list[str], as_json: bool, **_: Any) -> None:
        asked = read_roll(" ".join(expression))
        dice = asked.dice
        rolls = [RandomRoller().roll(dice, Purpose("")) for _ in range(asked.times)]
        if as_json:
            totals = [roll.total for roll in rolls]
            odds = {"min": dice.min, "max": dice.max, "mean": dice.mean}
            result: dict[str, object] = {"reading": dice.reading, "total": totals[0], **odds}
            if asked.times > 1:
                result["totals"] = totals
            if asked.note:
                result["note"] = asked.note
            self.stdout.write(json.dumps(result))
            return
        note = f" ({asked.note})" if asked.note else ""
        for roll in rolls:
            faces = [f"({face.value})" if face.dropped else str(face.value) for face in roll.faces]
            thrown = f" [{' '.join(faces)}]" if faces else ""
            self.stdout.write(f"{dice}{note}{thrown} = {roll.total}")
