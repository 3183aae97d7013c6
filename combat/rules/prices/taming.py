"""Tamer versions of an invention. They are only guesses, until each is played and priced."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from enum import StrEnum
from typing import Any, TypeVar

from campaigns.rules.dice import Dice
from characters.rules import mechanics as m
from characters.rules.durations import Duration, Span
from characters.rules.powers import results as r
from characters.rules.powers import terms as t
from characters.rules.powers.clauses import ByChance
from characters.rules.powers.flaws import flaw_of
from characters.rules.powers.moments import When, Whom
from characters.rules.powers.power import (
    Mechanic,
    Power,
    Summon,
    TakeForm,
    first,
    is_hostile,
    needs_duration,
)
from characters.rules.specs import RaceSpec, SkillSpec, ThingKind, ThingSpec, TraitSpec
from characters.rules.stats import Stat
from combat.rules.prices.bearing import Invention
from magic.rules.specs import MAX_COST, Aim, SpellSpec

S = TypeVar("S", bound=Invention)

MOST_HALVINGS = 5
USUAL_SIDES = (2, 3, 4, 6, 8, 10, 12, 20)
PLAIN_ARMOUR = 10
EVEN_CHANCE = ByChance(m.Chance(3, 6))
SHORT_WHILE = Duration(Span.ROUNDS, 4)


class Curb(StrEnum):
    LIMIT = "limit"
    CHECK = "check"  # or a chance, where there is nobody to make a check
    SMALLER = "smaller"
    DEARER = "dearer"  # in mana
    NARROWER = "narrower"  # fewer targets, or a shorter time


def ladders(invention: S) -> Iterator[tuple[Curb, list[S], list[S]]]:
    """Yields each way to tame the invention, with its versions, and then those ever smaller."""
    starts: dict[Curb, list[Any]]
    if isinstance(invention, SpellSpec):
        spell = invention
        starts = {
            Curb.DEARER: [_dearer(spell, 3 / 2), _dearer(spell, 2)],
            Curb.CHECK: [_checked_spell(spell)],
            Curb.NARROWER: [_narrower(spell), _narrower(_narrower(spell))],
        }
    else:
        starts = {
            Curb.LIMIT: [
                _changed(invention, lambda one: _limited(one, t.Per.FIGHT)),
                _changed(invention, lambda one: _limited(one, t.Per.REST)),
            ],
            Curb.CHECK: [_changed(invention, _checked)],
        }
    for curb, rungs in (starts | {Curb.SMALLER: [halved(invention)]}).items():
        if plain := [rung for rung in dict.fromkeys(rungs) if rung != invention]:
            smaller = [plain[-1]]
            for _ in range(MOST_HALVINGS):
                smaller.append(halved(smaller[-1]))
            yield curb, plain, [rung for rung in dict.fromkeys(smaller) if rung not in plain]


def halved(invention: S) -> S:
    spec: Any = invention
    if isinstance(spec, SpellSpec):
        spec = replace(spec, mechanics=tuple(_half(one, spec.is_hostile) for one in spec.mechanics))
    else:
        spec = _changed(spec, lambda one: _half(one, on_foes=False))
    if isinstance(spec, ThingSpec):
        base = PLAIN_ARMOUR if spec.kind is ThingKind.ARMOUR else 0
        ac = base + _smaller(spec.ac - base) if spec.ac > base else spec.ac
        spec = replace(spec, ac=ac, damage=spec.damage and half_of(spec.damage))
    smaller: S = spec
    return smaller


def half_of(dice: Dice) -> Dice:
    """Returns half as many dice or, of a single one, a smaller die."""
    if not dice.pools:
        return Dice.parse(str(_smaller(dice.constant)))
    plain, constant = dice.pools[0], int(dice.constant / 2)
    if len(dice.pools) > 1 or plain.drops or plain.factor != 1 or dice.divisor > 1:
        return Dice.parse(f"{max(1, min(50, round(dice.mean / 7)))}d6")
    sides = plain.sides
    if plain.count == 1:
        sides = max((one for one in USUAL_SIDES if one <= sides * 2 / 3), default=sides)
    return Dice.parse(f"{_smaller(plain.count)}d{sides}" + (f"{constant:+}" if constant else ""))


def _smaller(number: int) -> int:
    return number if abs(number) < 2 else int(number / 2)


def _changed(invention: S, change: Callable[[Mechanic], Mechanic]) -> S:
    def each(holder: Any) -> Any:
        return replace(holder, mechanics=tuple(map(change, holder.mechanics)))

    spec: Any = invention
    if isinstance(spec, RaceSpec):
        spec = replace(spec, traits=tuple(map(each, spec.traits)))
    elif isinstance(spec, SkillSpec):
        spec = replace(spec, perks=tuple(map(each, spec.perks)))
    elif isinstance(spec, TraitSpec | ThingSpec):
        spec = each(spec)
    changed: S = spec
    return changed


def _half(one: Mechanic, on_foes: bool) -> Mechanic:
    """Halves what helps the owner, and leaves the drawbacks as they are."""
    match one:
        case Power() if not _is_drawback(one):
            hostile = one.whom is not Whom.ME and is_hostile(one.then)
            timing = tuple(
                replace(part, dice=half_of(part.dice)) if isinstance(part, t.Lasts) else part
                for part in one.timing
            )
            return replace(
                one, then=tuple(_half(part, hostile) for part in one.then), timing=timing
            )
        case Summon() | TakeForm():
            body = tuple(_half(part, on_foes=False) for part in one.mechanics)
            one = replace(one, mechanics=body, attacks_per_round=_smaller(one.attacks_per_round))
            if isinstance(one, Summon):
                return replace(one, hp=_smaller(one.hp), dice=half_of(one.dice))
            return one
        case m.ChangeStat() | m.ChangeNumber() if on_foes or not _is_penalty(one):
            return replace(one, by=_smaller(one.by))
        case m.ExtraAttacks(count):
            return replace(one, count=_smaller(count))
        case m.Harm() if on_foes or not one.each_round:
            return replace(one, dice=half_of(one.dice))
        case m.Heal() | r.ExtraDamage() | r.LessDamage() | r.TempHp() | r.NaturalAttack():
            return replace(one, dice=half_of(one.dice))
        case r.Withstands(m.Degree.IMMUNE) | m.Resistance(_, m.Degree.IMMUNE):
            return replace(one, degree=m.Degree.RESISTS)
        case _:
            return one


def _is_penalty(one: m.ChangeStat | m.ChangeNumber) -> bool:
    turned_round = isinstance(one, m.ChangeNumber) and one.number is m.Number.ATTACKS_ON_ME
    return (one.by < 0) != turned_round


def _is_drawback(power: Power) -> bool:
    return power.whom is Whom.ME and is_hostile(power.then)


def _as_power(one: Mechanic) -> Power | None:
    """Returns a gift as a power that can take a limit or a chance, and None for the rest."""
    if isinstance(one, m.ExtraAttacks):
        return Power(When.TURN_STARTS, (r.FreeAttack(),) * one.count)
    if isinstance(one, m.ChangeStat | m.ChangeNumber) and _is_penalty(one):
        return None
    power = one if isinstance(one, Power) else Power(then=(one,))
    return None if _is_drawback(power) else power


def _limited(one: Mechanic, per: t.Per) -> Mechanic:
    if not (power := _as_power(one)):
        return one
    uses = [limit for limit in power.limits if isinstance(limit, t.Uses)]
    if any(use.times == 1 and list(t.Per).index(use.per) >= list(t.Per).index(per) for use in uses):
        return one
    rarest = max([per, *(use.per for use in uses)], key=list(t.Per).index)
    others = (limit for limit in power.limits if limit not in uses)
    return _if_sound(replace(power, limits=(*others, t.Uses(1, rarest))), one)


def _checked(one: Mechanic) -> Mechanic:
    if not (power := _as_power(one)):
        return one
    if power.whom is not Whom.ME and is_hostile(power.then) and not first(power.unless, t.Save):
        checked = replace(power, unless=(*power.unless, _save_against(power.then)))
        if not flaw_of(checked):
            return checked
    return _if_sound(replace(power, ifs=(*power.ifs, EVEN_CHANCE)), one)


def _save_against(mechanics: tuple[Mechanic, ...]) -> t.Save:
    if first(mechanics, m.Harm):
        return t.Save(Stat.DEX, halves=True)
    of_the_mind = any(isinstance(one, r.Turned | r.Taunted | r.Flees) for one in mechanics)
    return t.Save(Stat.WIS if of_the_mind else Stat.CON)


def _if_sound(power: Power, otherwise: Mechanic) -> Mechanic:
    return otherwise if flaw_of(power) else power


def _dearer(spell: SpellSpec, times: float) -> SpellSpec:
    return replace(spell, cost=min(MAX_COST, max(spell.cost + 1, round(spell.cost * times))))


def _checked_spell(spell: SpellSpec) -> SpellSpec:
    if not spell.is_hostile:
        return spell
    if first(spell.mechanics, m.Harm):
        return replace(spell, save=spell.save or Stat.DEX)
    if first(spell.mechanics, Power):
        return replace(spell, mechanics=tuple(map(_checked_if_at_once, spell.mechanics)))
    save = _save_against(spell.mechanics)
    return replace(
        spell, mechanics=(Power(When.AT_ONCE, spell.mechanics, (), Whom.OTHER, (save,)),)
    )


def _checked_if_at_once(one: Mechanic) -> Mechanic:
    return _checked(one) if isinstance(one, Power) and one.when is When.AT_ONCE else one


def _narrower(spell: SpellSpec) -> SpellSpec:
    if spell.aim is Aim.SEVERAL:
        if spell.most_targets > 2:
            return replace(spell, most_targets=2)
        return replace(spell, aim=Aim.ONE)
    if not needs_duration(spell.mechanics):
        return spell
    rounds = min(spell.duration.minutes or SHORT_WHILE.count, SHORT_WHILE.count)
    return replace(spell, duration=Duration(Span.ROUNDS, _smaller(rounds)))
