"""Who reads a line of talk, and what is retold of it."""

from datetime import timedelta

import pytest
from django.db.models import F

from adventures.scenes.actions import go_to_scene
from campaigns.journal.actions.talk import talk
from campaigns.journal.models import Entry
from campaigns.members.actions.members import remove_member, set_role
from campaigns.members.models.members import Role
from campaigns.rules.dice import Dice
from campaigns.rules.refusals import Refusal
from campaigns.world.models import Page
from characters.pauses.actions.clock import move_clock


def readers(table, words):
    seats = {"Oleg": table.owner, "Polina": table.other}
    return [name for name, seat in seats.items() if words in "".join(seat.reads())]


@pytest.mark.parametrize("die", [None, Dice.parse("d6")])
def test_a_typed_name_beats_the_chosen_listener(table, die):
    table.gm.does(talk, "/w Oleg, xyzzy", table.other.member.key, die)

    assert readers(table, "xyzzy") == ["Oleg"]


def test_a_secret_roll_is_not_shown_to_the_chosen_listener(table):
    table.gm.does(talk, "/sr d20 xyzzy", table.other.member.key)

    assert readers(table, "xyzzy") == []


def test_a_mistyped_name_does_not_fall_back_on_the_chosen_listener(table):
    with pytest.raises(Refusal, match="player's name"):
        table.gm.does(talk, "/w Olge, xyzzy", table.other.member.key)


def test_a_whisper_to_someone_who_left_does_not_go_to_a_shorter_name(table):
    table.gm.does(remove_member, table.seat("Oleg Bold").member.key)

    with pytest.raises(Refusal, match="Choose who may read it"):
        table.gm.does(talk, "/w Oleg Bold, xyzzy")


def test_a_line_with_no_listener_or_one_who_is_no_player_is_refused(table):
    table.gm.does(set_role, table.owner.member.key, Role.GM)

    for fields in ({}, {"to": table.owner.member.key}, {"to": table.removed.member.key}):
        reply = table.gm.post("talk", text="xyzzy", **fields)
        assert (reply.status_code, "Choose who may read it" in reply.text) == (422, True)
    assert "xyzzy" not in "".join(table.gm.reads())


def test_an_evening_of_only_talk_is_retold_but_a_stray_line_is_no_evening(table):
    def a_day_passes():
        Entry.objects.update(at=F("at") - timedelta(days=1))

    for line in ("We should go north", "/w xyzzy", "No, south", "North it is"):
        table.owner.does(talk, line)
    a_day_passes()
    table.other.does(talk, "See you on Friday")
    a_day_passes()

    told = table.gm.get("recap").text

    assert [words in told for words in ("North it is", "xyzzy", "Friday")] == [True, False, False]


def test_the_recap_names_the_scenes_that_were_played(table):
    table.gm.post("take_starter_adventure")
    table.gm.does(go_to_scene, Page.objects.get(name="The mill").key)
    table.gm.does(move_clock, 60)

    assert "The mill" in table.owner.get("recap").text
