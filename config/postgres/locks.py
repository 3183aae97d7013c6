"""The lock files of a cluster, which outlive a crash and may come out of a power cut blank."""

from contextlib import suppress
from pathlib import Path

import psutil

PROGRAMS = ("postgres", "postmaster")


def names_no_process(lock: Path) -> bool:
    """PostgreSQL clears a lock whose process has gone, but will not start beside one like this."""
    try:
        first_line = lock.read_bytes().partition(b"\n")[0]
    except FileNotFoundError:
        return False
    return not first_line.removeprefix(b"-").strip().isdigit()


def was_started_on(process: psutil.Process, cluster: Path) -> bool:
    return any(_is_same(argument, cluster) for argument in process.cmdline())


def _is_same(name: str, cluster: Path) -> bool:
    """The server may have been given another name of the folder, such as Windows' short one."""
    with suppress(OSError):
        return Path(name) == cluster or (Path(name).is_absolute() and cluster.samefile(name))
    return False


def processes_in(cluster: Path) -> list[int]:
    """The numbers of this cluster's server and its children, found without any lock file."""
    found = []
    for process in psutil.process_iter():
        with suppress(psutil.Error):
            if process.name().startswith(PROGRAMS) and (
                was_started_on(process, cluster) or _is_same(process.cwd(), cluster)
            ):
                found.append(process.pid)
    return found
