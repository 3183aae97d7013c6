"""Writes a backup from one snapshot of the database, while play goes on."""

import os
import tempfile
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from django.conf import settings
from django.db import connection, transaction
from django.db.backends.utils import CursorWrapper
from django.db.migrations.recorder import MigrationRecorder

from config.backups.manifest import (
    FORMAT,
    MANIFEST,
    MANIFEST_JSON,
    WAITING_ROOM,
    Counter,
    Manifest,
    Table,
    own_tables,
    upload_member,
)
from config.errors import HostingError

DRAFT_PREFIX = ".unfinished-"
_COLUMNS = """
    SELECT attname FROM pg_attribute
    WHERE attrelid = quote_ident(%s)::regclass
      AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
    ORDER BY attnum
"""


def write_backup(file: Path) -> None:
    """The file appears whole or not at all, and only its owner can read it."""
    try:
        with tempfile.TemporaryDirectory(prefix=DRAFT_PREFIX, dir=file.parent) as folder:
            draft = Path(folder) / "backup"
            draft.touch(mode=0o600)
            with draft.open("wb") as stream:
                with ZipFile(stream, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
                    _fill(archive)
                stream.flush()
                os.fsync(stream.fileno())
            draft.replace(file)
    except OSError as error:
        raise HostingError(f"Cannot write the backup {file} ({error.strerror}).") from error


def stored_uploads() -> list[str]:
    root = Path(settings.MEDIA_ROOT)
    files = (path.relative_to(root) for path in root.rglob("*") if path.is_file())
    return sorted(file.as_posix() for file in files if file.parts[0] != WAITING_ROOM)


def _fill(archive: ZipFile) -> None:
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
        migrations = tuple(sorted(MigrationRecorder(connection).applied_migrations()))
        tables = tuple(_write_table(archive, cursor, name) for name in own_tables())
    # After the snapshot, so that every file which it names has been stored.
    uploads = tuple(name for name in stored_uploads() if _write_upload(archive, name))
    manifest = Manifest(FORMAT, str(settings.SECRET_KEY), migrations, tables, uploads)
    archive.writestr(MANIFEST, MANIFEST_JSON.dump_json(manifest, indent=1))


def _write_table(archive: ZipFile, cursor: CursorWrapper, name: str) -> Table:
    counters = []
    for sequence in connection.introspection.get_sequences(cursor, name):
        quoted = connection.ops.quote_name(sequence["name"])
        cursor.execute(f"SELECT last_value, is_called FROM {quoted}")
        counters.append(Counter(sequence["column"], *cursor.fetchone()))
    cursor.execute(_COLUMNS, [name])
    table = Table(name, tuple(column for (column,) in cursor.fetchall()), tuple(counters))
    with (
        connection.wrap_database_errors,
        archive.open(table.member, "w", force_zip64=True) as member,
        cursor.copy(table.copy("TO STDOUT")) as rows,
    ):
        for row in rows:
            member.write(row)
    return table


def _write_upload(archive: ZipFile, name: str) -> bool:
    try:
        archive.write(Path(settings.MEDIA_ROOT) / name, upload_member(name), ZIP_STORED)
    except FileNotFoundError:  # Someone has just deleted it.
        return False
    return True
