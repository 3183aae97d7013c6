"""A spell's level, by what it does for its mana beside the campaign's other spells."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from math import cbrt
from statistics import fmean

from characters.rules.mechanics import Harm, Heal
from characters.rules.powers.power import first, parts_in, spends_chosen_mana
from combat.rules.prices.advice import FAR_BEYOND, Advice, Version, tamed
from combat.rules.prices.bearing import in_essence
from combat.rules.prices.blind_spots import blind_spots, supposing
from combat.rules.prices.figures import Scales
from combat.rules.prices.peers import FEWEST_PEERS, Peer, mark_among, nearest, spread
from combat.rules.prices.trials import (
    FIGHTS_A_DAY,
    Fighter,
    OutOfTime,
    Party,
    TrialSetting,
    require_time,
    trial_of,
)
from magic.rules.specs import SpellSpec
from magic.rules.tactics import for_battle

# Every spell is tried by a caster of this level, so that its place is the same for everyone.
TRIAL_LEVEL = 4
STAGES = (1, 4, 8)
HARMS = "harms"
FREE = 0.5  # the mana that a spell of no cost is taken to cost


@dataclass(frozen=True, slots=True)
class SpellQuestion:
    """Nobody of the party knows a spell, and its first will cast. `level` is the one to fit."""

    spell: SpellSpec
    setting: TrialSetting
    party: Party
    others: tuple[SpellSpec, ...]
    level: int


def place(question: SpellQuestion, go_on: Callable[[], bool] = lambda: True) -> Advice:
    """Returns the advice as far as time allows. Asked again, it goes on from there."""
    spell = question.spell
    blind = blind_spots(spell, question.party[0].sheet, question.setting.rules)
    advice = Advice(replace(blind, weighable=blind.weighable and bool(for_battle([spell]))))
    with suppress(OutOfTime):
        if advice.blind.weighable:
            require_time(go_on)
            _Placing(question, go_on).fill(advice)
        advice.finished = True
    return advice


class _Placing:
    def __init__(self, question: SpellQuestion, go_on: Callable[[], bool]) -> None:
        self.question = question
        self.scales = Scales(trial_of(question.setting, question.party), go_on)
        self.batches = 0
        self.peers: list[Peer[SpellSpec]] = []

    def fill(self, advice: Advice) -> None:
        spell, level = self.question.spell, self.question.level
        others = [one for one in for_battle(self.question.others) if one.name != spell.name]
        alike = [one for one in others if _sort_of(one) == _sort_of(spell)]
        rivals = spread(alike if len(alike) > FEWEST_PEERS else others, lambda one: one.level)
        # Without the top of the harmful ones, any spell that hinders well would be off the scale.
        harmful = (one for one in others if _sort_of(one) == HARMS)
        if (top := max(harmful, key=lambda one: one.level, default=None)) and top not in rivals:
            rivals.append(top)
        for self.batches in STAGES:
            advice.idle = not (strength := self._strength(spell))
            if advice.idle:
                advice.mark, advice.neighbours = None, []
                continue
            weighed = [Peer(one, self._strength(one), one.level) for one in rivals]
            if len(peers := [peer for peer in weighed if peer.strength]) >= FEWEST_PEERS:
                self.peers = peers
                advice.mark, advice.too_strong = self._level(spell), self._is_beyond(spell)
                advice.neighbours = list(nearest(self.peers, strength))
        if advice.mark is not None and not self._fits(spell):
            advice.tamer = [
                Version(replace(one, level=self._level(one)), curb, smaller=smaller)
                for curb, smaller, one in tamed(
                    spell, lambda one: self._strength(one) > 0 and self._fits(one)
                )
            ]
        if advice.mark is not None and advice.mark != level and not advice.too_strong:
            advice.fair = Version(replace(spell, level=advice.mark))

    def _fits(self, spell: SpellSpec) -> bool:
        return not self._is_beyond(spell) and self._level(spell) <= self.question.level

    def _level(self, spell: SpellSpec) -> int:
        return round(mark_among(self.peers, self._strength(spell)))

    def _is_beyond(self, spell: SpellSpec) -> bool:
        return self._strength(spell) > FAR_BEYOND * max(peer.strength for peer in self.peers)

    def _strength(self, spell: SpellSpec) -> float:
        """Returns what a casting gains, over the cube root of its mana.

        Gain for each mana would not tell levels apart, since a level buys a bigger casting and
        not a cheaper one.
        """
        mana = max(1, spell.cost) if spends_chosen_mana(spell.mechanics) else 1
        tried = replace(in_essence(supposing(spell, holds=True)), level=0, cost=mana)
        caster, *others = self.question.party
        party = (Fighter(caster.sheet.but(mana=mana * FIGHTS_A_DAY), (tried,)), *others)
        return max(0, fmean(self.scales.gains(party, self.batches))) / cbrt(spell.cost or FREE)


def _sort_of(spell: SpellSpec) -> str:
    parts = list(parts_in(spell.mechanics))
    if spell.is_hostile:
        return HARMS if first(parts, Harm) else "hinders"
    return "heals" if first(parts, Heal) else "helps"
