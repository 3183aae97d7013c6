"""A GM's evening on Windows, from an unpacked zip. Only `test --windows` collects this."""

import json
import os
import re
import signal
import socket
import struct
from io import BytesIO
from types import SimpleNamespace

import pytest
from openpyxl import Workbook

from tests.characters.heroes import photo
from tests.config.machines import complaint, eventually, free_port, is_listening
from tests.faults.clients import send
from tests.server import Listener
from tests.windows.wine import USER, Windows

INSTALLING = 900  # seconds
RESET_ON_CLOSE = (socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))


@pytest.fixture(scope="module")
def windows():
    with Windows() as windows:
        windows.set_up()
        yield windows


class Seat:
    """Someone who has followed a link that `play --demo` printed."""

    def __init__(self, server, label):
        reply = server.get(server.links[label])
        self.server, self.home = server, reply.headers["Location"]
        self.session = reply.cookies["sessionid"]

    def get(self, path):
        reply = self.server.get(self.home + path, headers={"Cookie": f"sessionid={self.session}"})
        return reply.raise_for_status()

    def post(self, path, fields=None, **files):
        url = self.server.url + self.home + path
        return send(url, self.session, fields, files=files or None).raise_for_status()

    def says(self, text):
        return int(self.post("talk/", {"text": text, "to": ""}).headers["Hearthside-Number"])

    def listens(self):
        cookies = {"sessionid": SimpleNamespace(value=self.session)}
        seat = SimpleNamespace(client=SimpleNamespace(cookies=cookies))
        return Listener(f"{self.server.url}{self.home}live/", ["journal"], seat=seat).until(0)

    def journal(self):
        screen = self.listens()
        screen.socket.close()
        return screen.regions["journal"]


def stop_with_ctrl_c(windows, server, data):
    cluster = data / "postgres" / "cluster"
    database_port = int((cluster / "postmaster.pid").read_bytes().splitlines()[3])
    assert is_listening(database_port)

    windows.press_ctrl_c()

    assert server.process.wait(60) == 0, server.output
    assert not is_listening(server.port)
    assert not is_listening(database_port)
    assert not (cluster / "postmaster.pid").exists()
    # Under Wine, accepting a connection that has been reset fails, and asyncio logs that.
    output = server.output
    assert output.count("Traceback") == output.count("[WinError 10057]"), output
    assert "PostgreSQL has stopped" not in output


def drop_connections(server, screen):
    """As phones do that leave the Wi-Fi: at once, in mid-request, and with a page open."""
    for sent in [b"", b"GET / HTTP/1.1\r\nHost: 127.0."] * 25:
        with socket.create_connection(("127.0.0.1", server.port)) as phone:
            phone.setsockopt(*RESET_ON_CLOSE)
            phone.sendall(sent)
    screen.socket.socket.setsockopt(*RESET_ON_CLOSE)
    screen.socket.close_socket()


def workbook(*rows):
    book, file = Workbook(), BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(file)
    return file.getvalue()


