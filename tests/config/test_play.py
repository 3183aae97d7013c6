"""`play`, from the first run to Ctrl-C."""

import re
import signal

import psutil
import pytest

from tests.config.machines import Machine, complaint, is_listening

HOST_LINK = "Make the host's account (this link works once)"


@pytest.fixture(scope="module")
def running():
    with Machine() as machine:
        yield machine, machine.play("--demo")


def listening_on(process):
    connections = psutil.Process(process.pid).net_connections()
    return {each.laddr.ip for each in connections if each.status == psutil.CONN_LISTEN}


def test_the_first_run_prints_links_that_open(running):
    _, server = running

    assert {HOST_LINK, "GM"} < server.links.keys()
    assert any(label.startswith("Player ") for label in server.links)
    for path in server.links.values():
        assert server.get(path).status_code in (200, 302)


def test_only_this_machine_can_connect(running):
    machine, server = running

    assert listening_on(server.process) == {"127.0.0.1"}
    assert listening_on(machine.cluster.process()) == set()
    assert server.get("/", headers={"Host": "elsewhere.example"}).status_code == 400


def test_debug_is_off_and_static_files_come_gzipped_for_keeps(running):
    _, server = running
    missing = server.get("/no-such-page/")
    style = server.get(re.search(r"/static/[^\"]+\.css", missing.text)[0])

    assert missing.status_code == 404
    assert "URLconf" not in missing.text
    assert style.headers["Content-Encoding"] == "gzip"
    assert "immutable" in style.headers["Cache-Control"]


def test_the_health_endpoint_answers_any_monitor(running):
    _, server = running

    assert server.get("/health/", headers={"Host": "monitor.example"}).text == "ok\n"


def test_a_second_server_or_a_restore_on_the_same_data_is_refused(running):
    machine, server = running

    for command in (("play", "--port", 0), ("restore", "backup.zip")):
        assert "already running on the data" in complaint(machine.run(*command))
    assert server.get("/health/").status_code == 200


def test_another_command_shares_the_database_and_leaves_it_running(running):
    machine, server = running
    before = machine.cluster.process()

    link = machine.succeed("sign_in_link", "sample gm").strip()

    assert link.startswith(f"{server.url}/enter/")
    assert "Nobody here is called" in complaint(machine.run("sign_in_link", "Nobody"))
    assert machine.cluster.process() == before


def test_no_other_user_can_read_the_secrets(running):
    machine, _ = running

    for name in ("secret-key", "postgres/password", "postgres/cluster", "postgres/run"):
        assert (machine.data / name).stat().st_mode & 0o077 == 0


def test_every_way_of_stopping_stops_the_database_and_keeps_the_data(machine):
    keys, gm_links = set(), []
    for how in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        server = machine.play("--demo", "--lan")
        for link in gm_links:
            assert server.get(link).status_code == 404
        gm_links.append(server.links["GM"])
        server.get(server.links["GM"])
        keys.add((machine.data / "secret-key").read_text())

        assert listening_on(server.process) == {"0.0.0.0"}
        assert server.get("/", headers={"Host": "laptop.local"}).status_code < 400
        assert "█" in server.output
        assert "127.0.0.1" not in server.output

        assert server.stop(how) == 0
        assert "Traceback" not in server.output
        assert not machine.cluster.process()
        assert not is_listening(server.port)

    assert len(keys) == 1
    with machine.connect() as database:
        assert database.execute("SELECT count(*) FROM campaigns_campaign").fetchone() == (1,)
