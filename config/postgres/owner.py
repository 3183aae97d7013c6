"""Who runs the embedded PostgreSQL, which refuses root, and where that user can keep it."""

import os
import secrets
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from config.errors import HostingError
from config.systems import DEAF_TO_CTRL_C, is_root

REFUGE = Path("/var/lib/hearthside-databases")


@dataclass(frozen=True, slots=True)
class Owner:
    """An unprivileged user to act as or, with no ids, whoever runs this process."""

    uid: int | None = None
    gid: int | None = None

    def run(self, *command: str | Path) -> subprocess.CompletedProcess[str]:
        identity: dict[str, Any] = {}
        if self.uid is not None:
            identity = {"user": self.uid, "group": self.gid, "extra_groups": []}
        inherited = {name: value for name, value in os.environ.items() if name[:2] != "PG"}
        # Not a pipe: on Windows the server that `pg_ctl` leaves behind would hold it open for ever.
        with tempfile.TemporaryFile("w+", encoding="locale", errors="replace") as output:
            process = subprocess.Popen(
                command,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=subprocess.STDOUT,
                cwd=Path(sys.executable).anchor,
                env=inherited | {"LC_ALL": "C"},
                # Ctrl-C is for this process, which then stops the database in good order.
                **DEAF_TO_CTRL_C,
                **identity,
            )
            try:
                process.wait()
            except KeyboardInterrupt:
                process.wait()  # A server that is still starting could not be found and stopped.
                raise
            output.seek(0)
            return subprocess.CompletedProcess(command, process.returncode, output.read())

    def can_reach(self, path: Path) -> bool:
        return self.uid is None or self.run("test", "-x", path).returncode == 0

    def take(self, path: Path) -> None:
        if self.uid is not None and self.gid is not None:
            os.chown(path, self.uid, self.gid, follow_symlinks=False)


def owner_of(cluster: Path) -> Owner:
    if not is_root():
        return Owner()
    if cluster.exists() and (status := cluster.stat()).st_uid != 0:
        return Owner(status.st_uid, status.st_gid)

    import pwd  # Windows has no such module, and no root.

    users = {user.pw_name: user for user in pwd.getpwall()}
    for name in ("hearthside", "postgres", "nobody"):
        if user := users.get(name):
            return Owner(user.pw_uid, user.pw_gid)
    raise HostingError("PostgreSQL will not run as root. Add a user: useradd --system hearthside")


def home_in(data_folder: Path) -> Path:
    """The database's folder. If its owner cannot reach the data, it is a link to one elsewhere."""
    home = data_folder / "postgres"
    if home.is_symlink():
        return _linked_home(home)
    if home.exists():
        return home
    if owner_of(home).can_reach(data_folder):
        _make_passable(home)
        return home
    refuge = REFUGE / secrets.token_hex(6)
    _make_passable(REFUGE)
    _make_passable(refuge)
    home.symlink_to(refuge)
    return _linked_home(home)


def _linked_home(link: Path) -> Path:
    home = link.resolve()
    if not home.is_dir():
        raise HostingError(
            f"The database's folder {home} is missing. "
            f"Put it back, or delete the link {link} and restore a backup."
        )
    # A copy of the data folder copies only the link, and must not change the original's database.
    record = home / "linked-from"
    first = Path(record.read_text()) if record.exists() else None
    if first != link:
        if first and first.resolve() == home:
            raise HostingError(
                f"The database in {home} belongs to {first.parent}. "
                f"To copy a server, delete the link {link} and restore a backup."
            )
        record.write_text(str(link))
    return home


def _make_passable(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    folder.chmod(0o711)
