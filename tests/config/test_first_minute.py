"""What a host meets before the first page: a failed installation, a firewall, the browser."""

import shlex
import time

import pytest

from tests.config.machines import Machine, bare_python_in, clone_into, eventually, free_port
from tests.config.terminals import Terminal


@pytest.fixture(scope="module")
def newcomer(tmp_path_factory):
    """A clone and a Python with nothing installed, whose pip knows of no packages anywhere."""
    folder = tmp_path_factory.mktemp("newcomer")
    command = (str(bare_python_in(folder)), str(clone_into(folder / "clone") / "manage.py"))
    with Machine(command, PIP_CONFIG_FILE="/dev/null", PIP_FIND_LINKS="") as machine:
        yield machine


def test_no_network_gets_the_whole_output_and_then_the_way_out(newcomer):
    nowhere = f"http://127.0.0.1:{free_port()}/"

    result = newcomer.run("play", PIP_INDEX_URL=nowhere, PIP_RETRIES="1", no_proxy="*")

    *output, last = result.stderr.splitlines()
    assert result.returncode == 1
    assert any(line.startswith("ERROR: ") for line in output)
    assert last.startswith("Could not download the dependencies. Connect to the internet")


def test_a_missing_wheel_is_named_with_the_python_to_get_and_nothing_is_compiled(newcomer):
    (newcomer.folder / "channels-4.3.2.tar.gz").write_bytes(b"source code")

    result = newcomer.run("play", PIP_NO_INDEX="1", PIP_FIND_LINKS=str(newcomer.folder))

    last = result.stderr.splitlines()[-1]
    assert result.returncode == 1
    assert last.startswith("There is no ready-made channels for Python 3.")
    assert "Install 64-bit Python" in last


class Desktop(Terminal):
    """Its browser notes each address that it is given."""

    def __init__(self):
        super().__init__(DISPLAY=":0", SSH_CONNECTION="")
        self._visits, browser = self.folder / "visits", self.folder / "browser"
        self._visits.touch()
        browser.write_text(f'#!/bin/sh\necho "$1" >> {shlex.quote(str(self._visits))}\n')
        browser.chmod(0o755)
        self.environment["BROWSER"] = str(browser)

    def visits(self):
        return self._visits.read_text().split()

    def forget_visits(self):
        self._visits.write_text("")


@pytest.fixture(scope="module")
def _desktop():
    with Desktop() as desktop:
        yield desktop


@pytest.fixture
def desktop(_desktop):
    _desktop.forget_visits()
    yield _desktop
    _desktop.end_processes()


def test_the_browser_opens_at_the_link_that_makes_the_host(desktop):
    server = desktop.play()

    (link,) = server.links.values()
    assert eventually(desktop.visits) == [server.url + link]
    assert "firewall" not in server.output
    desktop.press_ctrl_c()
    assert server.process.wait(60) == 0


def test_on_a_network_the_browser_opens_on_loopback_and_the_firewall_gets_a_sentence(desktop):
    firewall = desktop.folder / "firewall-cmd"
    firewall.touch(mode=0o755)

    server = desktop.play("--demo", "--lan", PATH=f"{desktop.folder}:{desktop.environment['PATH']}")

    assert eventually(desktop.visits) == [server.url + server.links["GM"]]
    assert f"run `sudo firewall-cmd --add-port={server.port}/tcp`" in server.output


@pytest.mark.parametrize("case", ["--no-browser", "piped", "over ssh", "no screen"])
def test_the_browser_stays_shut(desktop, monkeypatch, case):
    if case == "piped":
        monkeypatch.setattr(Desktop, "spawn", Machine.spawn)
    flags = [case] if case.startswith("--") else []
    environment = {
        "over ssh": {"SSH_CONNECTION": "127.0.0.1 50000 127.0.0.1 22"},
        "no screen": {"DISPLAY": "", "WAYLAND_DISPLAY": ""},
    }

    server = desktop.play(*flags, **environment.get(case, {}))

    assert server.get("/health/").is_success
    time.sleep(1)  # It would have been started before that answer.
    assert desktop.visits() == []
