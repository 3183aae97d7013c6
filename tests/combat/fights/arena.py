"""Fights set up through the real actions, with the dice scripted."""

from campaigns.rules.dice import Dice
from characters.party.actions.giving import give_effect
from characters.rules.mechanics import ChangeStat
from characters.rules.specs import Attack, ConditionSpec, ThingKind, ThingSpec
from characters.rules.stats import Stat
from characters.sheets.models import Sheet
from combat.fights.actions.fights import start_fight
from combat.fights.actions.turns import next_turn, take_turn
from combat.fights.models import FoesShown
from combat.fights.queries.running import running_fight
from combat.rules.creatures import Band, CreatureSpec
from combat.rules.deeds import Deed, Doing
from tests.characters.heroes import hero

d = Dice.parse
SWORD = ThingSpec("Sword", kind=ThingKind.WEAPON, damage=d("1-6"), skill="Sword")


def foe(name="Wolf", *, count=1, hidden=False, hp=12, ac=10, worth=100, attack=None, **spec):
    spec.setdefault("attacks", (attack or Attack("teeth", d("1-3")),))
    return Band(CreatureSpec(name, hp, ac, worth=worth, **spec), count, hidden=hidden)


def fighter(table, name="Mira", **more):
    return hero(table, name, **{"worn": [SWORD], **more})


def slowed_dwarf(table):
    """Armour 17, shield +1, DEX 16, an amulet of DEX +3, and slowed by DEX −6: AC 18."""
    shield = ThingSpec("Shield", kind=ThingKind.SHIELD, ac=1)
    amulet = ThingSpec("Amulet", mechanics=(ChangeStat(Stat.DEX, 3),))
    gear = {"ac": 17, "worn": [SWORD, shield, amulet], "stats": {"dexterity": 16}}
    dwarf = hero(table, "Torvin", hp=20, xp=1200, race="dwarf", **gear)
    slowing = ConditionSpec("Slowed", mechanics=(ChangeStat(Stat.DEX, -6),))
    table.gm.does(give_effect, [dwarf.key], slowing)
    return dwarf


class Arena:
    """Characters in the order of their making, then the creatures, unless `dice` says otherwise.

    Fighters go by name.
    """

    def __init__(self, table, *bands, shown=FoesShown.NUMBERS, dice=None, **options):
        self.table = table
        if dice is None:
            table.house_rules(turn_order="arranged")
        self.key = table.gm.does(
            start_fight, bands=bands, foes_shown=shown, dice=dice, **options
        ).result

    @classmethod
    def running(cls, table):
        arena = cls.__new__(cls)
        arena.table = table
        return arena

    def __getitem__(self, name):
        return Sheet.objects.get(campaign__key=self.table.key, name=name)

    @property
    def now(self):
        return running_fight(self.table.gm.viewer)

    @property
    def turn(self):
        battle = self.now.battle
        return battle.scene.round, battle.acting and battle.scene[battle.acting].name

    @property
    def order(self):
        return [sheet.name for sheet in self.now.battle.present()]

    def seat_of(self, name):
        seats = (self.table.owner, self.table.other)
        return next((s for s in seats if s.member.pk == self[name].player_id), self.table.gm)

    def does(self, name, doing, using="", *targets, dice=(), by=None, **more):
        deed = Deed(self[name].key, doing, using, tuple(self[each].key for each in targets), **more)
        return (by or self.seat_of(name)).does(take_turn, deed, dice=dice)

    def weapon(self, name):
        return self.now.derived(self[name].key).attacks[0].key

    def attacks(self, name, *targets, doing=Doing.ATTACK, using=None, **more):
        return self.does(name, doing, using or self.weapon(name), *targets, **more)

    def next(self, times=1, dice=()):
        for _ in range(times):
            battle = self.now.battle
            self.table.gm.does(next_turn, battle.acting or "", battle.scene.round, dice=dice)

    def bring(self, *bands, dice=(), **options):
        self.table.gm.does(start_fight, bands=bands, dice=dice, **options)
