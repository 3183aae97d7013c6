"""The path of every write: repeats, refusals and the undo stack."""

import pytest

from campaigns.core.act import Intent
from campaigns.journal.actions.talk import talk
from campaigns.journal.actions.undo import undo
from campaigns.rules.refusals import NotAllowed, NotFound, Refusal, Stale
from characters.party.actions.giving import give_coins, give_xp
from tests.characters.heroes import fresh, hero
from tests.tables import every_row


def test_a_repeat_acts_once_even_after_an_undo(table):
    mira, by = hero(table), Intent(table.gm.member, "one tap")

    first, second = (give_xp(by, [mira.key], 10) for _ in "12")
    assert (first, fresh(mira).xp) == (second, 10)

    table.gm.undoes()
    give_xp(by, [mira.key], 10)
    assert fresh(mira).xp == 0


def test_an_action_refused_half_way_leaves_nothing(table):
    rich, poor = hero(table, coins=50), hero(table, "Bran", coins=5)
    before, number = every_row(table.campaign.pk), table.campaign.number

    with pytest.raises(Refusal, match="Bran cannot pay"):
        table.gm.does(give_coins, [rich.key, poor.key], -10)

    assert (every_row(table.campaign.pk), table.campaign.number) == (before, number)


def test_undo_goes_latest_first_past_talk_and_leaves_the_entry_struck_through(table):
    mira = hero(table)
    first, _ = (table.gm.does(give_xp, [mira.key], amount) for amount in (10, 5))
    table.owner.does(talk, "Hooray")

    with pytest.raises(Stale):
        table.gm.does(undo, first.number)
    table.gm.undoes()

    assert fresh(mira).xp == 10
    assert table.owner.reads()[-1] == "Oleg: Hooray"
    assert "+5 XP" in table.owner.region("journal").partition("<del>")[2].partition("</del>")[0]


def test_a_player_undoes_only_their_own_step_and_never_a_roll(table):
    mira = hero(table, things=["sword"])
    table.owner.post("change_gear", mira.key, fresh(mira).things[0].key, worn="true")
    with pytest.raises(NotAllowed, match="someone else"):
        table.other.undoes()
    table.owner.undoes()

    table.owner.post("try_skill", mira.key, typed="Yodelling")

    with pytest.raises(NotAllowed, match="Dice were rolled"):
        table.owner.undoes()


def test_a_removed_member_acts_no_more(table):
    with pytest.raises(NotFound):
        table.removed.does(talk, "Still here")
