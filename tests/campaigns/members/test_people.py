"""Invites, one-time links, seats and accounts."""

from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from campaigns.accounts.actions import accounts
from campaigns.accounts.actions.deletion import delete_account
from campaigns.journal.actions.talk import talk
from campaigns.members.actions import members
from campaigns.members.models.members import Invite, Member, Role
from campaigns.rules.refusals import NotFound, Refusal
from tests.cast import PASSWORD
from tests.characters.heroes import hero
from tests.sample import sample_table


def test_opening_an_invite_changes_nothing_until_it_is_confirmed(table):
    seats = Member.objects.count()

    table.outsider.get("join", table.invite.token)
    assert Member.objects.count() == seats

    table.outsider.post("join", table.invite.token)
    assert table.outsider.get("home").status_code == 200


@pytest.mark.parametrize("change", [{"revoked": True}, {"expires": timezone.now() - timedelta(1)}])
def test_a_revoked_or_expired_invite_lets_nobody_in(table, change):
    token = table.invite.token
    Invite.objects.update(**change)

    with pytest.raises(NotFound, match="expired or was revoked"):
        members.join(table.outsider.person, token)


def test_the_removed_need_a_new_invite(table):
    old, removed = table.invite.token, table.removed

    with pytest.raises(NotFound, match="was revoked"):
        members.join(removed.person, old)

    again = Invite.objects.get(key=table.gm.does(members.invite).result)
    assert not members.join(table.removed.person, again.token).removed


def test_a_campaign_always_keeps_a_gm(table):
    with pytest.raises(Refusal, match="needs a GM"):
        table.gm.does(members.set_role, table.gm.member.key, Role.PLAYER)

    table.gm.does(members.set_role, table.owner.member.key, Role.GM)
    table.gm.does(members.set_role, table.gm.member.key, Role.PLAYER)

    assert (table.gm.viewer.is_gm, table.owner.viewer.is_gm) == (False, True)


def test_a_sign_in_link_works_once_and_ends_older_sign_ins(table):
    assert table.owner.get("home").status_code == 200
    link, client = accounts.sign_in_link("OLEG"), Client()
    client.get(link)

    assert client.post(link, {"password": "a new long one"}).status_code == 302
    assert client.get(table.url("home")).status_code == 200
    assert Client().get(link).status_code == 404
    assert table.owner.get("home").status_code == 302


def test_a_new_server_sends_its_host_to_the_printed_link(db):
    assert "Nobody has an account yet" in Client().get("/", follow=True).text

    accounts.register("Host", PASSWORD, "")

    assert "Nobody has an account yet" not in Client().get("/", follow=True).text


def test_an_error_page_leads_back_to_the_table_only_those_who_sit_there(table):
    way_back = f'href="{table.url("home")}"'

    assert way_back in table.owner.get("new_page").text
    assert way_back not in table.removed.get("new_page").text
    assert way_back not in table.outsider.get("new_page").text


def test_sign_in_is_throttled_whatever_the_case_of_the_name(table):
    def signs_in(name, password):
        return Client().post("/sign-in/", {"username": name, "password": password}).status_code

    assert signs_in("oleg", PASSWORD) == 302
    for name in ("oleg", "Oleg", "OLEG", "oLeg", "olEg"):
        signs_in(name, "a guess")

    assert (signs_in("Oleg", PASSWORD), signs_in("Polina", PASSWORD)) == (429, 302)


def test_a_deleted_account_leaves_the_journal_and_its_character(table):
    mira = hero(table)
    table.owner.does(talk, "Farewell")

    delete_account(table.owner.person)

    assert "Oleg: Farewell" in table.other.reads()
    assert table.gm.post("sheet_check", mira.key, stat="wisdom").status_code == 200
    with pytest.raises(Refusal, match="only GM"):
        delete_account(table.gm.person)


def test_a_deleted_campaign_comes_back_whole(table):
    lines = table.owner.reads()

    table.gm.post("delete_campaign")
    assert table.owner.get("home").status_code == 404
    table.gm.post("bring_back")

    assert table.owner.reads()[: len(lines)] == lines


def test_the_sample_campaign_leaves_its_players_names_free(db):
    table = sample_table()

    assert table.owner.member.name == accounts.register("Anna", PASSWORD, "").name
