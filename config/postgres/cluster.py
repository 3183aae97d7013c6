"""One private PostgreSQL cluster: making, starting, finding and stopping it."""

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

from config.errors import HostingError
from config.folders import kept_secret
from config.postgres.owner import Owner, owner_of
from config.postgres.programs import OLDEST_VERSION, Programs, find_programs, version_of

USER = DATABASE = "hearthside"
# A socket's whole path must fit in 104 bytes on macOS, and its own name takes 15.
_LONGEST_SOCKET_FOLDER = 88
_START_SECONDS = 60
_RETRY_SECONDS = 15


@dataclass(frozen=True, slots=True)
class Address:
    host: str
    port: int
    password: str

    def parameters(self) -> dict[str, str | int]:
        return {"host": self.host, "port": self.port, "user": USER, "password": self.password}

    def url(self, database: str = DATABASE) -> str:
        return f"postgresql:///{database}?{urlencode(self.parameters()).replace('+', '%20')}"


class Cluster:
    def __init__(self, home: Path, *, durable: bool = True) -> None:
        self.home = home
        self.durable = durable
        self.folder = home / "cluster"
        self.log = home / "run" / "postgres.log"

    def process(self) -> psutil.Process | None:
        """The running server. After a crash its recorded number may be another program's."""
        try:
            process = psutil.Process(int(self._lock_lines()[0]))
            if process.name().startswith(("postgres", "postmaster")) and self._is_ours(process):
                return process
        except (IndexError, ValueError, psutil.Error):
            pass
        return None

    def start(self) -> Address:
        """Makes the cluster if need be, then starts it or adopts the one that is running."""
        if not self.folder.exists():
            self._make()
        # After `kill -9` the old server's children hold on for a moment. Only PostgreSQL can tell
        # when they are gone, so its lock file is left alone and it is asked again.
        deadline = time.monotonic() + _RETRY_SECONDS
        while not self.process():
            self._reap()
            self._configure()
            if self._control("start", "--log", self.log):
                break
            if time.monotonic() > deadline:
                raise HostingError(f"PostgreSQL did not start: {self._complaint()}")
            time.sleep(0.25)
        return self._wait_until_ready()

    def stop(self) -> None:
        if self.process() and not self._control("stop", "--mode", "fast"):
            raise HostingError(f"PostgreSQL did not stop: {self._complaint()}")

    @cached_property
    def _owner(self) -> Owner:
        return owner_of(self.folder)

    @cached_property
    def _programs(self) -> Programs:
        version = version_of(self.folder)
        programs = find_programs(version)
        if not programs:
            needed = version or f"{OLDEST_VERSION} or newer"
            raise HostingError(
                f"PostgreSQL {needed} is needed for {self.home}, and was not found. Install it, "
                "or this package's `postgres` extra, or set DATABASE_URL."
            )
        if programs.from_wheel and not self._owner.can_reach(programs.folder / "postgres"):
            return programs.copied_to(self.home / "programs")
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
            *("--pgdata", draft, "--username", USER, "--pwfile", password),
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
            os.name == "posix"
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
            if os.name == "posix":
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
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

    def _control(self, *arguments: str | Path) -> bool:
        pg_ctl = self._programs.folder / "pg_ctl"
        waiting = ("--wait", f"--timeout={_START_SECONDS}")
        return not self._owner.run(pg_ctl, "--pgdata", self.folder, *waiting, *arguments).returncode

    def _private_folder(self, name: str) -> Path:
        folder = self.home / name
        folder.mkdir(mode=0o700, exist_ok=True)
        self._owner.take(folder)
        return folder

    def _is_ours(self, process: psutil.Process) -> bool:
        return any(Path(argument) == self.folder for argument in process.cmdline())

    def _lock_lines(self) -> list[str]:
        try:
            return (self.folder / "postmaster.pid").read_text(encoding="utf-8").splitlines()
        except FileNotFoundError:
            return []

    def _complaint(self) -> str:
        if not self.log.exists():
            return f"its user cannot write to {self.log.parent}."
        return f"{_cause_in(self.log.read_text(errors='replace'))} (see {self.log})."


def _make_database(address: Address) -> None:
    with psycopg.connect(address.url("postgres"), autocommit=True, connect_timeout=5) as server:
        if not server.execute("SELECT FROM pg_database WHERE datname = %s", [DATABASE]).rowcount:
            server.execute(f"CREATE DATABASE {DATABASE}")


def _cause_in(output: str) -> str:
    lines = output.strip().splitlines()[-20:] or ["it gave no reason"]
    grave = [line for line in lines if any(word in line for word in ("FATAL", "PANIC", "error:"))]
    return (grave or lines)[-1].strip()
