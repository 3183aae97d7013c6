"""Plays a fight many times through the turn loop, and counts how it ends."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from math import sqrt
from random import Random

from campaigns.rules.dice import RandomRoller, Roller
from campaigns.rules.house_rules import HouseRules
from campaigns.rules.names import Key
from characters.rules.derive import derive
from characters.rules.health import LifeChanged
from characters.rules.scene import Scene
from characters.rules.sheet import SheetValue, Side
from combat.rules import roster
from combat.rules.tactics import Tactics, mean_damage
from magic.rules.specs import SpellSpec
from magic.rules.tactics import for_battle

MAX_ROUNDS = 1000
# A fight is drawn after this many rounds in which neither side fell to a new low of HP.
# One hit in twenty is still a fight, and this cuts short fewer than one such in 2,000.
PATIENCE = 150
PATIENCE_IF_HOPELESS = 10
SURENESS = 1.96  # standard errors: right 19 times in 20


class ForecastResult(StrEnum):
    """How a fight ends for the party, from best to worst."""

    CLEAN = "clean"
    FAINTS = "faints"
    DEATHS = "deaths"
    DRAW = "draw"
    LOSS = "loss"


WINS = (ForecastResult.CLEAN, ForecastResult.FAINTS, ForecastResult.DEATHS)


@dataclass(frozen=True, slots=True)
class Lineup:
    """Everything that a forecast needs. It is sent to another process, so it must pickle."""

    rules: HouseRules
    sheets: tuple[SheetValue, ...]
    spells: Mapping[Key, tuple[SpellSpec, ...]] = field(default_factory=dict)  # by caster
    schools: Mapping[Key, str] = field(default_factory=dict)
    surprised: Side | None = None
    most_rounds: int = MAX_ROUNDS

    def side(self, side: Side) -> list[SheetValue]:
        return [sheet for sheet in self.sheets if sheet.side is side]


@dataclass(slots=True)
class Forecast:
    """Totals over all the fights played. The last four are by fighter on the party's side."""

    outcomes: Counter[ForecastResult] = field(default_factory=Counter)
    rounds: int = 0
    faints: Counter[Key] = field(default_factory=Counter)  # fell, but lived
    deaths: Counter[Key] = field(default_factory=Counter)
    wounds: Counter[Key] = field(default_factory=Counter)
    xp: Counter[Key] = field(default_factory=Counter)

    @property
    def fights(self) -> int:
        return self.outcomes.total()

    def share(self, *outcomes: ForecastResult) -> float:
        return sum(self.outcomes[outcome] for outcome in outcomes) / self.fights

    @property
    def wins(self) -> float:
        return self.share(*WINS)

    @property
    def mean_rounds(self) -> float:
        return self.rounds / self.fights

    @property
    def margin(self) -> float:
        """Returns the margin of `wins`. Agresti and Coull's is not 0 when every fight is won."""
        fights = self.fights + SURENESS**2
        share = (self.wins * self.fights + SURENESS**2 / 2) / fights
        return SURENESS * sqrt(share * (1 - share) / fights)


def forecast(
    lineup: Lineup, fights: int, seed: int | None = None, go_on: Callable[[], bool] = lambda: True
) -> Forecast:
    """Plays at least one fight, and at most `fights`. It asks `go_on` after each."""
    roller = RandomRoller(Random(seed))
    tactics = Tactics(lineup.sheets, lineup.rules, lineup.spells, lineup.schools)
    patience = PATIENCE_IF_HOPELESS if _is_hopeless(lineup) else PATIENCE
    party = lineup.side(Side.PARTY)
    totals = Forecast()
    for _ in range(fights):
        _count(totals, party, *_play(lineup, tactics, roller, patience))
        if not go_on():
            break
    return totals


def _play(lineup: Lineup, tactics: Tactics, roller: Roller, patience: int) -> tuple[Scene, int]:
    """Plays one fight. Returns the scene as it was left, and the round of the last action."""
    scene = Scene(lineup.rules, roller, lineup.sheets)
    sheets = scene.sheets
    sides = [[sheet.key for sheet in lineup.side(side)] for side in Side]
    battle = roster.begin(scene, lineup.surprised)
    lowest = [sum(sheets[key].hp for key in side) for side in sides]
    last_round = last_progress = 1
    while battle.acting and _stands(sheets, sides[0]) and _stands(sheets, sides[1]):
        if scene.round > last_round:
            for at, side in enumerate(sides):
                if (hp := sum(sheets[key].hp for key in side)) < lowest[at]:
                    lowest[at], last_progress = hp, scene.round
            if scene.round - last_progress >= patience or scene.round > lineup.most_rounds:
                break
            last_round = scene.round
        tactics.act(battle, battle.acting)
    return scene, last_round


def _stands(sheets: Mapping[Key, SheetValue], side: list[Key]) -> bool:
    return any(sheets[key].hp > 0 for key in side)


def _count(totals: Forecast, party: list[SheetValue], scene: Scene, rounds: int) -> None:
    fell = {fact.who.key for fact in scene.facts if type(fact) is LifeChanged}
    outcome = ForecastResult.CLEAN
    for before in party:
        key, after = before.key, scene[before.key]
        totals.wounds[key] += after.damage_taken - before.damage_taken
        totals.xp[key] += after.xp + after.held_xp - before.xp - before.held_xp
        if after.dead:
            totals.deaths[key] += 1
            outcome = ForecastResult.DEATHS
        elif key in fell or not after.standing:
            totals.faints[key] += 1
            outcome = ForecastResult.FAINTS if outcome is ForecastResult.CLEAN else outcome
    standing = {sheet.side for sheet in scene.sheets.values() if sheet.standing}
    if standing != {Side.PARTY}:
        outcome = ForecastResult.LOSS if standing == {Side.FOES} else ForecastResult.DRAW
    totals.outcomes[outcome] += 1
    totals.rounds += rounds


def out_of_reach(lineup: Lineup) -> list[tuple[SheetValue, list[SheetValue]]]:
    """Returns each fighter whom some opponents cannot hurt by any attack, with those opponents."""
    rules = lineup.rules

    def hurts(attacker: SheetValue, target: SheetValue) -> bool:
        attacks = derive(attacker, rules).attacks
        return any(mean_damage(armed, derive(target, rules), rules) for armed in attacks)

    found = [
        (target, [a for a in lineup.sheets if a.side is not target.side and not hurts(a, target)])
        for target in lineup.sheets
    ]
    return [(target, attackers) for target, attackers in found if attackers]


def _is_hopeless(lineup: Lineup) -> bool:
    pairs = len(lineup.side(Side.PARTY)) * len(lineup.side(Side.FOES))
    in_vain = sum(len(attackers) for _, attackers in out_of_reach(lineup))
    return in_vain == 2 * pairs and not any(map(for_battle, lineup.spells.values()))
