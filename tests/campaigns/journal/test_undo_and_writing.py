"""An undo never takes later writing unasked, and never another person's."""

import pytest

from campaigns.core.prose import fingerprint
from campaigns.journal.actions.talk import talk
from campaigns.journal.queries.entries import undo_stack
from campaigns.proposals.actions.inventions import invent, invention
from campaigns.proposals.actions.proposals import comment_on_proposal
from campaigns.proposals.models import Remark
from campaigns.rules.refusals import Refusal
from characters.creation.actions.steps import start_character
from characters.rules.specs import TraitSpec
from characters.sheets.actions.ownership import write_story
from characters.sheets.models import Sheet
from characters.trade.models import Merchant
from tests.campaigns.core.forms import as_sent

BLANK = fingerprint("")


def undo_by_post(seat):
    return seat.post("undo", number=undo_stack(seat.table.campaign)[0].number)


def test_ones_own_story_goes_only_after_a_question(table):
    key = table.owner.does(start_character, "Mira").result
    table.owner.does(write_story, key, "Born in a mill.", BLANK)

    question = undo_by_post(table.owner)

    assert "also deletes, for good, what you have written" in question.text
    assert Sheet.objects.get().story == "Born in a mill."
    table.owner.post("undo", **as_sent(question.text).dict())
    assert not Sheet.objects.exists()


def test_a_merchants_later_description_goes_only_after_a_question(table):
    table.gm.post("add_merchant", name="Old Fedot")
    key = Merchant.objects.get().key
    table.gm.post("describe_merchant", key, text="He smells of tar.", seen=BLANK)

    assert undo_by_post(table.gm)["Hearthside-Reply"] == "prompt"
    assert Merchant.objects.get().description == "He smells of tar."


def test_a_players_story_stops_even_the_gm_until_it_is_gone(table):
    key = table.owner.does(start_character, "Mira").result
    table.owner.does(write_story, key, "Born in a mill.", BLANK)
    number = undo_stack(table.campaign)[0].number

    assert "written since: Oleg" in table.gm.post("undo", number=number, confirmed=1).text
    table.owner.does(write_story, key, "", fingerprint("Born in a mill."))
    table.gm.undoes()
    assert not Sheet.objects.exists()


def test_a_proposal_that_the_gm_has_commented_on_is_not_undone_by_its_player(table):
    key = table.owner.does(invent, invention("trait"), TraitSpec("Owl eyes")).result
    table.gm.does(comment_on_proposal, key, "How far do they see?")

    with pytest.raises(Refusal, match="written since: Galina"):
        table.owner.undoes()

    assert Remark.objects.filter(text="How far do they see?").exists()


def test_writing_elsewhere_holds_no_undo_up(table):
    bran = table.other.does(start_character, "Bran").result
    table.owner.does(start_character, "Mira")
    table.other.does(write_story, bran, "A smith.", BLANK)
    table.gm.does(talk, "Ready?")

    table.owner.undoes()

    assert [row.story for row in Sheet.objects.all()] == ["A smith."]
