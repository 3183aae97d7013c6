"""Each action that a turn may hold, and the rarer rulings on attacks."""

from dataclasses import replace

import pytest

from campaigns.rules.refusals import Refusal
from characters.pauses.actions.clock import move_clock
from characters.rules.durations import Duration, Span
from characters.rules.mechanics import Ability, Chance, ChangeStat, DamageType, Heal
from characters.rules.specs import Attack, ConditionSpec, ThingKind, ThingSpec, TraitSpec
from characters.rules.stats import Stat
from characters.sheets.actions import deeds
from combat.fights.actions.fighters import remove_fighter, wound_fighter
from combat.fights.actions.fights import end_fight
from combat.fights.models import FoesShown
from combat.rules.deeds import Doing
from magic.kinds import SPELL
from magic.rules.specs import SpellSpec
from tests.characters.heroes import fresh, hero, numbers, thing_key
from tests.combat.fights.arena import Arena, d, fighter, foe
from tests.magic.casters import in_library

SHIELD = ThingSpec("Shield", kind=ThingKind.SHIELD, ac=1)
POTION = ThingSpec("Potion", mechanics=(Heal(d("1d4")),), consumable=True)
SMALL = TraitSpec("Small", mechanics=(Ability("Hide", Chance(3, 6)),))


@pytest.mark.parametrize(
    ("doing", "using", "dice", "told"),
    [
        (Doing.THING, "Potion", [3], "Mira regains 3 HP"),
        (Doing.GEAR, "Shield", [], "Shield"),
        (Doing.SKILL, "Juggling", [1], "Mira, Juggling: 1 against 1, a success."),
        (Doing.STAT, "strength", [13], "Mira, Strength: 13 against 12, a failure."),
        (Doing.WORDS, "Kicks the brazier", [], "Kicks the brazier"),
        (Doing.ABILITY, "Hide", [1], "a success"),
    ],
)
def test_any_action_takes_the_whole_turn(table, doing, using, dice, told):
    mira = hero(table, hp=5, max_hp=10, traits=[SMALL], things=[POTION, SHIELD])
    arena = Arena(table, foe())
    using = thing_key(mira, using) if doing in (Doing.THING, Doing.GEAR) else using
    before = len(table.other.reads())

    arena.does("Mira", doing, using, dice=dice)

    assert told in " ".join(table.other.reads()[before:])
    assert arena.turn == (1, "Wolf")


def test_a_deed_from_the_sheet_is_the_turns_one_action(table):
    mira = fighter(table, things=[SHIELD])
    arena = Arena(table, foe())

    table.owner.does(deeds.change_gear, mira.key, thing_key(mira, "Shield"), worn=True)

    with pytest.raises(Refusal, match="already acted"):
        arena.attacks("Mira", "Wolf")
    arena.next()
    with pytest.raises(Refusal, match="wait for their turn"):
        table.owner.does(deeds.check_stat, mira.key, Stat.STR)


def test_a_creature_casts_a_spell_as_its_turn(table):
    hex_ = SpellSpec("Hex", cost=2, mechanics=(ChangeStat(Stat.DEX, -6),))
    spell = in_library(table, SPELL, hex_)
    mira = hero(table)
    arena = Arena(table, foe("Witch", mana=3, spells=(spell,)))
    arena.next()

    table.gm.post("cast_in_turn", arena["Witch"].key, spell=spell, targets=mira.key, round=1)

    assert (numbers(mira).ac.total, arena["Witch"].mana, arena.turn) == (8, 1, (2, "Mira"))


@pytest.mark.parametrize(("way", "dice", "hp"), [("", [7, 1], 11), (":damage", [11, 1], 7)])
def test_the_attacker_chooses_what_the_skill_adds_to(table, way, dice, hp):
    table.house_rules(weapon_bonus="choice")
    mira = fighter(table, skills={"Sword": 12})
    arena = Arena(table, foe(hp=12, ac=10))
    using = arena.weapon("Mira") + way
    assert f'value="{using}"' in table.owner.region("fight_turn")
    table.dice(*dice)

    table.owner.post("take_turn", mira.key, doing="attack", using=using, targets=arena["Wolf"].key)

    assert arena["Wolf"].hp == hp


@pytest.mark.parametrize(("shown", "told"), [(FoesShown.NUMBERS, True), (FoesShown.WORDS, False)])
def test_a_hopeless_attack_is_allowed_and_told_only_to_one_who_may_see_the_ac(table, shown, told):
    fighter(table)
    arena = Arena(table, foe(ac=25), shown=shown)
    assert ("cannot hit" in table.owner.region("fight_turn")) == told

    arena.attacks("Mira", "Wolf", dice=[20])

    assert (arena["Wolf"].hp, arena.turn) == (12, (1, "Wolf"))


@pytest.mark.parametrize("fate", ["falls", "leaves"])
def test_a_lasting_attack_keeps_its_place_when_its_source_is_gone(table, fate):
    mira = hero(table, hp=20)
    arena = Arena(table, foe("Imp", attack=Attack("flame", d("2"), rounds=3)), foe())
    arena.next()
    arena.attacks("Imp", "Mira", dice=[20])
    if fate == "falls":
        table.gm.does(wound_fighter, arena["Imp"].key, d("99"))
    else:
        table.gm.does(remove_fighter, arena["Imp"].key)

    seen = []
    for _ in range(6):
        arena.next()
        seen.append((*arena.turn, fresh(mira).hp))

    assert [hp for _, name, hp in seen if name == "Mira"] == [18, 16, 14]
    assert [hp for _, name, hp in seen if name == "Wolf"] == [16, 14, 14]
    assert fresh(mira).effects == ()


def test_what_a_bite_leaves_outlasts_the_fight_and_ends_by_the_clock(table):
    numb = ConditionSpec("Numb", "", (ChangeStat(Stat.DEX, -6),), Duration(Span.HOURS, 1))
    bite = Attack("bite", d("1"), damage_type=DamageType.POISON, inflicts=numb)
    mira = hero(table)
    arena = Arena(table, foe("Spider", attack=bite))
    arena.next()

    arena.attacks("Spider", "Mira", dice=[20])
    table.gm.does(end_fight)
    assert numbers(mira).ac.total == 8

    table.gm.does(move_clock, 58)
    assert numbers(mira).ac.total == 10


def test_a_latecomer_rolls_on_joining_and_nobody_acts_twice(table):
    hero(table)
    arena = Arena(table, foe(), dice=[15, 5])

    arena.bring(foe("Hawk"), foe("Boar"), dice=[20, 10])

    turns = []
    for _ in range(4):
        turns.append(arena.turn)
        arena.next()
    assert turns == [(1, "Mira"), (1, "Boar"), (1, "Wolf"), (2, "Hawk")]


def test_the_bestiarys_dice_give_hp_when_the_gm_asks(table):
    hero(table)

    arena = Arena(table, replace(foe(hp_dice=d("2d8")), rolled_hp=True), dice=[8, 7, 1, 1])

    assert (arena["Wolf"].hp, numbers(arena["Wolf"]).max_hp.total) == (15, 15)
