"""Gives `manage.py` its dependencies, in `.venv`, when the Python that runs it lacks them.

It runs before anything is installed, so it imports only the standard library.
"""

import hashlib
import os
import re
import shutil
import subprocess
import sys
import tomllib
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

from config.errors import HostingError
from config.installing import pip_install, run_quietly
from config.postgres.programs import find_programs, version_of
from config.systems import VENV_PYTHON, become

PROJECT = Path(__file__).resolve().parent.parent
PINS = PROJECT / "constraints.txt"
VENV = PROJECT / ".venv"
_PYTHON = VENV / VENV_PYTHON
_STAMP = VENV / "installed-pins"
_TESTING = ("test", "benchmark", "screenshots")
_EXTRAS = {
    "lint": ["checks", "telegram"],
    **{command: ["test", "telegram"] for command in _TESTING},
}
_NEED_NO_DATABASE = {"", "--help", "--version", "check", "forecast", "help", "roll", "translations"}


def provide_dependencies(arguments: list[str]) -> None:
    """Returns if this Python can run the command; otherwise the command runs anew in `.venv`."""
    command = arguments[1] if len(arguments) > 1 else ""
    in_venv = Path(sys.prefix).resolve() == VENV.resolve()
    extras = _EXTRAS.get(command, [])
    if command == "play" and os.environ.get("HEARTHSIDE_TELEGRAM_TOKEN", "").strip():
        extras = [*extras, "telegram"]
    needed = _requirements(extras)
    ready = all(map(is_installed, needed)) and not (in_venv and _pins_have_changed())
    if (ready or in_venv) and "--check" not in arguments and _lacks_postgres(command, ready=ready):
        needed = _requirements([*extras, "postgres"])
        ready = ready and all(map(is_installed, needed))
    if ready:
        return
    if in_venv:
        _install(needed)
    elif not _venv_works():
        _make_venv()
    become([str(_PYTHON), str(PROJECT / "manage.py"), *arguments[1:]])


def is_installed(requirement: str) -> bool:
    """Understands as much of a requirement as pyproject.toml uses."""
    wanted, _, marker = requirement.partition(";")
    if "!= 'win32'" in marker and sys.platform == "win32":
        return True
    try:
        version = _numbers(metadata.version(re.split(r"[\[<>]", wanted)[0]))
    except metadata.PackageNotFoundError:
        return False
    return all(
        version >= _numbers(bound) if sign == ">=" else version < _numbers(bound)
        for sign, bound in re.findall(r"(>=|<)([\d.]+)", wanted)
    )


def _numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", version)]


def _requirements(extras: list[str]) -> list[str]:
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    optional = [each for extra in extras for each in project["optional-dependencies"][extra]]
    return [*project["dependencies"], *optional]


def _lacks_postgres(command: str, *, ready: bool) -> bool:
    """Until the dependencies are ready the data folder cannot be found, so any version will do."""
    if command in _TESTING:
        return not find_programs()
    if command in _NEED_NO_DATABASE or os.environ.get("DATABASE_URL"):
        return False
    if not ready:
        return not find_programs()

    from config.folders import data_folder

    return not find_programs(version_of(data_folder() / "postgres" / "cluster"))


def _pins() -> str:
    return hashlib.sha256(PINS.read_bytes()).hexdigest()


def _pins_have_changed() -> bool:
    return _STAMP.exists() and _STAMP.read_text() != _pins()


def _venv_works() -> bool:
    """An interrupted first run, or an upgrade of the system's Python, leaves one that does not."""
    probe = "import importlib.util as u, sys; sys.exit(not u.find_spec('pip'))"
    try:
        return subprocess.run([_PYTHON, "-c", probe], capture_output=True).returncode == 0
    except OSError:
        return False


def _make_venv() -> None:
    if not find_spec("ensurepip"):
        package = f"python{sys.version_info.major}.{sys.version_info.minor}-venv"
        raise HostingError(
            f"This Python cannot make environments. Install that part: sudo apt install {package}"
        )
    if not os.access(PROJECT, os.W_OK):
        raise HostingError(f"Cannot write to {PROJECT}, where the dependencies are to be kept.")
    shutil.rmtree(VENV, ignore_errors=True)
    if run_quietly("Making .venv", [sys.executable, "-m", "venv", VENV]) is not None:
        raise HostingError(f"Could not make {VENV}; the cause is above.")


def _install(requirements: list[str]) -> None:
    # Extras that an earlier command installed follow the pins too.
    earlier = [
        each
        for each in _requirements(["test", "checks", "postgres", "telegram"])
        if is_installed(each)
    ]
    _STAMP.write_text("unfinished")
    pip_install(list(dict.fromkeys(requirements + earlier)), PINS)
    _STAMP.write_text(_pins())
    importable = [sys.executable, "-c", _RECHECK, *requirements]
    if subprocess.run(importable, cwd=PROJECT).returncode:
        raise HostingError(f"Other packages hide those in {VENV}. Unset PYTHONPATH.")


# Without this check, a package that shadows an installed one would make the command loop for ever.
_RECHECK = (
    "import sys; from config.bootstrap import is_installed; "
    "sys.exit(not all(map(is_installed, sys.argv[1:])))"
)
