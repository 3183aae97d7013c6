"""An attack from the roll to the XP, through the real actions."""

from dataclasses import replace

import pytest

from campaigns.journal.actions.overruling import overrule_roll
from campaigns.library.models import LibraryEntry
from campaigns.rules.refusals import NotAllowed, Refusal, Stale
from characters.party.actions.giving import give_damage, give_effect
from characters.rules.mechanics import ChangeStat, DamageType, ExtraAttacks, MindControl
from characters.rules.specs import Attack, ConditionSpec, ThingKind, ThingSpec, TraitSpec
from characters.rules.stats import Stat
from combat.fights.actions.fighters import remove_fighter, rename_fighter
from combat.fights.actions.fights import end_fight, start_fight
from combat.kinds import CREATURE
from combat.rules.deeds import Doing
from combat.rules.encounters import Group
from tests.characters.heroes import hero
from tests.combat.fights.arena import Arena, d, fighter, foe, slowed_dwarf
from tests.tables import every_row


@pytest.mark.parametrize(
    ("dice", "hp", "line"),
    [
        ([15, 2], 8, "Mira takes 2 damage, 8 HP left."),
        ([14], 10, "Wolf attacks Mira (teeth): 14 against AC 14, a miss."),
    ],
)
def test_e27_a_wolf_hits_only_above_ac(table, dice, hp, line):
    hero(table, ac=14)
    arena = Arena(table, foe())
    arena.next()

    arena.attacks("Wolf", "Mira", dice=dice)

    assert arena["Mira"].hp == hp
    assert line in table.owner.reads()


@pytest.mark.parametrize(("dice", "hp"), [([19, 4], 16), ([18], 20)])
def test_e28_the_dragon_claws_the_slowed_dwarf(table, dice, hp):
    slowed_dwarf(table)
    arena = Arena(table, foe("Dragon", attack=Attack("claws", d("1-6"))))
    arena.next()

    arena.attacks("Dragon", "Torvin", dice=dice)

    assert arena["Torvin"].hp == hp


def test_e29_the_dragon_gains_xp_where_creatures_do(table):
    table.house_rules(creatures_gain_xp=True)
    slowed_dwarf(table)
    arena = Arena(table, foe("Dragon", attack=Attack("claws", d("1-6"))))
    arena.next()

    arena.attacks("Dragon", "Torvin", dice=[19, 4])

    assert arena["Dragon"].xp == 240


def test_e30_a_creature_pays_its_worth_once(table):
    fighter(table)
    arena, gained = Arena(table, foe(hp=12, worth=100)), []

    for damage in (5, 5, 6):
        if arena.turn[1] == "Wolf":
            arena.next()
        arena.attacks("Mira", "Wolf", dice=[20, damage])
        gained.append(arena["Mira"].xp - sum(gained))

    assert gained == [41, 42, 17]
    assert arena["Wolf"].dead


def test_e31_fire_that_hits_in_round_2_strikes_until_round_4(table):
    torch = ThingSpec("Torch", kind=ThingKind.WEAPON, damage=d("1d4"), rounds=3)
    fighter(table, worn=[replace(torch, damage_type=DamageType.FIRE)])
    arena = Arena(table, foe(hp=50))
    arena.next(2)

    arena.attacks("Mira", "Wolf", dice=[20, 1])
    left = {2: arena["Wolf"].hp}
    for round, dice in ((3, [2]), (4, [3]), (5, [])):
        arena.next(dice=dice)
        left[round] = arena["Wolf"].hp
        arena.next()

    assert left == {2: 49, 3: 47, 4: 44, 5: 44}


def test_e32_an_extra_attack_is_made_out_of_turn_once_a_round(table):
    fighter(table, traits=[TraitSpec("Quick", mechanics=(ExtraAttacks(1),))])
    arena = Arena(table, foe())
    arena.next()

    arena.attacks("Mira", "Wolf", doing=Doing.EXTRA_ATTACK, dice=[20, 1])
    with pytest.raises(Refusal, match="no extra attack left"):
        arena.attacks("Mira", "Wolf", doing=Doing.EXTRA_ATTACK)
    assert arena.turn == (1, "Wolf")

    arena.next()
    arena.attacks("Mira", "Wolf", doing=Doing.EXTRA_ATTACK, dice=[20, 1])
    assert arena["Wolf"].hp == 10


