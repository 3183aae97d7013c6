"""A deed chosen before its turn. It is played after a commit, so these need the server."""

import pytest

from campaigns.rules.refusals import NotAllowed, Refusal, Stale
from characters.sheets.actions.ownership import hand_over
from combat.companions.actions import give_companion
from combat.fights.actions.fighters import reveal_fighter
from combat.fights.actions.plans import drop_plan, plan_turn
from combat.rules.deeds import Deed, Doing
from tests.combat.fights.arena import Arena, fighter, foe
from tests.magic.casters import mage


@pytest.fixture
def arena(table, live):
    fighter(table, "Bran", player=table.other)
    fighter(table)
    return Arena(table, foe(hp=50), foe("Ghoul", hidden=True))


def blow(arena, actor="Mira", target="Wolf"):
    return Deed(arena[actor].key, Doing.ATTACK, arena.weapon(actor), (arena[target].key,))


def ends_turn(table, arena):
    now = arena.now.battle
    table.gm.post("next_turn", acting=now.acting, round=now.scene.round)


def test_it_is_played_once_as_its_own_step_and_undo_does_not_play_it_again(table, arena):
    table.owner.does(plan_turn, blow(arena))
    table.dice(19, 4)
    ends_turn(table, arena)
    assert (arena["Wolf"].hp, arena.turn) == (46, (1, "Wolf"))

    table.gm.undoes()
    table.gm.post("move_fighter", arena["Ghoul"].key, before=arena["Wolf"].key)

    assert (arena["Wolf"].hp, arena.turn) == (50, (1, "Mira"))


def test_one_sent_as_the_turn_arrives_is_played_at_once(table, arena):
    arena.next()
    table.dice(19, 4)
    table.owner.does(plan_turn, blow(arena))
    assert arena["Wolf"].hp == 46


def test_it_can_be_taken_back_and_bars_no_undo(table, arena):
    table.owner.does(plan_turn, blow(arena))
    table.owner.does(drop_plan, arena["Mira"].key)
    ends_turn(table, arena)
    assert arena.turn == (1, "Mira")
    table.other.does(plan_turn, blow(arena, "Bran"))
    table.gm.undoes()
    table.gm.undoes()
    assert arena.now is None


def test_a_target_that_has_been_hidden_is_not_named(table, arena):
    table.owner.does(plan_turn, blow(arena))
    table.gm.does(reveal_fighter, arena["Wolf"].key, hide=True)
    ends_turn(table, arena)
    shown = table.owner.region("fight_turn")
    assert "A target is no longer in sight" in shown
    assert "Wolf" not in shown


def test_one_who_no_longer_plays_the_character_does_not_act_for_it(table, arena):
    table.owner.does(plan_turn, blow(arena))
    table.gm.does(hand_over, arena["Mira"].key, table.other.member.key)
    ends_turn(table, arena)
    assert (arena["Wolf"].hp, arena.turn) == (50, (1, "Mira"))


def test_with_real_dice_it_waits_for_them(table, arena):
    table.house_rules(dice="real")
    table.owner.does(plan_turn, blow(arena))
    ends_turn(table, arena)
    assert "It waits for your dice" in table.owner.region("fight_turn")
    table.owner.post("play_plan", arena["Mira"].key, face=[19, 4])
    assert arena["Wolf"].hp == 46


def test_what_cannot_be_planned_is_refused(table, arena):
    with pytest.raises(NotAllowed):
        table.other.does(plan_turn, blow(arena))
    with pytest.raises(Stale):
        table.owner.does(plan_turn, blow(arena, target="Ghoul"))
    with pytest.raises(Refusal, match="ahead"):
        table.owner.does(plan_turn, Deed(arena["Mira"].key, Doing.STEP_IN))


def test_a_spell_and_all_of_a_companions_blows_follow_one_another(table, live):
    fighter(table, "Bran", player=table.other)
    ilya = mage(table)
    table.gm.does(give_companion, ilya.key, "bear", "Mishka")
    arena = Arena(table, foe(hp=500))
    wolf = arena["Wolf"].key
    assert 'name="ahead"' in table.owner.get("choose_spell", ilya.key, spell="spark").text
    table.owner.post("cast_in_turn", ilya.key, spell="spark", targets=[wolf], ahead="1")
    table.owner.does(plan_turn, blow(arena, "Mishka"))

    ends_turn(table, arena)

    lines = " ".join(table.gm.reads())
    assert ("Spark" in lines, lines.count("Mishka attacks")) == (True, 2)
    assert (arena.turn, arena.now.fight.plans) == ((1, "Wolf"), ())
