"""One private PostgreSQL cluster: making, starting, finding and stopping it."""

import locale
import os
import shutil
import socket
import time
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from urllib.parse import urlencode

import psutil
import psycopg

from config import systems
from config.errors import HostingError
from config.folders import kept_secret
from config.postgres.locks import PROGRAMS, names_no_process, processes_in, was_started_on
from config.postgres.owner import Owner, owner_of
from config.postgres.programs import OLDEST_VERSION, Programs, find_programs, version_of

USER = DATABASE = "hearthside"
# A socket's whole path must fit in 104 bytes on macOS, and its own name takes 15.
_LONGEST_SOCKET_FOLDER = 88
_START_SECONDS = 60
_RETRY_SECONDS = 15
_LEAST_SPACE = 2**20


@dataclass(frozen=True, slots=True)
class Address:
    host: str
    port: int
    password: str

    def parameters(self) -> dict[str, str | int]:
        return {"host": self.host, "port": self.port, "user": USER, "password": self.password}

    def url(self, database: str = DATABASE) -> str:
        return f"postgresql:///{database}?{urlencode(self.parameters()).replace('+', '%20')}"


class VersionGone(HostingError):
    """Only the major version that made a cluster can open it."""

    def __init__(self, version: int) -> None:
        super().__init__(
            f"The database was made by PostgreSQL {version}, which is no longer on this machine. "
            f"Install PostgreSQL {version} again, and nothing is lost."
        )


