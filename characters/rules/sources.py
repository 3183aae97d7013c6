"""Which mechanics are in force on a sheet, and what each comes from."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum

from campaigns.rules.names import fold
from characters.rules.effects import UNKNOWN
from characters.rules.mechanics import GrantSkill, Mechanic
from characters.rules.sheet import Build, Thing
from characters.rules.specs import ThingKind


class Hold(StrEnum):
    """How a mechanic is held."""

    LASTING = "lasting"  # by race, trait or profession, or listed for a creature
    WORN = "worn"
    WIELDED = "wielded"
    PERK = "perk"
    EFFECT = "effect"


@dataclass(frozen=True, slots=True)
class MechanicSource:
    name: str
    hold: Hold
    mechanics: tuple[Mechanic, ...]


def in_use(build: Build) -> list[Thing]:
    """Returns the things that are worn or wielded. Things of one name count once."""
    return list({fold(thing.spec.name): thing for thing in build.things if thing.worn}.values())


def sources_of(build: Build) -> list[MechanicSource]:
    """Returns every source of mechanics but the perks of skills, which depend on the others."""
    return [*_once(_lasting(build)), *_gear(build), *_effects(build)]


def _lasting(build: Build) -> Iterator[MechanicSource]:
    if build.listing:
        yield MechanicSource("", Hold.LASTING, build.listing.mechanics)
    if build.race:
        yield MechanicSource(build.race.spec.name, Hold.LASTING, build.race.spec.price)
        for inborn in build.race.spec.traits:
            yield MechanicSource(inborn.name, Hold.LASTING, inborn.mechanics)
    for trait in build.traits:
        yield MechanicSource(trait.spec.name, Hold.LASTING, trait.spec.price + trait.spec.mechanics)
    if build.profession:
        spec = build.profession.spec
        floors = tuple(GrantSkill(skill.name, skill.value) for skill in spec.skills)
        yield MechanicSource(spec.name, Hold.LASTING, floors)


def _gear(build: Build) -> Iterator[MechanicSource]:
    for thing in in_use(build):
        hold = Hold.WIELDED if thing.spec.kind is ThingKind.WEAPON else Hold.WORN
        yield MechanicSource(thing.spec.name, hold, thing.spec.mechanics)


def _effects(build: Build) -> Iterator[MechanicSource]:
    """Yields the effects. Sums are shown to everyone, so a veiled effect goes unnamed."""
    for effect in {fold(e.name): e for e in build.effects if e.mechanics}.values():
        yield MechanicSource(
            UNKNOWN if effect.is_veiled else effect.name, Hold.EFFECT, effect.mechanics
        )


def _once(sources: Iterable[MechanicSource]) -> Iterable[MechanicSource]:
    return {fold(source.name): source for source in sources if source.mechanics}.values()
