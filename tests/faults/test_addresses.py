"""`HEARTHSIDE_URL` as a host types it, against the form in which a browser sends it."""

import socket

import pytest

from config.environment import public_url
from tests.faults.clients import send, session_of
from tests.server import Listener


@pytest.mark.parametrize(
    ("typed", "sent"),
    [
        ("https://Стол.Пример.рф/", "https://xn--k1afie.xn--e1afmkfd.xn--p1ai"),
        ("https://xn--e1afmkfd.xn--p1ai", "https://xn--e1afmkfd.xn--p1ai"),
        ("http://straße.example:8000", "http://xn--strae-oqa.example:8000"),
        ("https://Table.example.org:443", "https://table.example.org"),
        ("http://my_laptop:443", "http://my_laptop:443"),
        ("http://[::1]:8000", "http://[::1]:8000"),
    ],
)
def test_the_address_is_kept_as_a_browser_sends_it(monkeypatch, typed, sent):
    monkeypatch.setenv("HEARTHSIDE_URL", typed)

    assert public_url() == sent


def test_a_cyrillic_domain_carries_pages_commands_sockets_and_invites(table, host):
    server = host(HEARTHSIDE_URL="http://пример.рф")
    name = "xn--e1afmkfd.xn--p1ai"
    origin = f"http://{name}"

    assert server.get("/sign-in/", headers={"Host": name}).status_code == 200
    # A proxy may pass the name on, or put its own.
    for seen in (name, f"127.0.0.1:{server.port}"):
        loopback = socket.create_connection(("127.0.0.1", server.port))
        address = f"http://{seen}{table.url('poll')}"
        screen = Listener(address, ["journal"], seat=table.gm, sock=loopback, origin=origin)
        headers = {"Host": seen, "Origin": origin}
        invite = send(server.url + table.url("invite"), session_of(table.gm), {}, headers=headers)

        assert "journal" in screen.until(0).regions
        assert f"{origin}/join/" in invite.text
        screen.socket.close()
