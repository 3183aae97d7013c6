"""`forecast`: sets the creatures of two files against each other."""

import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from campaigns.rules.house_rules import HouseRules
from characters.rules.sheet import Side
from combat.rules.creatures import Band, CreatureSpec
from combat.rules.forecast import ForecastResult, Lineup, forecast, out_of_reach
from combat.rules.lineups import stamp_all
from exchange.lists.journal import fault_text, warnings_of
from exchange.lists.reading import read_file

MOST_FIGHTS = 10_000_000


class Command(BaseCommand):
    help = "Plays a fight between the creatures of two files many times, by the default rules."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("side_a", type=Path)
        parser.add_argument("side_b", type=Path)
        parser.add_argument("--fights", type=int, default=2000, help="how many (default: 2000)")
        parser.add_argument("--seed", type=int, help="the same seed gives the same result")
        parser.add_argument("--json", action="store_true", dest="as_json", help="print JSON")

    def handle(
        self, *, side_a: Path, side_b: Path, fights: int, seed: int | None, as_json: bool, **_: Any
    ) -> None:
        if not 1 <= fights <= MOST_FIGHTS:
            raise CommandError(f"--fights must be from 1 to {MOST_FIGHTS}.")
        files = {Side.PARTY: side_a, Side.FOES: side_b}
        bands = [Band(spec, side=side) for side in Side for spec in self.creatures(files[side])]
        lineup = Lineup(HouseRules(), tuple(stamp_all(bands)))
        played = forecast(lineup, fights, seed)
        for target, attackers in out_of_reach(lineup):
            names = ", ".join(dict.fromkeys(attacker.name for attacker in attackers))
            self.stderr.write(f"Warning: {target.name} cannot be hurt by {names}.")
        losses, draws = played.share(ForecastResult.LOSS), played.share(ForecastResult.DRAW)
        if as_json:
            shares = {"a_wins": played.wins, "b_wins": losses, "draws": draws}
            rest = {"mean_rounds": played.mean_rounds, "fights": fights, "margin": played.margin}
            self.stdout.write(json.dumps(shares | rest))
            return
        self.stdout.write(
            f"A wins {played.wins:.1%} ± {played.margin:.1%}, B wins {losses:.1%}, "
            f"draws {draws:.1%}; {played.mean_rounds:.1f} rounds on average over {fights} fights."
        )

    def creatures(self, file: Path) -> list[CreatureSpec]:
        reading = read_file(file)
        if reading.faults:
            raise CommandError("\n".join(f"{file}: {fault_text(one)}" for one in reading.faults))
        for warning in warnings_of(reading):
            self.stderr.write(f"Warning: {file}: {warning}")
        creatures = [one.spec for one in reading.records if isinstance(one.spec, CreatureSpec)]
        if not creatures:
            raise CommandError(f"{file} holds no creatures.")
        return creatures
