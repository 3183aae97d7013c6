"""What playing fights cannot weigh in an invention, so that it is never priced at 0 in silence."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import TypeVar

from campaigns.rules.house_rules import HouseRules
from campaigns.rules.names import fold
from characters.rules import mechanics as m
from characters.rules.derive import derive
from characters.rules.powers import clauses as c
from characters.rules.powers import results as r
from characters.rules.powers.moments import When
from characters.rules.powers.power import (
    Mechanic,
    OfferDilemma,
    Power,
    parts_in,
    with_powers_changed,
)
from characters.rules.powers.terms import Charges
from characters.rules.sheet import SheetValue
from characters.rules.specs import RaceSpec, SkillKind, SkillSpec, ThingKind, ThingSpec
from characters.rules.stats import Stat
from combat.rules.prices.bearing import Invention

T = TypeVar("T")


class Blindness(StrEnum):
    WORDS = "words"
    OUTSIDE = "outside"  # it acts outside fights
    CHECKS = "checks"  # only the checks made in fights are seen
    FOES = "foes"  # it counts only as often as the starter foes happen to suit it
    CHARGES = "charges"
    TACTICS = "tactics"  # its worth lies in choices that the app makes poorly, or never


@dataclass(frozen=True, slots=True)
class BlindSpots:
    """`parts` are the mechanics that were left out whole, and `doubts` hold for the rest."""

    parts: tuple[tuple[Blindness, Mechanic], ...] = ()
    doubts: tuple[Blindness, ...] = ()
    circumstances: tuple[str, ...] = ()
    weighable: bool = True


def blind_spots(invention: Invention, bearer: SheetValue, rules: HouseRules) -> BlindSpots:
    derived = derive(bearer, rules)
    skills = {derived.defence, *(fold(armed.attack.skill) for armed in derived.attacks)}
    return _blind_spots(invention, skills)


def acts_in_fights(invention: Invention) -> bool:
    """Tells whether anything in it can be weighed, whoever bears it."""
    return _blind_spots(invention, set()).weighable


def _blind_spots(invention: Invention, fought_with: set[str]) -> BlindSpots:
    left_out: list[tuple[Blindness, Mechanic]] = []

    def weighs(mechanics: tuple[Mechanic, ...]) -> bool:
        found = False
        for one in mechanics:
            if isinstance(one, Power):
                found |= weighs(one.then)
            elif blindness := _leaves_out(one, fought_with):
                left_out.append((blindness, one))
            else:
                found = True
        return found

    weighable = weighs(_mechanics_of(invention)) or _fights_by_its_kind(invention)
    parts = list(parts_in(_mechanics_of(invention)))
    doubts = dict.fromkeys(filter(None, map(_doubt, parts)))
    named = dict.fromkeys(one.circumstance for one in parts if isinstance(one, c.Circumstance))
    return BlindSpots(tuple(left_out), tuple(doubts), tuple(named), weighable)


def supposing(invention: T, *, holds: bool) -> T:
    """Returns the invention as it would be if its circumstances always held, or never did."""

    def settled(power: Power) -> Power | None:
        asked = [one for one in power.ifs if isinstance(one, c.Circumstance)]
        if any(one.negated is holds for one in asked):
            return None
        return replace(power, ifs=tuple(one for one in power.ifs if one not in asked))

    return with_powers_changed(invention, settled)


def _mechanics_of(invention: Invention) -> tuple[Mechanic, ...]:
    if isinstance(invention, RaceSpec):
        return tuple(one for trait in invention.traits for one in trait.mechanics)
    if isinstance(invention, SkillSpec):
        return tuple(one for perk in invention.perks for one in perk.mechanics)
    return invention.mechanics


def _fights_by_its_kind(invention: Invention) -> bool:
    if isinstance(invention, SkillSpec):
        return invention.kind is SkillKind.DEFENCE
    return isinstance(invention, ThingSpec) and invention.kind is not ThingKind.OTHER


def _leaves_out(one: Mechanic, fought_with: set[str]) -> Blindness | None:
    told = m.Words | r.Remind | r.RollOnTable | m.Emotion | m.MindControl | OfferDilemma
    if isinstance(one, told):
        return Blindness.WORDS
    if isinstance(one, m.ChangeSkill | m.GrantSkill) and fold(one.skill) in fought_with:
        return None
    outside = isinstance(one, m.ChangeSkill | m.GrantSkill | m.Ability | r.ChangeCoins)
    return Blindness.OUTSIDE if outside else None


def _doubt(part: object) -> Blindness | None:
    match part:
        case (
            m.ChangeStat(Stat.WIS | Stat.INT)
            | m.ChangeNumber(m.Number.CHECKS)
            | r.RollTwice(r.Rolls.CHECKS)
            | r.RollAgain()
        ):
            return Blindness.CHECKS
        case m.Resistance(damage_type) if damage_type is not m.DamageType.PHYSICAL:
            return Blindness.FOES
        case c.Tagged() | c.BlowTagged() | c.BlowOfType() | r.ImmuneTo() | r.Cure():
            return Blindness.FOES
        case r.Taunted() | r.ChangeMana() | Power(When.USE):
            return Blindness.TACTICS
        case Charges():
            return Blindness.CHARGES
        case _:
            return None
