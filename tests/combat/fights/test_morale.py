"""The house rule of morale: the checks, the GM's answer, and a creature's number."""

from dataclasses import replace
from io import BytesIO

import pytest

from campaigns.core.act import Intent
from campaigns.journal.actions.overruling import overrule_roll
from campaigns.library.queries.entries import look_up
from campaigns.library.shelves import SHELVES
from campaigns.rules.dice import ScriptedRoller
from campaigns.rules.facts import Who
from campaigns.rules.refusals import NotAllowed, Stale
from characters.rules.sheet import Side
from combat.fights.actions.fights import end_fight
from combat.fights.actions.morale import answer_morale
from combat.fights.actions.turns import take_turn
from combat.kinds import CREATURE
from combat.rules.creatures import CreatureSpec, stamp
from combat.rules.deeds import Deed, Doing
from combat.rules.morale import Losses, check_morale, wavering
from exchange.archives.actions import import_campaign
from tests.campaigns.core.forms import as_sent
from tests.cast import Table
from tests.characters.powers.bouts import Bout, written
from tests.combat.fights.arena import Arena, fighter, foe

HOLDS, FAILS = (3, 4), (4, 4)


def wolf(key, morale=7, side=Side.FOES, **spec):
    return stamp(CreatureSpec("Wolf", 5, 10, morale=morale, **spec), Who(key, key), side=side)


def pack(keys, *others):
    return Bout(*map(wolf, keys), *others, morale=True)


def fall(bout, keys, dice=()):
    """Fells these in one step, and returns who checks and why."""
    stood = {key for key, sheet in bout.scene.sheets.items() if sheet.standing}
    for key in keys:
        bout.scene.put(bout[key].but(hp=0))
    roller = ScriptedRoller(dice)
    checks = check_morale(bout.battle, stood, roller)
    assert not roller.unused
    return [(check.who.key, check.losses) for check in checks]


def waverers(bout):
    return "".join(sheet.key for sheet in wavering(bout.battle))


def test_a_side_checks_at_its_first_loss_and_at_half_and_never_else():
    bout = pack("abcdef")

    assert fall(bout, "a", HOLDS * 5) == [(key, Losses.FIRST) for key in "bcdef"]
    assert fall(bout, "b") == []
    assert fall(bout, "c", HOLDS * 3) == [(key, Losses.HALF) for key in "def"]
    assert fall(bout, "d") == []


def test_only_a_throw_above_the_morale_fails_and_who_wavers_throws_no_more():
    bout = pack("abcd")

    fall(bout, "a", HOLDS * 2 + FAILS)

    assert waverers(bout) == "d"
    assert fall(bout, "b", HOLDS) == [("c", Losses.HALF)]


def test_a_first_loss_that_is_half_the_side_calls_for_one_throw():
    assert fall(pack("ab"), "a", HOLDS) == [("b", Losses.HALF)]


def test_the_fearless_and_the_other_side_do_not_check():
    bout = pack("ab", wolf("x", morale=None), wolf("y", side=Side.PARTY), wolf("z", 7, Side.PARTY))

    assert fall(bout, "a", HOLDS) == [("b", Losses.FIRST)]
    assert fall(bout, "y", HOLDS) == [("z", Losses.HALF)]


def test_a_summoned_creature_is_no_loss():
    assert fall(pack("ab", replace(wolf("s"), summoner="a")), "s") == []


def test_one_who_was_down_already_is_no_loss():
    assert fall(pack("ab", wolf("x").but(hp=0)), "") == []


def test_one_who_cannot_act_is_not_offered():
    bout = pack("ab", wolf("x", mechanics=written("[{kind: cannot}]")))

    fall(bout, "a", FAILS * 2)

    assert waverers(bout) == "b"


def shaken(table):
    """Mira fells one wolf of four. The second holds, and the last two want to flee."""
    table.house_rules(morale=True)
    fighter(table)
    arena = Arena(table, foe(count=4, hp=1, morale=7))
    arena.blow = arena.attacks("Mira", "Wolf 1", dice=[15, 3, *HOLDS, *FAILS, *FAILS])
    return arena, [arena["Wolf 3"].key, arena["Wolf 4"].key]