def test_an_extra_attack_is_offered_in_ones_own_turn_too(table):
    fighter(table, traits=[TraitSpec("Quick", mechanics=(ExtraAttacks(1),))])
    arena = Arena(table, foe())
    assert "Mira: extra attack" in table.owner.region("fight_turn")

    arena.attacks("Mira", "Wolf", doing=Doing.EXTRA_ATTACK, dice=[1])

    assert arena.turn == (1, "Mira")
    assert "Mira: extra attack" not in table.owner.region("fight_turn")


def test_e40_the_gm_attacks_with_a_character_only_under_mind_control(table):
    mira = fighter(table)
    arena = Arena(table, foe())
    with pytest.raises(NotAllowed):
        arena.attacks("Mira", "Wolf", by=table.gm)

    table.gm.does(give_effect, [mira.key], ConditionSpec("Thrall", mechanics=(MindControl(),)))
    arena.attacks("Mira", "Wolf", by=table.gm, dice=[1])

    assert "Mira is under control of the mind: Galina acts." in table.owner.reads()


def test_a_double_click_makes_one_roll_one_wound_and_one_award(table):
    mira = fighter(table)
    arena = Arena(table, foe(hp=10, worth=100))
    table.dice(20, 4, 20, 4)
    sent = {"doing": "attack", "using": arena.weapon("Mira"), "targets": arena["Wolf"].key}

    replies = [table.owner.post("take_turn", mira.key, repeat_key="tap", **sent) for _ in "12"]

    assert replies[0].text == replies[1].text
    assert (arena["Wolf"].hp, arena["Mira"].xp, list(table.faces)) == (6, 40, [20, 4])


def test_a_feeble_blow_never_heals(table):
    club = ThingSpec("Club", kind=ThingKind.WEAPON, damage=d("1-3"))
    fighter(table, stats={"strength": 3}, worn=[club])
    arena = Arena(table, foe(hp=12))

    arena.attacks("Mira", "Wolf", dice=[20, 1])

    assert arena["Wolf"].hp == 11


def test_what_cannot_be_done_is_refused_and_changes_nothing(table):
    fighter(table)
    bran = fighter(table, "Bran", player=table.other)
    arena = Arena(table, foe(count=2))
    table.gm.does(remove_fighter, arena["Wolf 2"].key)

    def assert_refused(name, target, sentence):
        before = every_row(table.campaign.pk)
        with pytest.raises(Refusal, match=sentence):
            arena.attacks(name, target)
        assert every_row(table.campaign.pk) == before

    assert_refused("Bran", "Wolf 1", "Bran must wait for their turn")
    assert_refused("Mira", "Wolf 2", "not in the fight")
    table.gm.does(give_damage, [bran.key], d("10"))
    assert_refused("Bran", "Wolf 1", "deep faint")


def test_a_late_tap_never_spends_a_later_turn(table):
    mira = fighter(table)
    arena = Arena(table, foe())
    arena.next(2)

    assert table.owner.post("take_turn", mira.key, doing="pass", round=1).status_code == 409
    assert arena.turn == (2, "Mira")


def test_typed_dice_ask_for_damage_only_after_a_hit(table):
    table.house_rules(dice="real")
    mira = fighter(table)
    arena = Arena(table, foe(hp=12, ac=10))
    sent = {"doing": "attack", "using": arena.weapon("Mira"), "targets": arena["Wolf"].key}

    def throws(*faces):
        return table.owner.post("take_turn", mira.key, face=faces, **sent)

    assert "Roll 1d20" in throws().text
    assert throws(21).status_code == 422
    assert "Roll 1d6" in throws(15).text
    assert arena["Wolf"].hp == 12
    assert 'class="dice typed"' in throws(15, 4).text
    assert arena["Wolf"].hp == 8


def test_a_creature_makes_each_of_its_attacks_in_one_turn(table):
    hero(table, hp=30)
    attacks = (Attack("claw", d("1d4"), count=2), Attack("bite", d("1d8")))
    arena = Arena(table, foe("Bear", attacks=attacks, attacks_per_round=3))
    arena.next()
    claw, bite = (armed.key for armed in arena.now.derived(arena["Bear"].key).attacks)

    arena.attacks("Bear", "Mira", using=bite, dice=[20, 8])
    with pytest.raises(Refusal, match="used up"):
        arena.attacks("Bear", "Mira", using=bite)
    for _ in range(2):
        arena.attacks("Bear", "Mira", using=claw, dice=[20, 1])

    assert (arena["Mira"].hp, arena.turn) == (20, (2, "Mira"))


