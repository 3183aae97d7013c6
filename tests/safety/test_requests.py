"""Requests that must be refused: from elsewhere, about elsewhere, too many or too large."""

import re

import httpx
import pytest
from django.db import transaction
from django.test import Client
from websockets.exceptions import InvalidStatus

from campaigns.journal.actions.talk import talk
from campaigns.members.actions import members
from config.serving.bodies import MOST_BYTES
from tests.cast import Table
from tests.routes.cases import MEMBERS, Visit, every_case
from tests.tables import every_row

KEY = re.compile(r"[0-9a-f]{12}")
NOT_ROWS = ("seen", "using")  # these name a version, or a part of the sheet in the address
OF_THE_SITE = ("passwords", "reset_password")  # the host's, at an address that names no campaign


class Intruder:
    """Another campaign's GM at this table's addresses."""

    def __init__(self, table, gm):
        self.url, self.gm = table.url, gm


def keys_in(visit):
    for at, argument in enumerate(visit.args):
        if KEY.fullmatch(str(argument)):
            yield at
    for name, value in (visit.data or {}).items():
        first = value[0] if isinstance(value, list | tuple) and value else value
        if name not in NOT_ROWS and KEY.fullmatch(str(first)):
            yield name


@pytest.mark.parametrize(
    "case",
    [case for case in every_case() if case.allowed <= MEMBERS and case.route not in OF_THE_SITE],
    ids=lambda case: case.route,
)
def test_an_id_from_another_campaign_is_refused_in_every_field(table, case):
    own = case.arrange(table)
    isles = Table(name="The Isles", names=("Irina", "Kostya", "Lev"))
    isles.faces, isles.surname = table.faces, " of the Isles"
    isles.hosts = table.hosts
    foreign = case.arrange(isles)
    before = every_row(table.campaign.pk), every_row(isles.campaign.pk)

    assert own.by(Intruder(table, isles.gm), "gm", case.route).status_code == 404
    for place in keys_in(own):
        args = [foreign.args[at] if at == place else one for at, one in enumerate(own.args)]
        data = own.data | {place: foreign.data[place]} if isinstance(place, str) else own.data
        with transaction.atomic():
            reply = Visit(*args, data=data, query=own.query).by(
                table, case.first_allowed, case.route
            )

            assert reply.status_code in (403, 404, 409, 422) or case.route == "run_forecast", place
            assert (every_row(table.campaign.pk), every_row(isles.campaign.pk)) == before


def test_a_command_needs_the_csrf_token_and_this_sites_origin(table):
    client = Client(enforce_csrf_checks=True)
    client.cookies = table.owner.client.cookies
    client.get(table.url("home"))
    token = {"X-CSRFToken": client.cookies["csrftoken"].value}

    def status(**headers):
        return client.post(
            table.url("talk"), {"text": "Hello", "to": ""}, headers=headers
        ).status_code

    assert status() == 403
    assert status(Origin="https://elsewhere.example", **token) == 403
    assert status(**token) == 302


def test_the_policy_allows_no_inline_script_or_eval(table):
    policy = table.owner.get("home")["Content-Security-Policy"]

    assert "default-src 'self'" in policy
    assert not re.search("unsafe|script-src", policy)


def test_a_socket_from_another_site_is_refused(table, listen):
    with pytest.raises(InvalidStatus, match="403"):
        listen(table.owner, "journal", origin="https://elsewhere.example")


def test_removal_sign_out_and_a_revoked_link_end_open_sockets(table, live, listen):
    link = table.watching_link()
    sockets = [listen(seat, "journal") for seat in (table.owner, table.other)]
    sockets.append(listen(None, "journal", url=table.url("guest_poll", link.token)))

    table.gm.does(members.remove_member, table.owner.member.key)
    live.run(lambda: table.other.post("sign_out"))
    table.gm.does(members.revoke_invite, link.key)
    endings = [socket.until(10**9).ended for socket in sockets]
    table.gm.does(talk, "Now that they are gone")

    assert endings == ["removed", "signed-out", "revoked"]
    assert not any("gone" in frame for socket in sockets for frame in socket.frames)


def test_one_person_holds_only_so_many_sockets(table, listen, settings):
    settings.SOCKETS_A_PERSON = 2

    endings = [listen(seat, "journal").ended for seat in [table.owner] * 3 + [table.other]]

    assert endings == [None, None, "crowded", None]


def test_one_person_sends_only_so_many_commands(table, settings):
    settings.COMMANDS_A_MINUTE = 2

    # Five, so that a minute which turns meanwhile still holds three of them.
    replies = [table.owner.post("talk", text="Again", to="") for _ in range(5)]

    assert any("more than 2 actions in a minute" in reply.text for reply in replies)
    assert table.other.post("talk", text="Hello", to="").status_code == 200


@pytest.mark.parametrize("chunked", [False, True])
def test_a_huge_request_is_refused_with_the_limit(live, chunked):
    body = bytes(MOST_BYTES + 1)

    reply = httpx.post(f"{live.url}/sign-in/", content=[body] if chunked else body, trust_env=False)

    assert reply.status_code == 413
    assert "The limit here is 25 MB." in reply.text
