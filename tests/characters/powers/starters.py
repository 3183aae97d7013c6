"""The starter set's entries, put on the sheets of the pure rules."""

from dataclasses import replace

from campaigns.library.kinds import starter_set
from characters.kinds import CONDITION, RACE, THING, TRAIT
from characters.rules.applying import apply_mechanics
from characters.rules.health import hurt
from characters.rules.mechanics import DamageType
from characters.rules.powers.settling import settle
from characters.rules.sheet import Thing, Trait
from tests.characters.powers.bouts import written
from tests.characters.rules.figures import beast, person


class Starter:
    def __init__(self, language):
        self.language = language

    def of_race(self, race, **more):
        return person(traits=tuple(map(Trait, self._spec(RACE, race).traits)), **more)

    def with_trait(self, trait, **more):
        """Mira with the trait but not its price, so that her stats add nothing to a roll."""
        return person(traits=(Trait(replace(self._spec(TRAIT, trait), price=())),), **more)

    def with_thing(self, thing, **more):
        spec = self._spec(THING, thing)
        return person(things=(Thing(thing, spec, worn=not spec.consumable),), **more)

    def afflict(self, bout, key, condition):
        apply_mechanics(bout.scene, self._spec(CONDITION, condition), [key])
        settle(bout.scene)

    def _spec(self, kind, key):
        return starter_set(kind, self.language)[key]


def tagged(key, tag, **more):
    return beast(key, mechanics=written(f"[{{kind: tag, tag: {tag}}}]"), **more)


def wound(bout, key, damage, damage_type=DamageType.PHYSICAL):
    hurt(bout.scene, key, damage, damage_type)
    settle(bout.scene)