def test_a_pack_attacks_at_once_and_stops_when_its_prey_falls(table):
    hero(table, hp=4)
    hero(table, "Bran", table.other)
    arena = Arena(table, foe(count=3))
    arena.next(2)

    arena.attacks("Wolf 1", "Mira", doing=Doing.GROUP_ATTACK, dice=[20, 2, 20, 2])

    assert (arena["Mira"].hp, arena.turn) == (0, (1, "Wolf 3"))


def test_a_pack_spreads_over_those_who_stand_and_starts_further_on_each_round(table):
    hero(table, hp=20)
    hero(table, "Bran", table.other, hp=20)
    hero(table, "Vera", table.other, hp=2)
    arena = Arena(table, foe(count=7))
    arena.next(3)
    assert 'value="spread"' in table.gm.region("fight_turn")

    def bitten():
        arena.attacks("Wolf 1", doing=Doing.SPREAD_ATTACK, dice=[19, 2] * 7)
        return [arena[name].hp for name in ("Mira", "Bran", "Vera")]

    assert bitten() == [14, 14, 0]
    arena.next(2)
    assert bitten() == [8, 6, 0]


def test_the_gm_overrules_a_roll_and_can_undo_that_too(table):
    fighter(table)
    arena = Arena(table, foe(hp=12, worth=120))
    entry = arena.attacks("Mira", "Wolf", dice=[20, 6])

    table.gm.does(overrule_roll, entry.number, [20, 1])
    assert (arena["Wolf"].hp, arena["Mira"].xp, arena.turn) == (11, 10, (1, "Wolf"))
    with pytest.raises(Stale):
        table.gm.does(overrule_roll, entry.number, [20, 2])

    table.gm.undoes()
    assert (arena["Wolf"].hp, arena["Mira"].xp) == (6, 60)


def test_a_later_change_of_a_stat_moves_a_creatures_listed_ac(table):
    hero(table)
    arena = Arena(table, foe(ac=14))
    slowing = ConditionSpec("Slowed", mechanics=(ChangeStat(Stat.DEX, -6),))

    table.gm.does(give_effect, [arena["Wolf"].key], slowing)

    assert arena.now.derived(arena["Wolf"].key).ac.total == 12


def test_a_fight_never_edits_the_bestiary(table):
    def listed():
        return LibraryEntry.objects.get(kind=CREATURE.name, key="wolf").stored

    fighter(table)
    before = listed()
    arena = Arena(table, groups=[Group("wolf")])

    arena.attacks("Mira", "Wolf", dice=[20, 3])
    table.gm.does(rename_fighter, arena["Wolf"].key, "Old Grey")

    assert (arena["Old Grey"].hp, listed()) == (5, before)


def test_a_creature_that_got_away_returns_with_its_wounds_and_pays_only_the_rest(table):
    fighter(table)
    arena = Arena(table, foe(hp=10, worth=100))
    arena.attacks("Mira", "Wolf", dice=[20, 6])
    arena.does("Wolf", Doing.FLIGHT)
    table.gm.does(end_fight)

    table.gm.does(start_fight, sheets=[arena["Mira"].key, arena["Wolf"].key])
    arena.attacks("Mira", "Wolf", dice=[20, 6])
    table.gm.does(end_fight)

    assert arena["Mira"].xp == 100


def test_classic_ac_reaches_the_log_and_the_creature_made_on_the_spot(table):
    table.house_rules(ac_display="classic", turn_order="arranged")
    fighter(table)
    typed = {"name": "Ogre", "hp": 9, "ac": 5, "damage": "1-6", "foes_shown": "open"}
    table.gm.post("start_fight", **typed)
    arena = Arena.running(table)

    arena.attacks("Mira", "Ogre", dice=[12])

    assert (
        "Mira attacks Ogre (Sword): 12 against AC 5 (a hit needs 13), a miss."
        in table.owner.reads()
    )
