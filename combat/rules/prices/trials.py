"""One party's run of fights, which any changed copy of that party can play again."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from math import exp, log
from random import Random

from campaigns.rules.facts import Who
from campaigns.rules.house_rules import HouseRules
from campaigns.rules.names import Key
from characters.rules.powers.events import stir
from characters.rules.powers.moments import When
from characters.rules.powers.settling import settle
from characters.rules.scene import Scene
from characters.rules.sheet import SheetValue, Side
from combat.rules.battle import Battle
from combat.rules.danger import likely_match, menace
from combat.rules.forecast import PATIENCE_IF_HOPELESS, play_out
from combat.rules.prices.paired_dice import PairedRoller
from combat.rules.tactics import Tactics
from magic.rules.specs import SpellSpec

FIGHTS_A_DAY = 2
DAYS_A_BATCH = 10
MOST_ROUNDS = 20
# Fights that are always won or lost measure nothing, so the foes are matched to the party until
# it ends this far ahead on average, in shares of each side's HP.
USUAL_LEAD = 0.4
GROUP_SIZES = range(1, 6)
KINDS_TO_DRAW_FROM = 6
MOST_PARTIES_KEPT = 200
MOST_TRIALS_KEPT = 40


class OutOfTime(Exception):
    """More fights are needed than there is time for. Those played so far are kept."""


def require_time(go_on: Callable[[], bool]) -> None:
    if not go_on():
        raise OutOfTime


@dataclass(frozen=True, slots=True)
class Fighter:
    sheet: SheetValue
    spells: tuple[SpellSpec, ...] = ()


Party = tuple[Fighter, ...]
Day = tuple[tuple[Fighter, ...], ...]
"""A day holds the foes of each fight between two rests."""


@dataclass(frozen=True, slots=True)
class TrialSetting:
    """Everything about a trial but its party. It is sent to another process, so it must pickle."""

    rules: HouseRules
    foes: tuple[Fighter, ...]
    schools: tuple[tuple[Key, str], ...] = ()
    seed: int = 0


class FightTrial:
    """Plays in whole batches and keeps them, so a figure never depends on how time was sliced."""

    def __init__(self, setting: TrialSetting, party: Party) -> None:
        self.setting, self.party = setting, party
        self._days: list[Day] = []
        self._menaces = [likely_match([one.sheet for one in party], setting.rules)]
        self._own: list[float] = []
        self._others: dict[Party, list[float]] = {}
        self._stamped: dict[tuple[int, int], Fighter] = {}

    def leads(self, party: Party, batches: int, go_on: Callable[[], bool]) -> list[float]:
        """Returns, day by day, how far ahead of its foes this copy of the party ends."""
        days = batches * DAYS_A_BATCH
        played = self._own if party == self.party else self._others.pop(party, [])
        if played is not self._own:
            self._others[party] = played
            if len(self._others) > MOST_PARTIES_KEPT:
                del self._others[next(iter(self._others))]
        while len(played) < days:
            require_time(go_on)
            if len(played) == len(self._own):
                self._draw_batch()
            else:
                played += self._play_batch(party, len(played))
        return played[:days]

    def match(self, batches: int, go_on: Callable[[], bool]) -> float:
        """Returns the menace of the foes that are a match for the party."""
        days = len(self.leads(self.party, batches, go_on))
        later = self._menaces[days // 2 : days + 1]
        return exp(sum(map(log, later)) / len(later))

    def _draw_batch(self) -> None:
        """Plays the party as it is. Each day's foes are harder or easier by how the last went."""
        tactics = self._tactics(self.party)
        for number in range(len(self._days), len(self._days) + DAYS_A_BATCH):
            rng, wanted = Random(f"{self.setting.seed} {number}"), self._menaces[-1]
            self._days.append(tuple(self._group(wanted, rng) for _ in range(FIGHTS_A_DAY)))
            self._own.append(lead := self._play_day(self.party, number, tactics))
            self._menaces.append(wanted * exp((lead - USUAL_LEAD) / (2 + number / 3)))

    def _group(self, wanted: float, rng: Random) -> tuple[Fighter, ...]:
        count, foes = rng.choice(GROUP_SIZES), self.setting.foes

        def misfit(kind: int, count: int) -> float:
            listing = foes[kind].sheet.build.listing
            return abs(log(menace([listing.worth if listing else 1] * count) / wanted))

        kinds = sorted(range(len(foes)), key=lambda kind: misfit(kind, count))
        kind = rng.choice(kinds[:KINDS_TO_DRAW_FROM])
        count = min(GROUP_SIZES, key=lambda count: misfit(kind, count))
        return tuple(self._stamp(kind, nth) for nth in range(count))

    def _stamp(self, kind: int, nth: int) -> Fighter:
        if (kind, nth) not in self._stamped:
            foe = self.setting.foes[kind]
            sheet = replace(foe.sheet, who=Who(f"{kind}.{nth}", foe.sheet.name))
            self._stamped[kind, nth] = Fighter(sheet, foe.spells)
        return self._stamped[kind, nth]

    def _play_batch(self, party: Party, start: int) -> list[float]:
        tactics = self._tactics(party)
        return [self._play_day(party, day, tactics) for day in range(start, start + DAYS_A_BATCH)]

    def _tactics(self, party: Party) -> Tactics:
        setting = self.setting
        casters = [kind for kind, foe in enumerate(setting.foes) if foe.spells]
        foes = [self._stamp(kind, nth) for kind in casters for nth in range(GROUP_SIZES[-1])]
        spells = {one.sheet.key: one.spells for one in (*party, *foes)}
        return Tactics([one.sheet for one in party], setting.rules, spells, dict(setting.schools))

    def _play_day(self, party: Party, number: int, tactics: Tactics) -> float:
        sheets, lead = [one.sheet for one in party], 0.0
        for nth, foes in enumerate(self._days[number]):
            roller = PairedRoller(f"{self.setting.seed} {number} {nth}")
            scene = roller.scene = Scene(self.setting.rules, roller, sheets)
            if nth == 0:
                for sheet in sheets:
                    stir(scene, When.REST_ENDS, sheet.key)
                settle(scene)
            for foe in foes:
                scene.put(foe.sheet)
            battle, _ = play_out(scene, tactics, None, PATIENCE_IF_HOPELESS, MOST_ROUNDS)
            lead += _left(battle, party, Side.PARTY) - _left(battle, foes, Side.FOES)
            sheets = list(_patched_up(party, scene))
        return lead / FIGHTS_A_DAY


@lru_cache(maxsize=MOST_TRIALS_KEPT)
def trial_of(setting: TrialSetting, party: Party) -> FightTrial:
    """Returns the trial that this process has begun for the party, so nothing is played twice."""
    return FightTrial(setting, party)


def _left(battle: Battle, fighters: Sequence[Fighter], side: Side) -> float:
    """Returns the share of their HP that they still have. Whoever has fled has none."""
    now = (battle.scene[one.sheet.key] for one in fighters if battle.is_present(one.sheet.key))
    left = sum(one.hp for one in now if one.standing and (one.side is side or not one.is_creature))
    return left / sum(one.sheet.hp for one in fighters)


def _patched_up(party: Party, scene: Scene) -> Iterator[SheetValue]:
    """Yields the party whole again, but without the mana, uses and potions that it spent."""
    for fighter in party:
        fresh, after = fighter.sheet, scene[fighter.sheet.key]
        if after.build.things != fresh.build.things:
            fresh = fresh.rebuilt(things=after.build.things)
        yield fresh.but(mana=after.mana, spent=after.spent)
