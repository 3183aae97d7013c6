"""No two characters in play have one name."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from campaigns.proposals.actions.proposals import approve
from campaigns.proposals.models import Proposal
from campaigns.rules.refusals import Refusal
from characters.creation.actions import sign_off
from characters.sheets.actions import ownership
from characters.sheets.models import Sheet
from tests.characters.creation.drafts import begun, complete
from tests.characters.heroes import fresh, hero
from tests.combat.fights.arena import Arena, fighter, foe


def test_a_typed_name_that_is_in_use_is_refused_whatever_its_case(table):
    hero(table, "Пётр", player=table.other)
    mira, draft = hero(table), complete(table.owner, "Bran")

    for seat, action, key in (
        (table.owner, ownership.rename_sheet, mira.key),
        (table.owner, sign_off.finish_character, draft),
    ):
        with pytest.raises(Refusal, match="already called “петр”"):
            seat.does(action, key, "петр")
    with pytest.raises(Refusal, match="already called “BRAN”"):
        begun(table.other, "BRAN")
    table.owner.does(ownership.rename_sheet, mira.key, "MIRA")


def test_a_copy_from_a_file_is_numbered(table):
    saved = table.owner.get("export_character", hero(table).key).content

    for _ in range(2):
        table.owner.post("send_character", file=SimpleUploadedFile("mira.json", saved))
        asked = Proposal.objects.latest("pk")
        table.gm.does(approve, asked.key, asked.version)

    assert [row.name for row in Sheet.objects.order_by("pk")] == ["Mira", "Mira 2", "Mira 3"]


def test_one_who_returns_to_find_the_name_taken_is_numbered(table):
    mira = hero(table)
    table.owner.does(ownership.retire, mira.key)
    begun(table.other, "Mira")

    table.owner.does(ownership.return_to_play, mira.key)

    assert fresh(mira).name == "Mira 2"
    assert table.last_line == "A new name: Mira → Mira 2."


def test_a_creature_in_sight_holds_its_name_and_a_hidden_one_is_not_given_away(table):
    table.house_rules(turn_order="sides")
    fighter(table)
    key = Sheet.objects.get().key
    Arena(table, foe(), foe("Lurker", hidden=True), dice=[])

    with pytest.raises(Refusal, match="already called"):
        table.owner.does(ownership.rename_sheet, key, "Wolf")
    table.owner.does(ownership.rename_sheet, key, "Lurker")