class Cluster:
    def __init__(self, home: Path, *, durable: bool = True) -> None:
        self.home = home
        self.durable = durable
        self.folder = home / "cluster"
        self.log = home / "run" / "postgres.log"
        self._lock = self.folder / "postmaster.pid"
        self._old_log = 0  # bytes that were there before the present attempt

    def process(self) -> psutil.Process | None:
        """The running server. After a crash its recorded number may be another program's."""
        try:
            process = psutil.Process(int(self._lock_lines()[0]))
            if process.name().startswith(PROGRAMS) and was_started_on(process, self.folder):
                return process
        except (IndexError, ValueError, psutil.Error):
            pass
        return None

    def start(self) -> Address:
        """Makes the cluster if need be, then starts it or adopts the one that is running."""
        if not self.folder.exists():
            self._make()
        # After `kill -9` the old server's children hold on for a moment. Only PostgreSQL can tell
        # when they are gone, so a lock that names a process is left alone and it is asked again.
        deadline = time.monotonic() + _RETRY_SECONDS
        self._pass_over_log()
        while not self.process() and (failure := self._try_to_start()):
            if time.monotonic() > deadline:
                raise HostingError(f"PostgreSQL did not start: {failure}")
            time.sleep(0.25)
        return self._wait_until_ready()

    def stop(self) -> None:
        if self.process() and (failure := self._control("stop", "--mode", "fast")):
            raise HostingError(f"PostgreSQL did not stop: {failure}")

    def _try_to_start(self) -> str | None:
        """Returns the cause of a failure."""
        self._reap()
        locks = (self._lock, *self.log.parent.glob(".s.PGSQL.*.lock"))
        if blank := [lock for lock in locks if names_no_process(lock)]:
            if running := processes_in(self.folder):
                return (
                    f"{blank[0]} is blank, but a server is still running on this data "
                    f"(process {', '.join(map(str, running))}). Stop it first."
                )
            for lock in blank:
                lock.unlink()
        self._configure()
        failure = self._control("start", "--log", self._spelled(self.log))
        if failure and "already exists" in failure and not processes_in(self.folder):
            return f"{failure} No server is running on this data, so delete that lock file."
        return failure

    @cached_property
    def _owner(self) -> Owner:
        return owner_of(self.folder)

    @cached_property
    def _programs(self) -> Programs:
        version = version_of(self.folder)
        programs = find_programs(version)
        if not programs and version:
            raise VersionGone(version)
        if not programs:
            raise HostingError(
                f"PostgreSQL {OLDEST_VERSION} or newer is needed for {self.home}, and was not "
                "found. Install it, or this package's `postgres` extra, or set DATABASE_URL."
            )
        if programs.from_wheel and not (
            systems.postgres_can_run_from(programs.folder)
            and self._owner.can_reach(programs.folder / "postgres")
        ):
            return programs.copied_to(systems.place_for_programs(self.home))
        return programs

    def _make(self) -> None:
        """Works in a draft, so that an interrupted first run leaves no half-made cluster."""
        initdb = self._programs.folder / "initdb"
        draft = self._private_folder("run") / "draft"
        shutil.rmtree(draft, ignore_errors=True)
        password = draft.with_name("password")
        password.write_text(kept_secret(self.home / "password"))
        self._owner.take(password)
        made = self._owner.run(
            initdb,
            *("--pgdata", self._spelled(draft), "--pwfile", self._spelled(password)),
            *("--username", USER),
            # The C locale sorts alike on every system, so no upgrade of one can spoil an index.
            *("--encoding=UTF8", "--locale=C", "--auth-host=scram-sha-256", "--auth-local=trust"),
            *(["--data-checksums"] if self.durable else ["--no-sync"]),
        )
        password.unlink()
        if made.returncode:
            raise HostingError(f"PostgreSQL could not make its files: {_cause_in(made.stdout)}")
        with (draft / "postgresql.conf").open("a") as configuration:
            configuration.write("\ninclude 'hearthside.conf'\n")
        draft.rename(self.folder)

    def _reap(self) -> None:
        """A container's first process inherits a killed server, which looks alive until reaped."""
        if os.getpid() == 1:
            with suppress(IndexError, ValueError, ChildProcessError):
                os.waitpid(int(self._lock_lines()[0]), os.WNOHANG)

    def _configure(self) -> None:
        sockets = str(self._private_folder("run"))
        by_socket = (
            systems.HAS_UNIX_SOCKETS
            and len(os.fsencode(sockets)) <= _LONGEST_SOCKET_FOLDER
            and not set(sockets) & set(",'\"\\")
        )
        options = {
            "unix_socket_directories": sockets if by_socket else "",
            "listen_addresses": "" if by_socket else "127.0.0.1",
            "port": 5432 if by_socket else self._free_port(),
            "max_connections": 200,
            "jit": "off",
            "log_checkpoints": "off",
            # A failed statement may hold a token.
            "log_min_error_statement": "panic",
            "log_error_verbosity": "terse",
            "fsync": "on" if self.durable else "off",
        }
        file = self.folder / "hearthside.conf"
        lines = [f"{name} = '{value}'\n" for name, value in options.items()]
        file.unlink(missing_ok=True)
        file.write_text("# Written at every start.\n" + "".join(lines), encoding="utf-8")
        self._owner.take(file)

    def _free_port(self) -> int:
        """The port of the last start if it is free, since a running server still dials it."""
        record = self.home / "port"
        with socket.socket() as probe:
            systems.allow_rebinding(probe)
            try:
                probe.bind(("127.0.0.1", int(record.read_text())))
            except (OSError, ValueError):
                probe.bind(("127.0.0.1", 0))
            port: int = probe.getsockname()[1]
        record.write_text(str(port))
        return port

    def _wait_until_ready(self) -> Address:
        deadline = time.monotonic() + _START_SECONDS
        while True:
            try:
                port, sockets = self._lock_lines()[3:5]
                password = kept_secret(self.home / "password")
                address = Address(sockets or "127.0.0.1", int(port), password)
                _make_database(address)
            except (ValueError, psycopg.OperationalError) as error:
                if time.monotonic() > deadline or not self.process():
                    raise HostingError(
                        f"PostgreSQL does not answer: {self._complaint()}"
                    ) from error
                time.sleep(0.1)
            else:
                return address

    def _control(self, *arguments: str | Path) -> str | None:
        """Returns the cause of a failure."""
        pg_ctl = self._programs.folder / "pg_ctl"
        waiting = ("--wait", f"--timeout={_START_SECONDS}")
        self._pass_over_log()
        done = self._owner.run(pg_ctl, "--pgdata", self._spelled(self.folder), *waiting, *arguments)
        return self._complaint(done.stdout) if done.returncode else None

    def _spelled(self, path: Path) -> Path:
        return systems.spelled_for_postgres(self.home) / path.relative_to(self.home)

    def _private_folder(self, name: str) -> Path:
        folder = self.home / name
        folder.mkdir(mode=systems.DATABASE_FOLDER_MODE, exist_ok=True)
        self._owner.take(folder)
        return folder

    def _lock_lines(self) -> list[str]:
        try:
            # On Windows the folder's name in it is not UTF-8.
            return self._lock.read_text(encoding="utf-8", errors="replace").splitlines()
        except FileNotFoundError:
            return []

    def _pass_over_log(self) -> None:
        self._old_log = self.log.stat().st_size if self.log.exists() else 0

    def _complaint(self, printed: str = "") -> str:
        """What the server has logged during this attempt, or else what `pg_ctl` has printed."""
        if shutil.disk_usage(self.home).free < _LEAST_SPACE:  # It may have had no room to say so.
            return f"the disk is full under {self.home}. Free some space, and try again."
        with suppress(FileNotFoundError), self.log.open("rb") as log:
            log.seek(self._old_log)
            if logged := log.read().decode(locale.getpreferredencoding(), "replace").strip():
                return f"{_cause_in(logged)} (see {self.log})."
        return " ".join(printed.split()) or "it gave no reason."


def _make_database(address: Address) -> None:
    with psycopg.connect(address.url("postgres"), autocommit=True, connect_timeout=5) as server:
        if not server.execute("SELECT FROM pg_database WHERE datname = %s", [DATABASE]).rowcount:
            server.execute(f"CREATE DATABASE {DATABASE}")


def _cause_in(output: str) -> str:
    lines = output.strip().splitlines()[-20:] or ["it gave no reason"]
    grave = [line for line in lines if any(word in line for word in ("FATAL", "PANIC", "error:"))]
    return (grave or lines)[-1].strip()
