"""Names at a table, the way out of it and back, and the empty seats of an imported campaign."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection
from django.test import Client

from campaigns.accounts.actions import accounts
from campaigns.accounts.models import Person
from campaigns.home.sample import stand_in
from campaigns.members.actions import members
from campaigns.members.actions.claims import offer_seat
from campaigns.members.models.claims import Claim, SeatRequest
from campaigns.members.models.members import Invite, Member, Role
from tests.cast import PASSWORD


@pytest.fixture
def empty(table):
    """Oleg's seat, as an import leaves it."""
    Member.objects.filter(pk=table.owner.member.pk).update(person=None)
    return table.owner.member


def seated(table):
    return [seat.name for seat in Member.objects.filter(removed=False).order_by("pk")]


def test_a_removed_player_gets_in_by_the_old_invite_under_no_name(table):
    old, tv = table.url("join", table.invite.token), table.watching_link()

    table.gm.does(members.remove_member, table.other.member.key)

    assert Client().post(old, {"name": "Not Polina", "password": PASSWORD}).status_code == 404
    assert table.other.client.post(old).status_code == 404
    assert not Invite.objects.get(pk=tv.pk).revoked


def test_a_removed_gm_cannot_use_a_link_to_an_empty_seat(table, empty):
    table.gm.does(members.set_role, table.other.member.key, Role.GM)
    token = Claim.objects.get(key=table.other.does(offer_seat, empty.key).result).token

    table.gm.does(members.remove_member, table.other.member.key)

    assert table.other.post("claim_seat", token).status_code == 404


def test_leaving_or_dropping_an_empty_seat_revokes_no_invite(table, empty):
    table.other.does(members.remove_member, table.other.member.key)
    table.gm.does(members.remove_member, empty.key)

    assert not Invite.objects.get().revoked


def test_the_gm_lets_back_the_removed_but_drags_back_nobody_who_left(table):
    removed = table.removed
    table.other.does(members.remove_member, table.other.member.key)

    table.gm.post("readmit_member", removed.member.key)

    assert removed.get("home").status_code == 200
    assert table.gm.post("readmit_member", table.other.member.key).status_code == 404


def test_an_empty_seat_shows_nothing_until_the_gm_confirms(table, empty):
    table.outsider.post("join", table.invite.token, seat=empty.key)
    assert table.outsider.get("home").status_code == 404
    assert table.url("await_seat") in table.outsider.get("campaigns").text
    assert "Ulyana asks for a seat" in table.gm.get("home").text

    table.gm.post("confirm_seat", SeatRequest.objects.get().key)

    assert Member.objects.get(person=table.outsider.person).key == empty.key
    assert seated(table) == ["Galina", "Ulyana", "Polina"]


def test_one_seat_goes_to_one_of_two_who_ask_and_the_other_is_told(table, empty):
    for asker in (table.outsider, table.removed):
        asker.post("join", table.invite.token, seat=empty.key)
    first, second = SeatRequest.objects.order_by("pk")

    table.gm.post("confirm_seat", second.key)

    assert table.gm.post("confirm_seat", first.key).status_code == 404
    assert "Open the invite again" in table.outsider.get("await_seat").text
    assert Member.objects.get(person=table.removed.person).key == empty.key


def test_a_seat_that_is_taken_cannot_be_asked_for(table, empty):
    refused = table.outsider.post("join", table.invite.token, seat=table.gm.member.key)

    assert (refused.status_code, SeatRequest.objects.count()) == (409, 0)


def test_a_namesake_of_an_empty_seat_asks_for_it_unless_they_say_that_they_are_new(table, empty):
    table.owner.post("join", table.invite.token)
    assert seated(table) == ["Galina", "Oleg", "Polina"]

    table.owner.post("join", table.invite.token, seat="new")

    assert seated(table) == ["Galina", "Oleg", "Polina", "Oleg 2"]
    assert not SeatRequest.objects.exists()


def test_a_request_for_a_seat_stays_out_of_the_archive(table, empty):
    table.outsider.post("join", table.invite.token, seat=empty.key)

    assert b"seatrequest" not in table.gm.get("export_campaign").content


def test_a_new_name_is_told_to_the_table_and_never_doubles_one_there(table, empty):
    assert "already called" in table.other.post("change_name", name="galina").text
    table.owner.person.delete()

    table.other.post("change_name", name="Oleg")

    assert table.gm.reads()[-1] == "Polina is now called Oleg 2."
    assert accounts.person_called("oleg") == table.other.person
    assert "In “The Marches” you are called Oleg 2." in table.other.get("account").text


def test_two_people_who_open_the_sample_at_once_get_stand_ins_of_their_own(transactional_db):
    start = Barrier(8)

    def make(_):
        try:
            connection.ensure_connection()
            start.wait()
            return stand_in("Sample Anna").name
        finally:
            connection.close()

    with ThreadPoolExecutor(start.parties) as pool:
        names = set(pool.map(make, range(start.parties)))

    assert len(names) == Person.objects.count() == start.parties
