"""Plays a fight many times through the turn loop, and counts how it ends."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from math import inf, sqrt
from random import Random

from campaigns.rules.dice import RandomRoller
from campaigns.rules.house_rules import HouseRules
from campaigns.rules.names import Key
from characters.rules.derive import derive
from characters.rules.gains.gambits import ROUNDS_TO_WAIT
from characters.rules.health import LifeChanged
from characters.rules.hitting import hit_odds
from characters.rules.mechanics import Harm
from characters.rules.powers.moments import When
from characters.rules.powers.power import first
from characters.rules.powers.results import Rises, Turned
from characters.rules.powers.settling import settle
from characters.rules.powers.terms import ShakeOff
from characters.rules.powers.uses import switch
from characters.rules.scene import Scene, Ticks
from characters.rules.sheet import SheetValue, Side
from combat.rules import roster
from combat.rules.battle import Battle
from combat.rules.deeds import pass_turn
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
_OTHER = {Side.PARTY: Side.FOES, Side.FOES: Side.PARTY}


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
    def deadliness(self) -> float:
        """Returns the share of the fights that are won, but cost someone their life."""
        return self.share(ForecastResult.DEATHS)

    @property
    def mean_rounds(self) -> float:
        return self.rounds / self.fights

    @property
    def margin(self) -> float:
        """Returns the margin of `wins`. Agresti and Coull's is not 0 when every fight is won."""
        fights = self.fights + SURENESS**2
        share = (self.wins * self.fights + SURENESS**2 / 2) / fights
        return SURENESS * sqrt(share * (1 - share) / fights)

    @property
    def likely(self) -> tuple[float, float]:
        """Returns the lowest and the highest share of wins that the margin allows."""
        return max(0, self.wins - self.margin), min(1, self.wins + self.margin)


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
        scene = Scene(lineup.rules, roller, lineup.sheets)
        played = play_out(scene, tactics, lineup.surprised, patience, lineup.most_rounds)
        _count(totals, party, *played)
        if not go_on():
            break
    return totals


def play_out(
    scene: Scene, tactics: Tactics, surprised: Side | None, patience: int, most_rounds: int
) -> tuple[Battle, int]:
    """Plays one fight. Returns it as it was left, and the round of the last action."""
    sheets = scene.sheets
    scene.tries.all_taken = True
    sides = [[key for key, sheet in sheets.items() if sheet.side is side] for side in Side]
    battle = roster.begin(scene, surprised)
    lowest = [sum(sheets[key].hp for key in side) for side in sides]
    last_round = last_progress = last_contest = 1
    while battle.acting or battle.stalled:
        if len(_sides_left(battle)) > 1:
            last_contest = scene.round
        elif scene.round - last_contest > ROUNDS_TO_WAIT or not _may_rise(battle):
            break
        if scene.round > last_round:
            for at, side in enumerate(sides):
                if (hp := sum(sheets[key].hp for key in side)) < lowest[at]:
                    lowest[at], last_progress = hp, scene.round
            if scene.round - last_progress >= patience or scene.round > most_rounds:
                break
            last_round = scene.round
        if battle.acting:
            tactics.act(battle, battle.acting)
        else:
            pass_turn(battle)
    return battle, min(last_round, last_contest)


def _sides_left(battle: Battle) -> set[Side]:
    """Returns the sides on which someone stands. One who will soon turn back is not lost."""
    return {
        _OTHER[one.side] if one.build.effects and _turns_back(one) else one.side
        for one in battle.present()
        if one.hp > 0 and not one.dead
    }


def _turns_back(sheet: SheetValue) -> bool:
    turning = [effect for effect in sheet.build.effects if first(effect.mechanics, Turned)]
    soon = (first(one.ends, ShakeOff) or (one.left or inf) <= ROUNDS_TO_WAIT for one in turning)
    return bool(turning) and sheet.is_creature and all(soon)


def _may_rise(battle: Battle) -> bool:
    """Tells whether time alone may bring back someone of a side that has fallen."""
    left, rules = _sides_left(battle), battle.scene.rules
    return any(
        held.power.when in (When.TURN_STARTS, When.RUNS_OUT) and first(held.power.then, Rises)
        for sheet in battle.present()
        if sheet.side not in left
        for held in derive(sheet, rules).powers.every
    )


def _count(totals: Forecast, party: list[SheetValue], battle: Battle, rounds: int) -> None:
    scene = battle.scene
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
    standing = _sides_left(battle)
    if standing != {Side.PARTY}:
        outcome = ForecastResult.LOSS if standing == {Side.FOES} else ForecastResult.DRAW
    totals.outcomes[outcome] += 1
    totals.rounds += rounds


def out_of_reach(lineup: Lineup) -> list[tuple[SheetValue, list[SheetValue]]]:
    """Returns each fighter whom some opponents cannot hurt by any attack, with those opponents."""
    rules = lineup.rules

    def hurts(attacker: SheetValue, target: SheetValue) -> bool:
        scene = Scene(rules, RandomRoller(Random(0)), (attacker, target))
        settle(scene)
        # A defence that is paid for can be worn down.
        for held in derive(scene[target.key], rules).powers.weighed:
            if held.power.costs:
                switch(scene, target.key, held, on=False)
        mine, target = derive(scene[attacker.key], rules), scene[target.key]
        scene.choice = Ticks(attacker.key, frozenset(held.key for held in mine.powers.every))
        on_a_hit = any(first(one.power.then, Harm) for one in mine.powers.answers.get(When.HIT, ()))
        return any(
            mean_damage(scene, attacker.key, armed, target)
            or (on_a_hit and hit_odds(armed.to_hit.total, derive(target, rules).ac.total, rules))
            for armed in mine.attacks
        )

    found = [
        (target, [a for a in lineup.sheets if a.side is not target.side and not hurts(a, target)])
        for target in lineup.sheets
    ]
    return [(target, attackers) for target, attackers in found if attackers]


def _is_hopeless(lineup: Lineup) -> bool:
    if any(map(for_battle, lineup.spells.values())):
        return False
    for sheet in lineup.sheets:
        powers = derive(sheet, lineup.rules).powers
        potions = any(one.spec.consumable and one.spec.mechanics for one in sheet.build.things)
        if potions or powers.usable or powers.answers:
            return False
    pairs = len(lineup.side(Side.PARTY)) * len(lineup.side(Side.FOES))
    return sum(len(attackers) for _, attackers in out_of_reach(lineup)) == 2 * pairs
