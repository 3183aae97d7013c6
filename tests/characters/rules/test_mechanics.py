"""One list of mechanics: each acts alike, whatever carries it."""

import pytest

from characters.rules import mechanics as m
from characters.rules.applying import apply_mechanics
from characters.rules.mechanics import Chance, DamageType, Number
from characters.rules.sheet import Race, Thing
from characters.rules.specs import Perk, RaceSpec, ThingKind, ThingSpec
from characters.rules.stats import Stat
from characters.rules.things import use_thing
from characters.rules.timing import pass_time
from tests.characters.rules.figures import (
    beast,
    condition,
    d,
    numbers,
    person,
    scene_of,
    skill,
    trait,
    weapon,
    worn,
)

HALF = Chance(3, 6)


def holding(**build):
    return scene_of(person(hp=5, max_hp=10, **build))


def under_an_effect(mechanic):
    scene = holding()
    apply_mechanics(scene, condition("Charm", mechanic), ["mira"])
    return scene


def after_a_potion(mechanic):
    potion = ThingSpec("Potion", mechanics=(mechanic,), consumable=True)
    scene = holding(things=(Thing("potion", potion),))
    use_thing(scene, "mira", "potion")
    return scene


CARRIERS = {
    "trait": lambda one: holding(traits=(trait("Gift", one),)),
    "race": lambda one: holding(race=Race(RaceSpec("Toad", traits=(trait("Gift", one).spec,)))),
    "amulet": lambda one: holding(things=(worn("Amulet", ThingKind.OTHER, one),)),
    "armour": lambda one: holding(things=(worn("Coat", ThingKind.ARMOUR, one, ac=10),)),
    "weapon": lambda one: holding(things=(weapon("Club", "1-6", one),)),
    "skill": lambda one: holding(skills=(skill("Lore", 5, perks=(Perk(5, (one,)),)),)),
    "effect": under_an_effect,
    "potion": after_a_potion,
    "creature": lambda one: scene_of(beast("mira", hp=10, mechanics=(one,)).but(hp=5)),
}
NUMBERS = [
    (m.ChangeNumber(Number.AC, 2), lambda now: now.ac.total, 12),
    (m.ChangeNumber(Number.TO_HIT, 2), lambda now: now.attacks[0].to_hit.total, 2),
    (m.ChangeNumber(Number.DAMAGE, 2), lambda now: now.attacks[0].damage.total, 2),
    (m.ChangeNumber(Number.MAX_HP, 2), lambda now: now.max_hp.total, 12),
    (m.ChangeNumber(Number.MAX_MANA, 2), lambda now: now.max_mana.total, 12),
]
OTHERS = [
    (m.ChangeStat(Stat.WIS, 2), lambda now: now.score(Stat.WIS), 14),
    (m.ChangeSkill("Riding", 2), lambda now: now.skills["riding"].value.total, 3),
    (m.GrantSkill("Riding", 7), lambda now: now.skills["riding"].value.total, 7),
    (m.Resistance(DamageType.FIRE), lambda now: list(now.resistances), [DamageType.FIRE]),
    (m.Ability("Hide", HALF), lambda now: [one.name for one in now.abilities], ["Hide"]),
    (m.ExtraAttacks(2), lambda now: now.extra_attacks, 2),
    (m.MixUp(HALF), lambda now: now.mix_up, HALF),
    (m.Emotion("fear"), lambda now: now.emotions, ("fear",)),
    (m.MindControl(), lambda now: now.mind_controlled, True),
]


@pytest.mark.parametrize("carrier", CARRIERS)
def test_a_lasting_mechanic_holds_whatever_carries_it(carrier):
    """A creature's listed numbers are final, so its own nature does not change them."""
    for mechanic, read, expected in OTHERS if carrier == "creature" else OTHERS + NUMBERS:
        assert read(numbers(CARRIERS[carrier](mechanic))) == expected, mechanic


@pytest.mark.parametrize("carrier", CARRIERS)
@pytest.mark.parametrize(("kind", "change"), [(m.Harm, -1), (m.Heal, 1)])
def test_harm_or_healing_each_round_strikes_whatever_carries_it(carrier, kind, change):
    scene = CARRIERS[carrier](kind(d("1"), each_round=True))
    before = scene["mira"].hp

    pass_time(scene, 2)

    assert scene["mira"].hp == before + 2 * change
