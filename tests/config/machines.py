"""Runs the real commands in real processes, as a host would, on data of their own."""

import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import httpx
import psutil
import psycopg
import pytest

from config.postgres.cluster import Cluster
from tests.database import discard, reachable_folder

PROJECT = Path(__file__).resolve().parents[2]
MANAGE = (sys.executable, str(PROJECT / "manage.py"))
PATIENCE = 90


def eventually(condition, seconds=PATIENCE):
    """The condition's first true value. The limit only keeps a failure from hanging."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return value


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def program(name):
    found = shutil.which(name) or shutil.which(name, path="/usr/sbin")
    return found or pytest.skip(f"{name} is not installed")


def complaint(result):
    """The one line of a command that failed."""
    assert result.returncode != 0, result.stdout
    (line,) = result.stderr.splitlines()
    return line


def clone_into(folder):
    """Copies the files that a clone would have if everything were committed."""
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=PROJECT, text=True).split("\0"):
        if (PROJECT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(PROJECT / name, folder / name)
    return folder


def bare_python_in(folder):
    subprocess.run([sys.executable, "-m", "venv", folder / "python"], check=True)
    return folder / "python" / "bin" / "python"


class Machine:
    """A data folder and an environment. Leaving the `with` ends all that was started on it."""

    encoding = "utf-8"  # of piped output

    def __init__(self, command=MANAGE, data="data", **environment):
        self.folder = reachable_folder()
        self.data = self.folder / data
        self.command = command
        self.options = {"cwd": self.folder}
        inherited = {
            name: value
            for name, value in os.environ.items()
            if name not in ("DJANGO_SETTINGS_MODULE", "HEARTHSIDE_TEST_RUN")
        }
        self.environment = inherited | {"HEARTHSIDE_DATA": str(self.data)} | environment
        self._processes = []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.end_processes()
        discard(self.folder)

    def end_processes(self):
        for process in self._processes:
            process.terminate()
        for process in self._processes:
            with suppress(subprocess.TimeoutExpired):
                process.wait(20)
            process.kill()

    @property
    def cluster(self):
        return Cluster((self.data / "postgres").resolve())

    def run(self, *arguments, **environment):
        return subprocess.run(
            [*self.command, *map(str, arguments)],
            env=self.environment | environment,
            capture_output=True,
            encoding=self.encoding,
            timeout=600,
            **self.options,
        )

    def succeed(self, *arguments, **environment):
        result = self.run(*arguments, **environment)
        assert result.returncode == 0, result.stderr
        return result.stdout

    def spawn(self, *command, **environment):
        """Starts a process that lasts, and returns it with the file of its output."""
        with tempfile.NamedTemporaryFile(dir=self.folder, suffix=".log", delete=False) as log:
            process = subprocess.Popen(
                list(map(str, command)),
                env=self.environment | environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
                **self.options,
            )
        self._processes.append(process)
        return process, Path(log.name)

    def play(self, *arguments, port=None, patience=PATIENCE, **environment):
        port = port or free_port()
        command = (*self.command, "play", "--port", port, *arguments)
        server = Server(*self.spawn(*command, **environment), port)
        eventually(lambda: "Ctrl-C" in server.output or server.process.poll() is not None, patience)
        assert server.process.poll() is None, server.output
        return server

    def redis(self, port):
        options = ("--bind", "127.0.0.1", "--port", port, "--save", "")
        process, _ = self.spawn(program("redis-server"), *options)
        eventually(lambda: is_listening(port))
        return process

    def connect(self):
        """Starts the embedded database if it is not running."""
        return psycopg.connect(self.cluster.start().url(), autocommit=True)


class Server:
    def __init__(self, process, log, port):
        self.process, self.log, self.port = process, log, port
        self.url = f"http://127.0.0.1:{port}"

    @property
    def output(self):
        return self.log.read_text()

    @property
    def links(self):
        """Each printed link's path, by its label."""
        return dict(re.findall(r"^(.+): https?://[^/]+(/\S+)$", self.output, re.MULTILINE))

    @property
    def workers(self):
        children = psutil.Process(self.process.pid).children()
        return [child for child in children if "--multiprocessing-fork" in child.cmdline()]

    def get(self, path, **options):
        return httpx.get(self.url + path, timeout=PATIENCE, trust_env=False, **options)

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        return self.process.wait(PATIENCE)
