"""A proposal is on the table once at a time, and a withdrawn one can go back there."""

import pytest

from campaigns.proposals.actions import proposals
from campaigns.proposals.models import Proposal, State
from campaigns.rules.refusals import Refusal, Stale
from characters.inventions.actions import NEW_TRAIT
from characters.rules.edits import Figure, ShiftFigure
from characters.sheets.actions import edits, ownership
from tests.campaigns.proposals.bargains import dark, proposed, version
from tests.characters.heroes import hero


def test_what_retiring_withdrew_goes_back_as_its_author_wrote_it(table):
    mira = hero(table)
    key = proposed(table, mira, dark(3))
    table.gm.does(proposals.counter_offer, key, version(key), dark(1))
    table.owner.does(ownership.retire, mira.key)

    with pytest.raises(Refusal, match="Mira is not in play"):
        table.owner.does(proposals.send_again, key)
    table.owner.does(ownership.return_to_play, mira.key)
    table.owner.does(proposals.send_again, key)

    sent = Proposal.objects.get()
    assert (sent.state, NEW_TRAIT.wish(sent)) == (State.PENDING, dark(3))


def test_a_rejected_proposal_cannot_be_sent_again(table):
    key = proposed(table, hero(table))
    table.gm.does(proposals.reject, key, version(key), "No.")

    with pytest.raises(Stale, match="rejected"):
        table.owner.does(proposals.send_again, key)


def test_a_change_to_a_strict_sheet_is_named_by_what_it_changes_and_waits_once(table):
    table.house_rules(sheet_trust="strict")
    mira, edit = hero(table), ShiftFigure(Figure.COINS, 5)
    table.owner.does(edits.edit_number, mira.key, edit)
    key = Proposal.objects.get().key

    assert table.last_line == "Oleg proposes “Mira: Coins +5” (change to a sheet)."
    assert "«Mira: Монеты +5»" in table.gm.reads("ru")[-1]
    with pytest.raises(Refusal, match=r"“Mira: Coins \+5” is already sent"):
        table.owner.does(edits.edit_number, mira.key, edit)
    table.owner.does(proposals.withdraw_proposal, key)
    table.owner.does(edits.edit_number, mira.key, edit)
    with pytest.raises(Refusal, match="already sent"):
        table.owner.does(proposals.send_again, key)
