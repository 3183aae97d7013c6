"""Everything that start-up and serving do differently on Windows, macOS and Linux.

`manage.py` needs it before anything is installed, so it imports only the standard library.
"""

import ctypes
import os
import secrets
import shlex
import shutil
import signal
import socket
import subprocess
import sys
from pathlib import Path
from typing import Any, NoReturn

from config.errors import HostingError

if sys.platform == "win32":
    VENV_PYTHON = "Scripts/python.exe"
    HAS_UNIX_SOCKETS = False
    # One failed accept closes the listener of the default loop, as when a phone leaves the Wi-Fi.
    EVENT_LOOP = "asyncio:SelectorEventLoop"
    STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGBREAK)
    # A process with a console of its own hears no Ctrl-C from ours.
    DEAF_TO_CTRL_C: dict[str, Any] = {
        "creationflags": subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.CREATE_NO_WINDOW
    }
    # A user's folders are private already. Python would answer 0o700 by admitting only the owner,
    # who in an administrator's terminal is the very group that PostgreSQL drops.
    DATABASE_FOLDER_MODE = 0o777
else:
    VENV_PYTHON = "bin/python"
    HAS_UNIX_SOCKETS = True
    EVENT_LOOP = "auto"
    STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)
    DEAF_TO_CTRL_C: dict[str, Any] = {"start_new_session": True}
    DATABASE_FOLDER_MODE = 0o700


# Processes


def is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == 0


def become(command: list[str]) -> NoReturn:
    """Hands this process over, so that signals and the exit code belong to the command."""
    if sys.platform != "win32":
        os.execv(command[0], command)
    # Windows can only wait. Ctrl-C reaches both processes, and the command needs time to stop.
    for stop in STOP_SIGNALS:
        signal.signal(stop, lambda *_: None)
    sys.exit(subprocess.call(command))


def stop_in_good_order_on_signals() -> None:
    """By default these signals end Python at once, which would leave the database running."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if sys.platform == "win32":
        signal.signal(signal.SIGBREAK, signal.default_int_handler)
    elif signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))


def as_typed(path: Path) -> str:
    """Returns the path as one argument of a command in this system's terminal."""
    return f'"{path}"' if sys.platform == "win32" else shlex.quote(str(path))


# PostgreSQL's paths


def spelled_for_postgres(folder: Path) -> Path:
    """Returns a name of this existing folder that PostgreSQL can read.

    On Windows it reads paths in the system's code page, which may lack the letters of a user's
    name. The folder's short name, such as `IVANPE~1`, then stands in.
    """
    if sys.platform == "win32" and not _fits_code_page(str(folder)):
        short = ctypes.create_unicode_buffer(32768)
        ctypes.windll.kernel32.GetShortPathNameW(str(folder), short, len(short))
        if not short.value or not _fits_code_page(short.value):
            raise HostingError(
                f"PostgreSQL cannot read the letters in {folder}. "
                r"Set HEARTHSIDE_DATA to a folder named in Latin letters, such as C:\Hearthside."
            )
        return Path(short.value)
    return folder


def _fits_code_page(text: str) -> bool:
    return text.encode("mbcs", "replace").decode("mbcs") == text


def postgres_can_run_from(folder: Path) -> bool:
    """On Windows `initdb` puts its own path into SQL, in a code page that is not the database's."""
    return sys.platform != "win32" or str(folder).isascii()


def place_for_programs(home: Path) -> Path:
    """Returns the folder for a copy of PostgreSQL's programs, which it can run from."""
    if postgres_can_run_from(home):
        return home / "programs"
    record = home / "programs-folder"
    if record.exists() and (place := Path(record.read_text(encoding="utf-8"))).is_dir():
        return place
    # Every user may write here, so the name cannot be foreseen and the others are then shut out.
    # Play goes on if that fails, since most of these machines have one user.
    place = Path(os.environ["PROGRAMDATA"]) / f"Hearthside-{secrets.token_hex(6)}"
    place.mkdir()
    grant = f"{os.environ['USERDOMAIN']}\\{os.environ['USERNAME']}:(OI)(CI)F"
    icacls = Path(os.environ["SYSTEMROOT"]) / "System32" / "icacls.exe"
    subprocess.run([icacls, place, "/inheritance:r", "/grant:r", grant], capture_output=True)
    record.write_text(str(place), encoding="utf-8")
    return place


# The network and the desktop


def allow_rebinding(probe: socket.socket) -> None:
    """Lets a port be taken just after it was closed. On Windows it would take a busy one too."""
    if sys.platform != "win32":
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)


def way_through_firewall(port: int) -> str:
    if sys.platform == "win32":
        return (
            "mark this network as private in Windows' settings, "
            'and tick Python under "Allow an app through Windows Firewall"'
        )
    if sys.platform == "darwin":
        return "allow Python under System Settings, Network, Firewall, Options"
    places = os.pathsep.join([*os.get_exec_path(), "/usr/sbin"])
    if shutil.which("firewall-cmd", path=places):
        return f"run `sudo firewall-cmd --add-port={port}/tcp`"
    if shutil.which("ufw", path=places):
        return f"run `sudo ufw allow {port}/tcp`"
    return f"allow TCP port {port} in it"


def has_desktop() -> bool:
    """Whether a window would open in front of whoever typed the command."""
    if os.environ.get("SSH_CONNECTION"):
        return False
    if sys.platform in ("win32", "darwin"):
        return True
    return bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))
