"""What a backup holds: a zip of this manifest, each table as `COPY` text, and the uploads."""

from dataclasses import dataclass
from pathlib import PurePosixPath, PureWindowsPath
from typing import Annotated, Literal

from django.apps import apps
from django.db import connection
from psycopg import sql
from pydantic import AfterValidator, TypeAdapter

FORMAT = 1
MANIFEST = "manifest.json"
# Restored uploads wait here, inside the uploads folder, so that moving them in needs no space.
WAITING_ROOM = ".restoring"


def _stays_inside(name: str) -> str:
    for path in (PurePosixPath(name), PureWindowsPath(name)):
        if path.anchor or ".." in path.parts or not path.parts:
            raise ValueError("an upload's name leaves its folder")
    return name


@dataclass(frozen=True, slots=True)
class Counter:
    """Where a table's automatic numbering stands."""

    column: str
    value: int
    used: bool


@dataclass(frozen=True, slots=True)
class Table:
    name: str
    columns: tuple[str, ...]
    counters: tuple[Counter, ...]

    @property
    def member(self) -> str:
        return f"tables/{self.name}.tsv"

    def copy(self, direction: Literal["TO STDOUT", "FROM STDIN"]) -> sql.Composed:
        columns = sql.SQL(", ").join(map(sql.Identifier, self.columns))
        return sql.SQL("COPY {} ({}) {}").format(
            sql.Identifier(self.name), columns, sql.SQL(direction)
        )


@dataclass(frozen=True, slots=True)
class Manifest:
    hearthside_backup: int
    secret_key: str
    migrations: tuple[tuple[str, str], ...]
    tables: tuple[Table, ...]
    uploads: tuple[Annotated[str, AfterValidator(_stays_inside)], ...]


MANIFEST_JSON = TypeAdapter(Manifest)


def upload_member(name: str) -> str:
    return f"uploads/{name}"


def own_tables() -> list[str]:
    """Found by name, not from the models: before an upgrade the tables are the old version's."""
    prefixes = ("django_", *(f"{app.label}_" for app in apps.get_app_configs()))
    return [name for name in connection.introspection.table_names() if name.startswith(prefixes)]
