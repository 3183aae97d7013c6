"""Where the program's own files and the host's data are, and the secrets kept with the data."""

import os
import secrets
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_data_path

from config.errors import HostingError
from config.systems import is_root

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries templates, static files and translations inside this package.
ASSETS = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent
SECRET_KEY_FILE = "secret-key"


def checkout() -> Path:
    if ASSETS == _PACKAGE:
        raise HostingError("This command works in a clone of the source, not in an installed copy.")
    return ASSETS


def data_folder() -> Path:
    if chosen := os.environ.get("HEARTHSIDE_DATA"):
        return Path(chosen).expanduser().resolve()
    if is_root():
        # PostgreSQL will not run as root, and no other user can enter root's home.
        return Path("/var/lib/hearthside")
    return user_data_path("hearthside", appauthor=False)


def make_data_folder(folder: Path) -> None:
    """Makes the folder if it is missing, and proves that it can be written to."""
    try:
        if not folder.is_dir():
            folder.mkdir(parents=True, exist_ok=True)
            # Under root, PostgreSQL's user must pass through; everything inside is private.
            folder.chmod(0o711 if is_root() else 0o700)
        with tempfile.TemporaryFile(dir=folder):
            pass
    except OSError as error:
        cause = "it is a file" if folder.is_file() else error.strerror
        raise HostingError(
            f"Cannot write to the data folder {folder} ({cause}). "
            "Set HEARTHSIDE_DATA to a folder of yours."
        ) from error


@contextmanager
def sole_use_of(folder: Path) -> Iterator[None]:
    """Held by a server and by a restore. The system frees the lock even after `kill -9`."""
    make_data_folder(folder)
    lock = FileLock(folder / "server.lock", mode=0o600, blocking=False)
    try:
        lock.acquire()
    except Timeout:
        raise HostingError(
            f"Hearthside is already running on the data in {folder}. Stop it first."
        ) from None
    try:
        yield
    finally:
        lock.release()


def note_address(folder: Path, address: str) -> None:
    write_privately(folder / "address", address)


def last_address(folder: Path) -> str:
    """Where `play` last served, so that another command can print a whole link."""
    record = folder / "address"
    return record.read_text(encoding="utf-8") if record.exists() else ""


def kept_secret(file: Path) -> str:
    """The secret in this file, generated on first use and readable by its owner alone."""
    if not file.exists():
        with FileLock(file.with_suffix(".lock"), mode=0o600):
            if not file.exists():
                write_privately(file, secrets.token_urlsafe(48))
    return file.read_text(encoding="utf-8").strip()


def write_privately(file: Path, text: str) -> None:
    """Replaces the file in one step, so that a crash leaves either the old text or the new."""
    with tempfile.NamedTemporaryFile("w", encoding="utf-8", dir=file.parent, delete=False) as draft:
        draft.write(text)
        draft.flush()
        os.fsync(draft.fileno())
    Path(draft.name).replace(file)


@cache
def secret_key(folder: Path) -> str:
    if shared := os.environ.get("HEARTHSIDE_SECRET_KEY"):
        return shared
    make_data_folder(folder)
    return kept_secret(folder / SECRET_KEY_FILE)
