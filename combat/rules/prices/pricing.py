"""A fair price for a trait, a race, a skill or a thing, in stat points and in coins."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from campaigns.rules.house_rules import HouseRules
from characters.rules.derive import derive
from characters.rules.mechanics import ChangeStat
from characters.rules.sheet import SheetValue
from characters.rules.specs import MAX_PRICE, Price, RaceSpec, ThingSpec, TraitSpec
from characters.rules.stats import LOWEST_SCORE, Stat
from combat.rules.danger import round_figure
from combat.rules.prices.advice import FAR_BEYOND, Advice, Version, tamed
from combat.rules.prices.bearing import Held, bearing, without
from combat.rules.prices.blind_spots import blind_spots, supposing
from combat.rules.prices.figures import Estimate, Scales
from combat.rules.prices.peers import FEWEST_PEERS, Peer, mark_among, nearest, spread
from combat.rules.prices.trials import OutOfTime, Party, TrialSetting, require_time, trial_of

# Each is a number of batches. A `ROUGH` figure tells what is too strong, and a `SETTLED` one
# is good enough to set a price by.
STAGES = (1, 2, 4, 8, 16, 32)
ROUGH, SETTLED = 4, 8
SHARP_POINTS, SHARP_SHARE = 0.75, 0.1
CHART_LEVELS = (0, 2, 5, 7)
LEAST_CEILING = 6  # points, for a library that has no dear trait
EXACT_COINS = 20  # a price below this is not rounded
# No stat is taken below this while another can pay.
LOW_SCORE = 6


@dataclass(frozen=True, slots=True)
class Question:
    """The first of each party bears the invention. It goes to another process, so it pickles."""

    invention: Held
    setting: TrialSetting
    party: Party
    ceiling: int = LEAST_CEILING  # the price of the library's dearest trait
    things: tuple[ThingSpec, ...] = ()
    by_level: tuple[tuple[int, Party], ...] = ()
    typical: Party = ()  # beside a real party, since the library's prices were set for this one


def advise(question: Question, go_on: Callable[[], bool] = lambda: True) -> Advice:
    """Returns the advice as far as time allows. Asked again, it goes on from there."""
    rules = question.setting.rules
    advice = Advice(blind_spots(question.invention, question.party[0].sheet, rules))
    with suppress(OutOfTime):
        if advice.blind.weighable:
            require_time(go_on)
            _Pricing(question, go_on).fill(advice)
        advice.finished = True
    return advice


def points_paid(price: Price) -> int:
    return -sum(change.by for change in price)


def price_of(points: int, asked: Price, bearer: SheetValue, rules: HouseRules) -> Price:
    """Spreads the points over the stats that the player offered, or else the best or the worst."""
    scores, step = derive(bearer, rules).lasting_scores, -1 if points > 0 else 1
    offered = {change.stat: change.by * step for change in asked if change.by * step > 0}
    moved = dict.fromkeys(Stat, 0)
    for _ in range(abs(points)):
        after = {stat: scores[stat] + step * (moved[stat] + 1) for stat in Stat}
        able = [one for one in Stat if after[one] >= LOWEST_SCORE and moved[one] < MAX_PRICE]
        if willing := [one for one in able if one in offered and after[one] >= LOW_SCORE]:
            moved[min(willing, key=lambda one: moved[one] / offered[one])] += 1
        elif able:
            # Three points move a modifier, so each stat gives three before the next is asked.
            moved[min(able, key=lambda one: (moved[one] // 3, step * scores[one]))] += 1
    return tuple(ChangeStat(stat, step * by) for stat, by in moved.items() if by)


class _Pricing:
    def __init__(self, question: Question, go_on: Callable[[], bool]) -> None:
        self.question, self.go_on, self.rules = question, go_on, question.setting.rules
        self.scales = self._scales(question.party)
        self.peers: list[Peer[ThingSpec]] = []

    def fill(self, advice: Advice) -> None:
        invention = self.question.invention
        for batches in STAGES:
            never, always = self._ends(invention, batches)
            if not (never and always) or (batches < ROUGH and _halfway(never, always).is_nothing):
                continue
            advice.figure, advice.always = never, always if advice.blind.circumstances else None
            if batches >= ROUGH:
                self._compare(advice, figure := _halfway(never, always), min(batches, SETTLED))
                advice.fair = None
                if not advice.too_strong:
                    advice.tamer = []
                    if batches >= SETTLED and not figure.is_nothing:
                        advice.fair = Version(self._priced(invention, figure), figure=figure)
                elif not advice.tamer:
                    advice.tamer.extend(self._tamer(SETTLED))  # Each shows as soon as it is found.
            if batches >= SETTLED and all(map(_is_sharp, (never, always))):
                break
            if advice.too_strong and batches >= SETTLED:
                break  # How far beyond hardly matters, and the tamer versions need the time.
        if advice.too_strong:
            advice.tamer = list(self._tamer(STAGES[-2]))
        for level, party in self.question.by_level:
            scales = self._scales(party)
            best_case = bearing(scales.trial.party, supposing(invention, holds=True), self.rules)
            if at_level := scales.figure(best_case, SETTLED):
                advice.by_level.append((level, at_level))

    def _compare(self, advice: Advice, figure: Estimate, batches: int) -> None:
        invention = self.question.invention
        if isinstance(invention, ThingSpec):
            self.peers = self.peers or self._peers_of(invention)
            if self.peers:
                advice.mark = self._coins(figure)
                advice.neighbours = list(nearest(self.peers, figure.points))
        here = figure.low > FAR_BEYOND * self._ceiling
        notable = not here and figure.points > self._ceiling / 2
        usual = self._on_a_typical_party(invention, batches) if notable else None
        advice.only_typically = usual is not None and usual.low > FAR_BEYOND * self._ceiling
        advice.too_strong = here or advice.only_typically

    def _on_a_typical_party(self, spec: Held, batches: int) -> Estimate | None:
        """Returns None for a thing, whose peers are played on the real party too."""
        if not self.question.typical or self.peers:
            return None
        typical = _Pricing(replace(self.question, party=self.question.typical), self.go_on)
        return typical.worth(spec, batches)

    def _tamer(self, batches: int) -> Iterator[Version]:
        return (
            Version(self._priced(spec, worth), curb, worth, smaller)
            for curb, smaller, spec in tamed(self.question.invention, self._fits)
            if (worth := self.worth(spec, batches))
        )

    def _fits(self, spec: Held) -> bool:
        worth = self.worth(spec, ROUGH)
        if worth is None or worth.points > self._ceiling:
            return False
        usual = self._on_a_typical_party(spec, ROUGH)
        return usual is None or usual.low <= FAR_BEYOND * self._ceiling

    @property
    def _ceiling(self) -> float:
        best = max((peer.strength for peer in self.peers), default=self.question.ceiling)
        return max(LEAST_CEILING, best)

    def _priced(self, spec: Held, figure: Estimate) -> Held:
        if isinstance(spec, TraitSpec | RaceSpec):
            bearer = self.scales.trial.party[0].sheet
            return replace(
                spec, price=price_of(round(figure.points), spec.price, bearer, self.rules)
            )
        if isinstance(spec, ThingSpec) and self.peers:
            return replace(spec, price=self._coins(figure))
        return spec

    def _coins(self, figure: Estimate) -> int:
        coins = mark_among(self.peers, figure.points)
        return round(coins) if coins < EXACT_COINS else round_figure(coins)

    def _peers_of(self, thing: ThingSpec) -> list[Peer[ThingSpec]]:
        bearer = self.question.party[0].sheet
        alike = [
            one
            for one in self.question.things
            if (one.kind, one.consumable) == (thing.kind, thing.consumable)
            and one.price
            and one.name != thing.name
            and blind_spots(one, bearer, self.rules).weighable
        ]
        weighed = [(one, self.worth(one, ROUGH)) for one in spread(alike, lambda one: one.price)]
        peers = [
            Peer(one, worth.points, one.price)
            for one, worth in weighed
            if worth and (one.damage or one.ac or not worth.is_nothing)
        ]
        return peers if len(peers) >= FEWEST_PEERS else []

    def _scales(self, party: Party) -> Scales:
        plain = without(party, self.question.invention, self.rules)
        return Scales(trial_of(self.question.setting, plain), self.go_on)

    def _ends(self, spec: Held, batches: int) -> tuple[Estimate | None, Estimate | None]:
        never, always = (
            self.scales.figure(
                bearing(self.scales.trial.party, supposing(spec, holds=holds), self.rules), batches
            )
            for holds in (False, True)
        )
        return never, always

    def worth(self, spec: Held, batches: int) -> Estimate | None:
        never, always = self._ends(spec, batches)
        return never and always and _halfway(never, always)


def _halfway(one: Estimate, other: Estimate) -> Estimate:
    return Estimate((one.points + other.points) / 2, (one.margin + other.margin) / 2, one.fights)


def _is_sharp(figure: Estimate) -> bool:
    return figure.margin <= max(SHARP_POINTS, SHARP_SHARE * abs(figure.points))
