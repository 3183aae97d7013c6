"""Shares the embedded cluster between processes: the first starts it and the last stops it."""

import atexit
import os
import threading
from datetime import date, datetime
from functools import cache
from pathlib import Path

from django.conf import settings
from filelock import FileLock, Timeout

from config.backups.occasions import Occasion, backups_in
from config.errors import HostingError
from config.folders import make_data_folder
from config.postgres.cluster import Address, Cluster, VersionGone
from config.postgres.owner import home_in
from config.postgres.programs import find_programs
from config.systems import as_typed


class EmbeddedDatabase:
    """This process's use of a data folder's cluster.

    Each user holds a lock on a file of its own, which the system frees even after `kill -9`.
    """

    def __init__(self, data_folder: Path, *, durable: bool = True) -> None:
        make_data_folder(data_folder)
        self._data_folder = data_folder
        self._turn = FileLock(data_folder / "postgres.lock", mode=0o600)
        with self._turn:
            self.cluster = Cluster(home_in(data_folder), durable=durable)
        self._users = self.cluster.home / "users"
        self._users.mkdir(mode=0o700, exist_ok=True)
        self._use = FileLock(self._users / f"{os.getpid()}-{id(self)}", thread_local=False)
        self._address: Address | None = None

    def address(self) -> Address:
        return self._address or self.start()

    def start(self) -> Address:
        with self._turn:
            if not self._use.is_locked:
                self._use.acquire()
                atexit.register(self.leave)
            try:
                self._address = self.cluster.start()
            except VersionGone as gone:
                raise HostingError(f"{gone} {_way_back(self._data_folder)}") from None
            return self._address

    def leave(self) -> None:
        atexit.unregister(self.leave)
        if not self._use.is_locked or not self._users.exists():
            return
        with self._turn:
            self._use.release()
            self._address = None
            users = [file for file in self._users.iterdir() if _is_held(file)]
            if not users:
                self.cluster.stop()


def _way_back(data_folder: Path) -> str:
    """A backup suits any version. The old cluster is kept, since it holds the latest play."""
    home = data_folder / "postgres"
    first = "" if find_programs() else "install this package's `postgres` extra, "
    steps = f"{first}rename {home} to {home}-{date.today()} and run"
    if not (backups := backups_in(data_folder, Occasion.DAY)):
        return f"There is no daily backup here. If you have another, {steps} `restore FILE`."
    made = datetime.fromtimestamp(backups[-1].stat().st_mtime)
    return (
        f"Or go back to the latest daily backup, which lacks all play after {made:%Y-%m-%d %H:%M}: "
        f"{steps} `restore {as_typed(backups[-1])}`."
    )


def _is_held(file: Path) -> bool:
    try:
        with FileLock(file, blocking=False):
            pass
    except Timeout:
        return True
    file.unlink(missing_ok=True)
    return False


def is_embedded() -> bool:
    return bool(settings.DATABASES["default"]["EMBEDDED"])


_one_at_a_time = threading.Lock()


def embedded_database() -> EmbeddedDatabase:
    with _one_at_a_time:
        return _embedded_database()


@cache
def _embedded_database() -> EmbeddedDatabase:
    return EmbeddedDatabase(settings.DATA_FOLDER, durable=settings.EMBEDDED_DATABASE_IS_DURABLE)
