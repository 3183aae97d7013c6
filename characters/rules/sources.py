"""Which mechanics are in force on a sheet, and what each comes from."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum

from campaigns.rules.facts import Secrecy, Who
from campaigns.rules.names import Key, fold
from characters.rules.effects import UNKNOWN, Effect, Steady
from characters.rules.mechanics import GrantSkill
from characters.rules.powers.power import Mechanic, TakeForm, first
from characters.rules.sheet import Build, Thing
from characters.rules.specs import ThingKind


class Hold(StrEnum):
    """How a mechanic is held."""

    LASTING = "lasting"  # by race, trait or profession, or listed for a creature
    WORN = "worn"
    WIELDED = "wielded"
    PERK = "perk"
    EFFECT = "effect"
    STEADY = "steady"
    CARRIED = "carried"  # in the pack, from where only a power that is used can work


@dataclass(frozen=True, slots=True)
class MechanicSource:
    name: str
    hold: Hold
    mechanics: tuple[Mechanic, ...]
    thing: Key = ""
    source: Who | None = None
    true_name: str = ""  # where `name` hides it

    @property
    def veiled(self) -> bool:
        return bool(self.true_name)


def in_use(build: Build) -> list[Thing]:
    """Returns the things that are worn or wielded. Things of one name count once."""
    return list({fold(thing.spec.name): thing for thing in build.things if thing.worn}.values())


def sources_of(build: Build) -> list[MechanicSource]:
    """Returns every source of mechanics but the perks of skills, which depend on the others."""
    passing = list(_effects(build))
    if form := form_of(build):
        return [
            *_once(_lasting(build)),
            MechanicSource(form.name, Hold.WORN, form.mechanics),
            *passing,
        ]
    return [*_once(_lasting(build)), *_gear(build), *passing]


def carried(build: Build) -> list[MechanicSource]:
    """Returns the things that need not be worn for their powers to be used, such as wands."""
    used = {thing.key for thing in in_use(build)}
    return [
        MechanicSource(thing.spec.name, Hold.CARRIED, thing.spec.mechanics, thing.key)
        for thing in build.things
        if thing.spec.mechanics and thing.spec.kind is ThingKind.OTHER
        if not (thing.spec.consumable or thing.key in used or form_of(build))
    ]


def form_of(build: Build) -> TakeForm | None:
    """Returns the creature's form that was taken last, if any."""
    passing: tuple[Steady | Effect, ...] = (*build.steady, *build.effects)
    return first((one for source in reversed(passing) for one in source.mechanics), TakeForm)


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
        yield MechanicSource(thing.spec.name, hold, thing.spec.mechanics, thing.key)


def _effects(build: Build) -> Iterator[MechanicSource]:
    """Yields the effects. Sums are shown to everyone, so a veiled effect goes unnamed."""
    for effect in {fold(e.name): e for e in build.effects if e.mechanics}.values():
        yield _passing(effect, Hold.EFFECT)
    for steady in build.steady:
        yield _passing(steady, Hold.STEADY)


def _passing(one: Effect | Steady, hold: Hold) -> MechanicSource:
    if one.source and one.source.secrecy is Secrecy.HIDDEN:
        return MechanicSource(UNKNOWN, hold, one.mechanics, source=one.source, true_name=one.name)
    return MechanicSource(one.name, hold, one.mechanics, source=one.source)


def _once(sources: Iterable[MechanicSource]) -> Iterable[MechanicSource]:
    return {fold(source.name): source for source in sources if source.mechanics}.values()
