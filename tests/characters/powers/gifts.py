"""Traits and things with powers, for tests that go through the actions."""

from characters.rules.specs import ThingKind, ThingSpec
from tests.characters.heroes import numbers
from tests.characters.powers.bouts import gifted, written
from tests.combat.fights.arena import d

ZAP = """{when: use, whom: chosen, then: [{kind: harm, dice: 1}],
  limits: [{kind: charges, charges: 7}]}"""
WARD = """{when: use, then: [{kind: temp_hp, dice: 5}], limits: [{kind: uses, per: rest}]}"""
LUCK = "{when: fail, then: [{kind: roll_again}], limits: [{kind: uses, per: day}]}"
THORNS = "{when: am_hit, whom: other, then: [{kind: harm, dice: 1}], limits: [{kind: uses}]}"
BACKSTAB = """{ifs: [{kind: circumstance, circumstance: unseen}],
  then: [{kind: extra_damage, dice: 1d6}]}"""
CURSE = "{name: Bloodthirst, secret: true, when: hit, then: [{kind: harm, dice: 1}]}"


def traits(**texts):
    return [trait for name, text in texts.items() for trait in gifted(name, text)]


def wand():
    return ThingSpec("Wand", mechanics=written(ZAP))


def cursed_blade():
    return ThingSpec("Blade", kind=ThingKind.WEAPON, damage=d("1-6"), mechanics=written(CURSE))


def power_key(row, name):
    return next(held.key for held in numbers(row).powers.every if held.name == name)
