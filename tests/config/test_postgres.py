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

    with pytest.raises(HostingError, match="PostgreSQL 99 is needed"):
        machine.cluster.start()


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
