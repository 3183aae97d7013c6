"""Pushes that go astray, and a viewer who never reads."""

import socket
from random import Random

import pytest

from campaigns.core.act import Intent
from campaigns.journal.actions.talk import talk
from campaigns.rules.talk import MAX_MESSAGE
from tests.browser.screens import expect
from tests.faults.clients import session_of


@pytest.mark.parametrize("fault", ["dropped", "repeated", "reordered"])
def test_a_page_converges_whatever_happens_to_its_pushes(table, browse, fault):
    page, frames = browse(table.other), []

    def meddle(near):
        def forward(frame):
            frames.append(frame)
            odd, previous = len(frames) % 2, frames[-2:-1]
            passed = {
                "dropped": [frame] if len(frames) % 3 else [],
                "repeated": [frame, *previous, frame],
                "reordered": [] if odd else [frame, *previous],
            }
            for one in passed[fault]:
                near.send(one)

        near.connect_to_server().on_message(forward)

    page.route_web_socket("**/live/**", meddle)
    page.reload()
    for number in range(8):
        table.owner.does(talk, f"Line {number}")
        page.wait_for_timeout(50)  # lets the meddler run

    lines = page.locator(".entries .line", has_text="Line")
    expect(lines).to_have_text([f"Oleg: Line {number}" for number in reversed(range(8))])
    assert len(frames) > 2


def test_a_lost_publication_is_healed_by_the_heartbeat(table, listen, monkeypatch):
    screen = listen(table.other, "journal")
    monkeypatch.setattr("campaigns.live.publish._publish", lambda *news: None)

    entry = table.owner.does(talk, "Unannounced")

    assert "Unannounced" in screen.until(entry.number).regions["journal"]


def test_a_viewer_who_never_reads_holds_up_nobody_and_costs_bounded_memory(table, live, listen):
    reader, chance = listen(table.owner, "journal_page"), Random(1)
    with socket.socket() as deaf:
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        deaf.connect(("127.0.0.1", live.port))
        deaf.sendall(
            f"GET {table.url('poll')}?regions=journal_page HTTP/1.1\r\nHost: 127.0.0.1\r\n"
            "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
            f"Sec-WebSocket-Key: {'A' * 22}==\r\n"
            f"Cookie: sessionid={session_of(table.other)}\r\n\r\n".encode()
        )
        for _ in range(200):
            text = chance.randbytes(MAX_MESSAGE // 2).hex()
            entry = live.run(talk, Intent(table.gm.member), text)
            assert text in reader.until(entry.number).regions["journal_page"]

        connections = list(live.server.server_state.connections)
        waiting = max(one.transport.get_write_buffer_size() for one in connections)

    assert sum(map(len, reader.frames)) > 10_000_000
    assert 0 < waiting < 500_000