def test_with_the_rule_off_no_die_is_rolled_and_nothing_shows(table):
    fighter(table)
    arena = Arena(table, foe(count=2, hp=1, morale=2))

    arena.attacks("Mira", "Wolf 1", dice=[15, 3])

    assert table.gm.region("fight_morale") == ""
    assert "morale" not in "".join(table.gm.reads())


def test_the_gm_alone_learns_of_the_checks_and_one_tap_lets_them_flee(table):
    arena, keys = shaken(table)

    assert "Wolf 2 holds firm (the first loss): 7 against morale 7." in table.gm.reads()
    assert "Wolf 3 wants to flee (the first loss): 8 against morale 7." in table.gm.reads()
    assert "Wolf 3, Wolf 4" in table.gm.get("fight").text
    assert "morale" not in "".join(table.owner.reads())
    assert table.owner.region("fight_morale") == ""
    with pytest.raises(NotAllowed):
        table.owner.does(answer_morale, keys, flee=True)

    table.gm.post("answer_morale", keys=keys, flee="1")

    assert arena.order == ["Mira", "Wolf 1", "Wolf 2"]
    assert table.owner.reads()[-2:] == ["Wolf 3 flees.", "Wolf 4 flees."]
    assert table.gm.region("fight_morale") == ""


def test_those_who_stay_are_offered_no_more_and_check_again_at_half(table):
    arena, keys = shaken(table)

    table.gm.post("answer_morale", keys=keys, flee="")

    assert table.gm.reads()[-1] == "Wolf 4 stays in the fight."
    assert "stays" not in "".join(table.owner.reads())
    with pytest.raises(Stale):
        table.gm.does(answer_morale, keys, flee=True)
    arena.next(3)
    arena.attacks("Mira", "Wolf 2", dice=[15, 3, *FAILS, *HOLDS])
    assert [one.name for one in wavering(arena.now.battle)] == ["Wolf 3"]


def test_the_turn_moves_on_from_one_who_flees_and_the_end_clears_the_marks(table):
    arena, keys = shaken(table)
    arena.next()
    assert arena.turn == (1, "Wolf 3")

    table.gm.does(answer_morale, keys, flee=True)

    assert arena.turn == (2, "Mira")
    assert arena["Wolf 2"].value.spent
    table.gm.does(end_fight)
    assert not arena["Wolf 2"].value.spent


def test_an_archive_keeps_the_rule_and_who_wants_to_flee(table):
    shaken(table)
    archive = BytesIO(table.gm.get("export_campaign").content)

    copy = Table.around(import_campaign(table.gm.person, archive, repeat_key="1"))

    assert "Wolf 3, Wolf 4" in copy.gm.region("fight_morale")


def test_the_gm_can_overrule_a_check(table):
    arena, _ = shaken(table)

    table.gm.does(overrule_roll, arena.blow.number, [15, 3, *FAILS, *HOLDS, *HOLDS])

    assert [one.name for one in wavering(arena.now.battle)] == ["Wolf 2"]


def test_a_player_with_real_dice_is_not_asked_to_throw_for_morale(table):
    table.house_rules(morale=True, dice="real")
    mira = fighter(table)
    arena = Arena(table, foe(count=2, hp=1, morale=7))
    deed = Deed(mira.key, Doing.ATTACK, arena.weapon("Mira"), (arena["Wolf 1"].key,))

    take_turn(Intent(table.owner.member, faces=(15, 3)), deed)

    assert "against morale 7" in table.gm.reads()[-1]


@pytest.mark.parametrize("rule", [True, False])
def test_the_editor_sets_a_morale_which_the_card_shows_under_the_rule(table, rule):
    table.house_rules(morale=rule)
    before = look_up(table.gm.viewer, CREATURE, "wolf").spec
    sent = as_sent(SHELVES["creature"].form(table.gm.viewer, start=before).render()).dict()
    assert "morale" in sent

    refused = table.gm.post("save_entry", "creature", "wolf", **sent | {"morale": 13, "seen": 1})
    table.gm.post("save_entry", "creature", "wolf", **sent | {"morale": 11, "seen": 1})

    assert 'data-field="morale"' in refused.text
    assert look_up(table.gm.viewer, CREATURE, "wolf").spec.morale == 11
    assert ("Morale 11" in table.gm.region("library_entry:creature.wolf")) == rule
