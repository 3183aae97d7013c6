"""The cast, the live server and the browser, for every test."""

import gc
import logging

import pytest
from django.utils import translation

from tests.cast import Table
from tests.server import Listener, LiveServer

pytest.register_assert_rewrite("tests.browser.screens")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """Tests that commit go after those that roll back, and those with Playwright's loop last."""
    items.sort(key=lambda item: ("chromium" in item.fixturenames, "live" in item.fixturenames))


def pytest_collection_finish():
    """As in the server: what is loaded by now lasts, so no collection need look at it."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def _in_english():
    with translation.override("en"):
        yield


@pytest.fixture
def table(request, db, monkeypatch, settings):
    table = Table()
    table.hosts = lambda **options: [setattr(settings, *option) for option in options.items()]
    monkeypatch.setattr("campaigns.core.act.RandomRoller", table.roller)
    if "live" in request.fixturenames:
        table.run = request.getfixturevalue("live").run
    return table


@pytest.fixture(scope="session")
def _server(django_db_setup):
    server = LiveServer()
    yield server
    server.stop()


@pytest.fixture
def live(transactional_db, _server, caplog):
    """The server. An error in its log fails the test."""
    yield _server
    _server.settle()
    errors = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
    assert not errors, "\n".join(map(logging.Formatter().format, errors))


@pytest.fixture
def listen(live, table):
    """`listen(seat, "journal", ...)` opens a socket, and reads the present state."""
    opened = []

    def listen(seat, *regions, url=None, wait=True, **options):
        url = live.url + (url or table.url("poll"))
        opened.append(Listener(url, regions, seat=seat, **options))
        return opened[-1].until(0) if wait else opened[-1]

    yield listen
    for listener in opened:
        listener.socket.close()


@pytest.fixture
def post(live, table, settings, monkeypatch):
    """The bot and its courier, with stand-ins for Telegram and Discord."""
    from tests.notices.post import Post

    post = Post(table, settings, monkeypatch)
    yield post
    post.close()


@pytest.fixture(scope="session")
def chromium():
    from tests.browser.screens import running_chromium

    yield from running_chromium()


@pytest.fixture
def browse(chromium, live, table):
    from tests.browser.screens import Screens

    screens = Screens(chromium, live, table)
    yield screens
    screens.close()
