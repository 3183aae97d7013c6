"""Replaces the server's data with a backup's, in one transaction."""

import json
import lzma
import os
import shutil
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from django.conf import settings
from django.db import DatabaseError, connection, transaction
from django.db.backends.utils import CursorWrapper
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader

from config.backups.manifest import (
    FORMAT,
    MANIFEST,
    MANIFEST_JSON,
    WAITING_ROOM,
    Manifest,
    Table,
    own_tables,
    upload_member,
)
from config.backups.occasions import Occasion
from config.backups.shelf import back_up_on
from config.backups.writing import stored_uploads
from config.database import reach_database
from config.errors import HostingError, first_line
from config.folders import SECRET_KEY_FILE, write_privately

_CHUNK = 1 << 20
# What zipfile, its decompressors and the manifest's readers raise at damaged bytes.
_DAMAGE = (
    *(BadZipFile, EOFError, OSError, RuntimeError, zlib.error, lzma.LZMAError),
    *(LookupError, TypeError, ValueError),
)


def restore_backup(file: Path) -> Path | None:
    """Returns the backup of what was replaced, if there was anything."""
    try:
        stream = file.open("rb")
    except OSError as error:
        raise HostingError(f"Cannot read {file} ({error.strerror}).") from error
    with stream:
        try:
            archive = ZipFile(stream)
            manifest = _checked(archive)
        except _DAMAGE as error:
            raise HostingError(
                f"{file} is damaged, or is not a Hearthside backup. Nothing was changed."
            ) from error
        reach_database()
        replaced = back_up_on(Occasion.RESTORE) if own_tables() or stored_uploads() else None
        with _files_of(archive, manifest):
            _replace_tables(archive, manifest)
    return replaced


def _checked(archive: ZipFile) -> Manifest:
    text = archive.read(MANIFEST)
    newer = HostingError("A newer Hearthside made this backup. Upgrade first. Nothing was changed.")
    if json.loads(text)["hearthside_backup"] > FORMAT:
        raise newer
    manifest = MANIFEST_JSON.validate_json(text)
    if not set(manifest.migrations) <= MigrationLoader(None).disk_migrations.keys():
        raise newer
    tables = (table.member for table in manifest.tables)
    for name in (*tables, *map(upload_member, manifest.uploads)):
        with archive.open(name) as member:
            while member.read(_CHUNK):  # Reading to the end tests the checksum.
                pass
    return manifest


@contextmanager
def _files_of(archive: ZipFile, manifest: Manifest) -> Iterator[None]:
    """Writes every file before the tables change, and removes none until they have.

    So a full disk stops the restore in time, and no crash leaves tables without their pictures.
    """
    root = Path(settings.MEDIA_ROOT)
    waiting = root / WAITING_ROOM
    key = Path(settings.DATA_FOLDER) / f"{SECRET_KEY_FILE}.restoring"
    present, wanted = set(stored_uploads()), set(manifest.uploads)
    unwanted = wanted - present
    try:
        try:
            root.mkdir(mode=0o700, exist_ok=True)
            write_privately(key, manifest.secret_key)
            for name in wanted:
                _unpack(archive, name, waiting / name)
            for name in wanted - present:
                (root / name).parent.mkdir(parents=True, exist_ok=True)
                (waiting / name).replace(root / name)
        except OSError as error:
            raise HostingError(
                f"Cannot write to {root} ({error.strerror}). Nothing was changed."
            ) from error
        yield
        unwanted = present - wanted
        for name in wanted & present:
            (waiting / name).replace(root / name)
        key.replace(key.with_name(SECRET_KEY_FILE))
    finally:
        shutil.rmtree(waiting, ignore_errors=True)
        for file in (key, *(root / name for name in unwanted)):
            if file.is_file():
                file.unlink()


def _unpack(archive: ZipFile, name: str, file: Path) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    with archive.open(upload_member(name)) as member, file.open("wb") as stream:
        shutil.copyfileobj(member, stream)
        stream.flush()
        os.fsync(stream.fileno())


def _replace_tables(archive: ZipFile, manifest: Manifest) -> None:
    try:
        with transaction.atomic(), connection.cursor() as cursor:
            if present := _listed_tables():
                cursor.execute(f"DROP TABLE {present} CASCADE")
            _make_tables(set(manifest.migrations))
            if made := _listed_tables():
                cursor.execute(f"TRUNCATE {made}")
            # A migration that adds a foreign key leaves it checked at once, row by row.
            cursor.execute("SET CONSTRAINTS ALL DEFERRED")
            for table in manifest.tables:
                _load(archive, cursor, table)
            if made:
                cursor.execute(f"ANALYZE {made}")
    except DatabaseError as error:
        raise HostingError(
            f"The database refused the backup ({first_line(error)}). Nothing was changed."
        ) from error


def _listed_tables() -> str:
    return ", ".join(map(connection.ops.quote_name, own_tables()))


def _make_tables(migrations: set[tuple[str, str]]) -> None:
    """As they were when the backup was made. If that is out of date, `play` upgrades them."""
    executor = MigrationExecutor(connection)
    whole_plan = executor.migration_plan(executor.loader.graph.leaf_nodes())
    plan = [step for step in whole_plan if (step[0].app_label, step[0].name) in migrations]
    executor.migrate([], plan=plan)


def _load(archive: ZipFile, cursor: CursorWrapper, table: Table) -> None:
    with (
        connection.wrap_database_errors,
        archive.open(table.member) as member,
        cursor.copy(table.copy("FROM STDIN")) as rows,
    ):
        while chunk := member.read(_CHUNK):
            rows.write(chunk)
    for counter in table.counters:
        cursor.execute(
            "SELECT setval(pg_get_serial_sequence(quote_ident(%s), %s), %s, %s)",
            [table.name, counter.column, counter.value, counter.used],
        )
