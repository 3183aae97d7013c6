"""Powers written as the starter set writes them, and fights of the pure rules to play them in."""

from functools import cache

import yaml
from pydantic import TypeAdapter

from campaigns.rules.dice import ScriptedRoller
from campaigns.rules.house_rules import HouseRules, TurnOrder
from characters.rules.applying import apply_mechanics
from characters.rules.derive import derive
from characters.rules.health import hurt
from characters.rules.mechanics import DamageType
from characters.rules.powers.flaws import flaw_of
from characters.rules.powers.happenings import Reminded
from characters.rules.powers.power import Mechanics, Power, parts_in
from characters.rules.scene import Scene
from characters.rules.sheet import Trait
from characters.rules.specs import ConditionSpec, TraitSpec
from combat.rules import deeds, roster
from combat.rules.deeds import Deed, Doing
from combat.rules.order import TurnLost
from magic.rules.casting import cast


@cache
def _adapter():
    return TypeAdapter(Mechanics)


def written(text):
    """Mechanics from a YAML list, or one power from its fields. The editor would accept each."""
    plain = yaml.safe_load(text)
    plain = plain if isinstance(plain, list) else [{"kind": "power", **plain}]
    mechanics = _adapter().validate_python(plain, extra="forbid")
    assert not [
        flaw for one in parts_in(mechanics) if isinstance(one, Power) and (flaw := flaw_of(one))
    ]
    return mechanics


def gifted(name, text):
    """The `traits` of someone who has just this one."""
    return (Trait(TraitSpec(name, mechanics=written(text))),)


def whole(test):
    """Marks an invention of which the app does every part that changes numbers, rolls or turns."""
    test.missing = ""
    return test


def partial(missing):
    """Marks an invention whose main effect works, and says what is left to a reminder."""

    def mark(test):
        test.missing = missing
        return test

    return mark


class Bout:
    """A fight whose turns go in the order given. Every step must use up exactly its dice."""

    def __init__(self, *sheets, dice=(), circumstances=(), **rules):
        rules = HouseRules(turn_order=TurnOrder.ARRANGED, **rules)
        self.scene = Scene(rules, ScriptedRoller(dice), sheets, circumstances=circumstances)
        self.battle = roster.begin(self.scene)
        assert not self.scene.roller.unused

    def __getitem__(self, key):
        return self.scene[key]

    @property
    def turn(self):
        return self.scene.round, self.battle.acting

    def numbers(self, key):
        return derive(self[key], self.scene.rules)

    def effects(self, key):
        return [effect.name for effect in self[key].build.effects]

    def hp(self, *keys):
        return [self[key].hp for key in keys]

    @property
    def reminders(self):
        return len(self.told(Reminded))

    @property
    def lost_turns(self):
        return [fact.who.key for fact in self.told(TurnLost)]

    def told(self, kind):
        return [fact for fact in self.scene.facts if isinstance(fact, kind)]

    def does(self, key, doing, using="", *targets, dice=(), spell=None, **more):
        self.scene.roller = ScriptedRoller(dice)
        deed = Deed(key, doing, using, targets, **more)
        deeds.play(self.battle, deed, lambda: cast(self.scene, key, spell, targets))
        assert not self.scene.roller.unused, f"dice left over: {list(self.scene.roller.unused)}"

    def attacks(self, key, *targets, using=None, **more):
        self.does(key, Doing.ATTACK, using or self.numbers(key).attacks[0].key, *targets, **more)

    def power(self, key, name=None):
        """The key of the power of this name, or of the sheet's first."""
        return next(h.key for h in self.numbers(key).powers.every if name in (None, h.name))

    def uses(self, key, *targets, name=None, **more):
        self.does(key, Doing.POWER, self.power(key, name), *targets, **more)

    def casts(self, key, spell, *targets, **more):
        self.does(key, Doing.SPELL, "", *targets, spell=spell, **more)

    def suffers(self, key, damage, damage_type=DamageType.PHYSICAL, dice=()):
        """Deals the GM's damage."""
        self.scene.roller = ScriptedRoller(dice)
        hurt(self.scene, key, damage, DamageType(damage_type))
        self.battle.carry_on()
        assert not self.scene.roller.unused

    def sets(self, key, circumstance):
        """Puts a circumstance on one fighter, as the GM does."""
        apply_mechanics(self.scene, ConditionSpec(circumstance), [key])
        self.battle.carry_on()

    def passes(self, times=1, dice=()):
        """Ends turns. `dice` are for all of them."""
        self.scene.roller = ScriptedRoller(dice)
        for _ in range(times):
            deeds.pass_turn(self.battle)
        assert not self.scene.roller.unused, f"dice left over: {list(self.scene.roller.unused)}"
