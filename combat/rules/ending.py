"""The end of a fight, and what becomes of the harm and healing that are still running."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias, assert_never

from campaigns.rules.house_rules import HouseRules
from campaigns.rules.names import Key
from characters.rules import timing
from characters.rules.applying import end_effect
from characters.rules.derive import derive
from characters.rules.effects import Effect
from characters.rules.health import after_resistance
from characters.rules.mechanics import Harm, Heal
from characters.rules.sheet import SheetValue
from combat.rules.battle import Battle


class EffectFate(StrEnum):
    STAY = "stay"  # it goes on by the clock
    RUN_OUT = "run_out"  # it deals all its strikes now
    CLEAR = "clear"


Fates: TypeAlias = Mapping[Key, Mapping[str, EffectFate]]
"""The fates of effects are kept by bearer, then by the effect's name."""


@dataclass(frozen=True, slots=True)
class Lasting:
    """An effect that harms or heals each round, with what it has still to deal."""

    bearer: SheetValue
    effect: Effect
    strikes: int | None  # None when no clock ends it
    likely_harm: int
    likely_healing: int
    usual: EffectFate


def lasting_on(sheet: SheetValue, rules: HouseRules) -> list[Lasting]:
    """Lists lasting harm and healing. A short one runs out, unless it could fell a friend."""
    resistances = derive(sheet, rules).resistances

    def harm(effect: Effect, *, worst: bool) -> float:
        harms = (m for m in effect.mechanics if isinstance(m, Harm))
        return sum(
            after_resistance(
                round(_dealt(effect, m.dice.max if worst else m.dice.mean)),
                resistances.get(m.damage_type),
            )
            for m in harms
        )

    def healing(effect: Effect) -> float:
        return sum(_dealt(effect, m.dice.mean) for m in effect.mechanics if isinstance(m, Heal))

    effects = timing.lingering(sheet)
    short = [e for e in effects if e.strikes_left in range(timing.TOLD_MINUTES + 1)]
    spared = sheet.is_companion or not sheet.is_creature
    safe = not spared or sum(harm(e, worst=True) for e in short) < max(1, sheet.hp)
    return [
        Lasting(
            sheet,
            effect,
            effect.strikes_left,
            round(harm(effect, worst=False)),
            round(healing(effect)),
            EffectFate.CLEAR
            if sheet.dead
            else EffectFate.RUN_OUT
            if safe and effect in short
            else EffectFate.STAY,
        )
        for effect in effects
    ]


def finish(battle: Battle, fates: Fates) -> None:
    """Closes the last turn and round. An effect that `fates` leaves out meets its usual one."""
    scene = battle.scene
    battle.close_turn()
    for key in [key for key in battle.places if key in scene.sheets]:
        for one in lasting_on(scene[key], scene.rules):
            if not scene[key].build.effect(one.effect.name):
                continue
            match fate := fates.get(key, {}).get(one.effect.name, one.usual):
                case EffectFate.RUN_OUT:
                    timing.run_out(scene, key, one.effect)
                case EffectFate.CLEAR:
                    end_effect(scene, key, one.effect.name)
                case EffectFate.STAY:
                    pass
                case _:
                    assert_never(fate)
    timing.round_ends(scene, battle.places)


def _dealt(effect: Effect, rolled: float) -> float:
    return (effect.strikes_left or 0) * max(1, rolled + effect.damage_bonus)
