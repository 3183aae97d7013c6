"""Loans, handing over, retiring, prose, portraits and revised entries."""

from io import BytesIO

import pytest
from django.core.files.storage import default_storage
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from campaigns.core.models import Campaign, Phase
from campaigns.core.prose import fingerprint
from campaigns.rules.refusals import NotAllowed, Refusal, Stale
from characters.kinds import PROFESSION, RACE, TRAIT
from characters.rules.mechanics import ChangeStat
from characters.rules.specs import StartingSkill
from characters.rules.stats import Stat
from characters.sheets.actions import deeds, ownership
from characters.sheets.actions.revisions import answer_revision
from characters.sheets.queries.sheets import party
from tests.characters.heroes import fresh, hero, numbers, photo, revise

EMPTY = fingerprint("")


def test_a_borrower_plays_but_neither_lends_on_nor_reads_the_notes(table):
    mira = hero(table)
    table.owner.does(ownership.write_private_notes, mira.key, "I am a spy.", EMPTY)

    table.owner.does(ownership.lend, mira.key, table.other.member.key)

    table.other.does(deeds.check_stat, mira.key, Stat.STR)
    with pytest.raises(NotAllowed):
        table.other.does(ownership.lend, mira.key, table.gm.member.key)
    readers = [
        s for s in (table.gm, table.owner, table.other) if "a spy" in s.get("sheet", mira.key).text
    ]
    assert readers == [table.gm, table.owner]
    assert table.other.get("my_sheet").url == table.url("sheet", mira.key)


def test_handing_over_ends_a_loan_and_the_old_players_say(table):
    mira = hero(table)
    table.owner.does(ownership.lend, mira.key, table.gm.member.key)

    table.gm.does(ownership.hand_over, mira.key, table.other.member.key)

    assert (fresh(mira).player, fresh(mira).borrower) == (table.other.member, None)
    with pytest.raises(NotAllowed):
        table.owner.does(deeds.check_stat, mira.key, Stat.STR)


def test_a_removed_member_gets_no_character(table):
    mira = hero(table)

    assert table.gm.post("hand_over", mira.key, member=table.removed.member.key).status_code == 404


def test_a_retired_character_leaves_the_party_and_can_return(table):
    mira = hero(table)

    table.owner.does(ownership.retire, mira.key)

    assert not party(table.gm.viewer)
    assert "Mira" in table.other.get("characters").text
    with pytest.raises(Refusal, match="not in play"):
        table.owner.does(deeds.check_stat, mira.key, Stat.STR)
    table.owner.does(ownership.return_to_play, mira.key)
    assert len(party(table.gm.viewer)) == 1


def test_nobody_retires_in_a_fight(table):
    mira = hero(table)
    Campaign.objects.update(phase=Phase.FIGHT)

    with pytest.raises(Refusal, match="in a fight"):
        table.owner.does(ownership.retire, mira.key)


def test_two_people_saving_one_story_see_the_clash(table):
    mira = hero(table)
    table.gm.post("write_story", mira.key, text="Found in a basket.", seen=EMPTY)

    answer = table.owner.post("write_story", mira.key, text="Born at sea.", seen=EMPTY)

    assert answer.status_code == 409
    assert "Found in a basket." in answer.text
    assert fresh(mira).story == "Found in a basket."


def test_undo_leaves_a_later_story_alone(table):
    mira = hero(table)
    table.owner.does(ownership.rename_sheet, mira.key, "Mirabel")
    table.owner.does(ownership.write_story, mira.key, "Born at sea.", EMPTY)

    table.owner.undoes()

    assert (fresh(mira).name, fresh(mira).story) == ("Mira", "Born at sea.")


def test_a_portrait_is_resized_and_replaces_the_old(table, django_capture_on_commit_callbacks):
    mira = hero(table)
    table.owner.post("set_portrait", mira.key, picture=photo())
    old = fresh(mira).portrait.name

    with django_capture_on_commit_callbacks(execute=True):
        table.owner.post("set_portrait", mira.key, picture=photo((3000, 1500)))

    assert Image.open(BytesIO(table.other.get("portrait", mira.key).content)).size == (640, 320)
    assert not default_storage.exists(old)
    assert table.outsider.get("portrait", mira.key).status_code == 404


def test_what_is_no_picture_is_refused_at_the_field(table):
    mira = hero(table)

    answer = table.owner.post(
        "set_portrait", mira.key, picture=SimpleUploadedFile("me.png", b"<svg/>")
    )

    assert answer.status_code == 422
    assert 'data-field="picture"' in answer.text
    assert not fresh(mira).portrait


def test_a_revised_trait_counts_once_its_player_accepts(table):
    mira = hero(table, traits=["night-eyes"])
    before = numbers(mira).score(Stat.STR)
    revise(table, TRAIT, "night-eyes", name="Owl eyes", mechanics=(ChangeStat(Stat.STR, 2),))
    assert numbers(mira).score(Stat.STR) == before
    assert "“Night eyes” has a new version" in table.owner.region("waiting")
    assert "new version" not in table.gm.region("waiting")

    table.owner.does(answer_revision, mira.key, "trait", "night-eyes", 2, accept=True)

    assert numbers(mira).score(Stat.STR) == before + 2
    assert [trait.spec.name for trait in fresh(mira).traits] == ["Owl eyes"]
    assert "has a new version" not in table.owner.get("sheet", mira.key).text


def test_keeping_the_old_version_stops_the_waiting_but_not_the_offer(table):
    mira = hero(table, race="dwarf")
    revise(table, RACE, "dwarf", traits=())

    table.owner.does(answer_revision, mira.key, "race", "dwarf", 2, accept=False)

    assert fresh(mira).race.spec == mira.race.spec
    assert "new version" not in table.owner.region("waiting")
    table.owner.does(answer_revision, mira.key, "race", "dwarf", 2, accept=True)
    assert not fresh(mira).race.spec.traits


def test_only_the_revision_that_was_seen_is_accepted(table):
    mira = hero(table, profession="thief")
    revise(table, PROFESSION, "thief", description="Second.")
    revise(table, PROFESSION, "thief", skills=(StartingSkill("Yodelling", 5),))

    with pytest.raises(Stale):
        table.owner.does(answer_revision, mira.key, "profession", "thief", 2, accept=True)
    table.owner.does(answer_revision, mira.key, "profession", "thief", 3, accept=True)
    assert numbers(mira).skills["yodelling"].value.total == 5
