"""A pytest plugin that gives each run a throw-away data folder and PostgreSQL cluster.

The cluster is the product's own embedded one, so it starts only when a test connects. Workers of
xdist, and servers that tests start with these settings, inherit the folder and share the cluster.
"""

import atexit
import os
import shutil
import tempfile
from pathlib import Path

import pytest

from config.postgres.cluster import Cluster

_MARK = "HEARTHSIDE_TEST_RUN"
_OF_THE_REAL_SERVER = (
    "DATABASE_URL",
    "REDIS_URL",
    "HEARTHSIDE_URL",
    "HEARTHSIDE_LAN",
    "HEARTHSIDE_SECRET_KEY",
    "HEARTHSIDE_DEBUG",
)


def leave_real_data_alone():
    if _MARK in os.environ:
        return
    for name in _OF_THE_REAL_SERVER:
        os.environ.pop(name, None)
    folder = reachable_folder()
    os.environ[_MARK] = os.environ["HEARTHSIDE_DATA"] = str(folder)
    atexit.register(discard, folder)


def reachable_folder():
    """A temporary folder that PostgreSQL's user can enter when the tests run as root."""
    folder = Path(tempfile.mkdtemp(prefix="hearthside-")).resolve()
    folder.chmod(0o711)
    return folder


def discard(folder):
    """Stops any cluster under the folder, and deletes it all."""
    for home in [path.resolve() for path in folder.rglob("postgres") if path.is_dir()]:
        Cluster(home).stop()
        shutil.rmtree(home, ignore_errors=True)
    shutil.rmtree(folder, ignore_errors=True)


@pytest.fixture(scope="session")
def database_url(django_db_setup):
    """The test database as a `DATABASE_URL`, for a server in another process."""
    from django.db import connection

    from config.postgres.embedded import embedded_database

    return embedded_database().address().url(connection.settings_dict["NAME"])
