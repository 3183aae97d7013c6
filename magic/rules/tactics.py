"""Which spell a caster picks when nobody plays them, as in the forecast."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from campaigns.rules.names import Key
from characters.rules.derive import derive
from characters.rules.health import after_resistance
from characters.rules.mechanics import Harm, Heal
from characters.rules.powers.power import recurs
from characters.rules.scene import Scene
from characters.rules.sheet import SheetValue
from magic.rules.casting import NO_SCHOOLS, odds
from magic.rules.specs import Aim, SpellSpec

# A lasting spell seldom runs its whole course before the fight is decided.
ROUNDS_THAT_COUNT = 3
# Healing is worth a turn only for a friend at or below this share of their HP.
LOW_HEALTH = 1 / 3
# A check for half is passed a little more often than not.
AFTER_SAVE = 0.7
# In HP, so that of two spells that would do the job the cheaper is cast.
WORTH_OF_MANA = 0.3


@dataclass(frozen=True, slots=True)
class Cast:
    spell: SpellSpec
    targets: tuple[Key, ...]


def for_battle(spells: Iterable[SpellSpec]) -> tuple[SpellSpec, ...]:
    """Returns the spells that harm or heal. What the rest are worth depends on the player."""
    return tuple(
        spell
        for spell in spells
        if spell.aim is not Aim.NOBODY and (spell.mean(Harm) or spell.mean(Heal))
    )


def best_cast(
    scene: Scene,
    caster: Key,
    spells: Iterable[SpellSpec],
    *,
    foes: Sequence[Key],
    friends: Sequence[Key],
    schools: Mapping[Key, str] = NO_SCHOOLS,
    to_beat: float = 0,
) -> Cast | None:
    """Returns the spell that moves the most HP, if it moves more than a weapon's `to_beat`.

    Foes come in the order in which the caster would pick them.
    """
    sheet, best = scene[caster], None
    affordable = [spell for spell in spells if spell.cost <= sheet.mana]
    if not affordable:
        return None
    standing = [scene[key] for key in foes if scene[key].standing]
    low = _low(scene, dict.fromkeys([caster, *friends]))
    for spell in affordable:
        gains = _gains(scene, sheet, spell, schools.get(spell.school, ""), standing, low)
        worth = sum(gains.values()) - WORTH_OF_MANA * spell.cost
        if gains and worth > to_beat:
            best, to_beat = Cast(spell, tuple(gains)), worth
    return best


def _low(scene: Scene, keys: Iterable[Key]) -> list[SheetValue]:
    """Returns those who are alive but low on HP, the worst hurt first."""
    alive = (scene[key] for key in keys if not scene[key].dead)
    low = [one for one in alive if one.hp <= LOW_HEALTH * derive(one, scene.rules).max_hp.total]
    return sorted(low, key=lambda one: one.hp)


def _gains(
    scene: Scene,
    caster: SheetValue,
    spell: SpellSpec,
    school: str,
    foes: list[SheetValue],
    low: list[SheetValue],
) -> dict[Key, float]:
    """Returns by target the mean HP that the spell would take from a foe or give to a friend."""
    harm, heal, lasts = _means(spell)
    rules, limit = scene.rules, spell.target_limit
    gains: dict[Key, float] = {}
    for one in foes if harm else low:
        if (spell.aim is Aim.SELF and one is not caster) or (
            lasts and one.build.effect(spell.name)
        ):
            continue
        derived = derive(one, rules)
        if harm:
            dealt = sum(
                mean * after_resistance(2, derived.resistances.get(m.damage_type)) / 2
                for m, mean in harm
            )
            moved = min(dealt, one.hp)
        else:
            moved = min(heal, derived.max_hp.total - one.hp)
        if moved > 0:
            gains[one.key] = moved * odds(caster, spell, rules, ac=derived.ac.total, school=school)
        if len(gains) == limit:
            break
    return gains


@lru_cache(maxsize=512)
def _means(spell: SpellSpec) -> tuple[tuple[tuple[Harm, float], ...], float, bool]:
    """Returns each harm with its mean, the mean healing, and whether either recurs."""
    strikes = min(ROUNDS_THAT_COUNT, spell.duration.minutes or ROUNDS_THAT_COUNT)
    share = AFTER_SAVE if spell.save else 1
    harm = tuple(
        (m, max(1, m.dice.mean) * share * (strikes if m.each_round else 1))
        for m in spell.mechanics
        if isinstance(m, Harm)
    )
    return harm, spell.mean(Heal, rounds=ROUNDS_THAT_COUNT), any(map(recurs, spell.mechanics))
