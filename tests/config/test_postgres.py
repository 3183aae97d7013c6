"""The embedded PostgreSQL in the places and states that break a naive one."""

import os
import shutil

import psycopg
import pytest

from config.errors import HostingError
from config.folders import is_root
from config.postgres.embedded import EmbeddedDatabase
from config.postgres.owner import home_in


@pytest.fixture
def database(machine):
    database = EmbeddedDatabase(machine.data, durable=False)
    yield database
    database.leave()


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr("config.postgres.cluster._RETRY_SECONDS", 0)


def answer(address, query):
    with psycopg.connect(address.url()) as connection:
        return connection.execute(query).fetchone()[0]


def test_the_last_user_to_leave_stops_it(machine, database):
    other = EmbeddedDatabase(machine.data)
    assert database.start() == other.start()

    database.leave()
    assert answer(other.address(), "SELECT 'Меч'") == "Меч"

    other.leave()
    assert not machine.cluster.process()


def test_it_starts_again_straight_after_kill_9(database):
    with psycopg.connect(database.start().url()) as connection:
        connection.execute("CREATE TABLE kept AS SELECT 7")

    killed = database.cluster.process()
    killed.kill()
    while database.cluster.process():
        os.sched_yield()

    assert answer(database.start(), "TABLE kept") == 7
    assert database.cluster.process() != killed


@pytest.mark.parametrize("left", [b"", bytes(90)], ids=["empty", "zeros"])
@pytest.mark.parametrize("lock", ["cluster/postmaster.pid", "run/.s.PGSQL.5432.lock"])
def test_it_starts_after_a_power_cut_has_blanked_a_lock_file(database, lock, left):
    with psycopg.connect(database.start().url()) as connection:
        connection.execute("CREATE TABLE kept AS SELECT 7")
    database.cluster.stop()
    leave_behind(database, lock, left)

    assert answer(database.start(), "TABLE kept") == 7


def test_a_blank_lock_file_stays_while_a_server_runs(database, impatient):
    database.start()
    server, lock = database.cluster.process(), database.cluster.folder / "postmaster.pid"
    server.suspend()  # or it would notice the file, and stop
    written = lock.read_bytes()
    lock.write_bytes(b"")
    try:
        with pytest.raises(HostingError, match=f"still running.*{server.pid}"):
            database.start()
        assert lock.read_bytes() == b""
    finally:
        lock.write_bytes(written)
        server.resume()


def test_a_failed_start_quotes_no_earlier_complaint(database, impatient):
    database.start()
    database.cluster.stop()
    with database.cluster.log.open("a") as log:
        log.write("FATAL:  last month's trouble\n")
    (database.cluster.folder / "PG_VERSION").rename(database.cluster.folder / "aside")

    with pytest.raises(HostingError, match="not a database cluster") as failure:
        database.start()

    assert "last month" not in str(failure.value)


def leave_behind(database, name, content):
    file, owner = database.cluster.home / name, database.cluster.folder.stat()
    file.write_bytes(content)
    os.chown(file, owner.st_uid, owner.st_gid)


@pytest.mark.parametrize("name", ["long-" * 20, "Мира's games, 2"])
def test_a_folder_that_suits_no_socket_falls_back_to_loopback_with_a_password(machine, name):
    database = EmbeddedDatabase(machine.folder / name, durable=False)
    address = database.start()

    assert address.host == "127.0.0.1"
    assert answer(address, "SHOW listen_addresses") == "127.0.0.1"
    with pytest.raises(psycopg.OperationalError, match="password authentication failed"):
        psycopg.connect(address.url(), password="wrong")

    database.cluster.stop()
    assert database.start() == address
    database.leave()


def test_a_cluster_is_never_started_by_another_version(machine, database):
    database.start()
    database.leave()
    (database.cluster.folder / "PG_VERSION").write_text("99\n")

    with pytest.raises(HostingError, match=r"made by PostgreSQL 99.*no daily backup"):
        EmbeddedDatabase(machine.data).start()


@pytest.mark.skipif(not is_root(), reason="only root hands the database to another user")
def test_as_root_a_private_home_stays_private(machine):
    home = machine.folder / "home"
    home.mkdir(mode=0o700)
    database = EmbeddedDatabase(home / "data", durable=False)
    database.start()

    assert database.cluster.process().uids().real != 0
    assert home.stat().st_mode & 0o777 == 0o700
    database.leave()

    shutil.copytree(home / "data", home / "copy", symlinks=True)
    with pytest.raises(HostingError, match="belongs to"):
        home_in(home / "copy")

    shutil.rmtree(home / "copy")
    (home / "data").rename(home / "moved")
    assert home_in(home / "moved") == database.cluster.home