def test_an_evening_from_installing_to_restoring(windows):
    offline = {"PIP_NO_INDEX": "0", "PIP_FIND_LINKS": "", "PIP_RETRIES": "1"}
    failed = windows.run("play", PIP_INDEX_URL=f"http://127.0.0.1:{free_port()}/", **offline)
    assert failed.stderr.splitlines()[-1].startswith("Could not download the dependencies")

    server = windows.play("--demo", "--lan", patience=INSTALLING)
    assert "Installing the pinned dependencies: " in windows.shown
    assert "Successfully installed" not in windows.shown
    assert "Windows Firewall" in server.output
    assert rf"C:\users\{USER}\AppData\Local\hearthside" in server.output
    assert eventually(windows.browser_visits) == [server.url + server.links["GM"]]
    page = server.get("/", headers={"Accept-Language": "ru"}, follow_redirects=True)
    assert "Пароль" in page.text
    for kind, content_type in (("css", "text/css"), ("js", "javascript")):
        asset = server.get(re.search(rf'/static/[^"]+\.{kind}(?=")', page.text)[0])
        assert content_type in asset.headers["Content-Type"]

    gm = Seat(server, "GM")
    player = Seat(server, next(label for label in server.links if label.startswith("Player ")))
    screen = player.listens()
    assert "Волки у ворот" in screen.until(gm.says("Волки у ворот")).regions["journal"]

    drop_connections(server, screen)
    gm.says("Пока вас не было")
    screen = player.listens()
    assert "Пока вас не было" in screen.regions["journal"]
    assert "Снова вместе" in screen.until(gm.says("Снова вместе")).regions["journal"]

    sheet = re.search(r"/sheets/([\w-]+)/", gm.get("party/").text)[1]
    gm.post(f"sheets/{sheet}/portrait/set/", picture=("я.jpg", photo().read()))
    portrait = gm.get(f"sheets/{sheet}/portrait/").content
    book = ("звери.xlsx", workbook(["name", "hp", "ac"], ["Йети", 9, 12]))
    choices = {"worth_percent": 100, "duplicates": "skip"}
    assert "Йети" in gm.post("library/files/preview/", choices, file=book).text
    forecast = gm.post("bestiary/forecast/run/", {"sheets": sheet, "count-wolf": 1})
    assert "odds-to-win" in forecast.text

    windows.succeed("backup", "копия стола.zip")
    gm.says("После копии")
    gm.post(f"sheets/{sheet}/portrait/remove/")
    assert "already running" in complaint(windows.run("restore", "копия стола.zip"))
    assert eventually(lambda: list(windows.data.glob("backups/daily-*.zip")))
    stop_with_ctrl_c(windows, server, windows.data)

    server = windows.play("--demo", "--no-browser", port=server.port)
    assert "Installing" not in windows.shown
    assert "После копии" in Seat(server, "GM").journal()
    stop_with_ctrl_c(windows, server, windows.data)

    windows.succeed("restore", "копия стола.zip")
    server = windows.play("--demo", "--no-browser")
    gm = Seat(server, "GM")
    assert "Снова вместе" in gm.journal()
    assert "После копии" not in gm.journal()
    assert gm.get(f"sheets/{sheet}/portrait/").content == portrait
    stop_with_ctrl_c(windows, server, windows.data)
    assert len(windows.browser_visits()) == 1


def test_a_forecast_reads_files_with_russian_names(windows):
    for name, line in (("медведь", "Медведь,20,12,Лапа,1к6"), ("волк", "Волк,8,12,Зубы,1-3")):
        (windows.clone / f"{name}.csv").write_text(f"name,hp,ac,attack,damage\n{line}\n")

    odds = json.loads(windows.succeed("forecast", "медведь.csv", "волк.csv", "--seed=3", "--json"))

    assert odds["a_wins"] > 0.9


def test_a_busy_port_gets_its_sentence(windows):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        result = windows.run("play", "--port", port)

    assert result.stderr.splitlines()[-1].startswith(f"Port {port} is taken.")


def test_the_database_of_a_killed_server_is_taken_over(windows):
    own = {"HEARTHSIDE_DATA": rf"C:\users\{USER}\сбой"}
    lock = windows.home / "сбой" / "postgres" / "cluster" / "postmaster.pid"
    server = windows.play("--no-browser", patience=INSTALLING, **own)
    before = lock.read_bytes()
    os.killpg(server.process.pid, signal.SIGKILL)
    eventually(lambda: not is_listening(server.port))

    server = windows.play("--no-browser", port=server.port, **own)

    assert lock.read_bytes() == before
    assert server.get("/health/").text == "ok\n"
    stop_with_ctrl_c(windows, server, windows.home / "сбой")


def test_a_russian_name_works_on_an_english_windows(windows):
    """Its code page has no Cyrillic, so PostgreSQL cannot be given the folder's own name."""
    english = {"LANG": "en_US.UTF-8", "HEARTHSIDE_DATA": rf"C:\users\{USER}\стол"}

    server = windows.play("--no-browser", patience=INSTALLING, **english)

    assert server.get("/health/").text == "ok\n"
    stop_with_ctrl_c(windows, server, windows.home / "стол")


def test_the_test_command_collects_every_test_and_runs_those_of_one_fight(windows):
    result = windows.run("test", "-q", "-k", "test_start_and_end")

    assert result.returncode == 0, result.stdout + result.stderr
    assert " passed" in result.stdout
