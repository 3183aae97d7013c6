"""`kill -9` in mid-play, and a database that goes away."""

import re
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from random import Random
from threading import Event
from time import sleep

import httpx
import pytest

from campaigns.rules.names import new_key
from tests.browser.screens import expect
from tests.config.machines import Machine, eventually
from tests.faults.clients import send

KILLS = 20
PURSES = "SELECT key, xp FROM characters_sheet WHERE status = 'active' ORDER BY id"


def sit_down(server):
    reply = server.get(server.links["GM"])
    return reply.cookies["sessionid"], reply.headers["Location"]


@pytest.mark.parametrize("victim", ["server", "postgresql"])
def test_every_acknowledged_action_is_there_once_and_whole(chromium, machine, victim):
    server, chance, stop = machine.play("--demo"), Random(1), Event()
    session, home = sit_down(server)
    with machine.connect() as database:
        before = dict(database.execute(PURSES))
    page = chromium.new_page()
    page.context.add_cookies([{"name": "sessionid", "value": session, "url": server.url}])
    page.goto(server.url + home)
    page.evaluate("window.neverReloaded = true")
    acknowledged = []

    def award(key):
        """1 XP to each of four characters, sent again until it is answered, as a person would."""
        with suppress(httpx.TransportError):
            fields = {"sheets": list(before), "amount": 1, "reason": key}
            return send(f"{server.url}{home}party/give/xp/do/", session, fields, key).is_success

    def is_healthy():
        return server.get("/health/").is_success

    def play():
        while not stop.wait(0.1):
            key = new_key()
            eventually(lambda key=key: award(key))
            acknowledged.append(key)

    with ThreadPoolExecutor(1) as pool:
        playing = pool.submit(play)
        try:
            for _ in range(KILLS):
                so_far = len(acknowledged)
                eventually(lambda so_far=so_far: len(acknowledged) > so_far or playing.done())
                sleep(chance.uniform(0.08, 0.16))  # to fall at any point of an action
                if victim == "server":
                    server.stop(signal.SIGKILL)
                    server = machine.play(port=server.port)
                else:
                    machine.cluster.process().kill()
                    eventually(is_healthy)
        finally:
            stop.set()
        playing.result()

    with machine.connect() as database:
        gained = {xp - before[key] for key, xp in database.execute(PURSES)}
        stored = database.execute(
            "SELECT repeat_key FROM campaigns_entry WHERE repeat_key = ANY(%s) ORDER BY number",
            [acknowledged],
        )
        assert [key for (key,) in stored] == acknowledged
    assert gained == {len(acknowledged)}
    expect(page.locator(".entries")).to_contain_text(acknowledged[-1])
    expect(page.locator("#connection")).to_have_attribute("data-state", "live")
    assert page.evaluate("window.neverReloaded")
    page.context.close()


def test_while_the_database_is_down_a_plain_page_says_so_and_then_play_goes_on(machine):
    with Machine() as elsewhere:
        (elsewhere.data / "postgres").mkdir(parents=True)
        server = machine.play("--demo", DATABASE_URL=elsewhere.cluster.start().url())
        session, home = sit_down(server)

        def opened():
            return server.get(home, headers={"Cookie": f"sessionid={session}"})

        elsewhere.cluster.stop()
        down = opened()
        assert (down.status_code, server.get("/health/").status_code) == (503, 503)
        assert re.search("database", down.text, re.IGNORECASE)

        elsewhere.cluster.start()
        assert "Ravenford" in eventually(lambda: (page := opened()).is_success and page.text)
        assert "Traceback" not in server.output
