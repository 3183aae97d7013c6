"""Which tables and columns an archive holds. A new `Record` table joins by itself."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache
from typing import Any, TypeAlias

from django.apps import apps
from django.contrib.postgres.fields import ArrayField
from django.db import models

from campaigns.core.fields import ValueField
from campaigns.core.models import Record
from campaigns.library.models import LibraryEntry
from campaigns.members.models.claims import SeatRequest
from campaigns.members.models.members import Member
from campaigns.rules.names import MAX_TEXT
from exchange.envelope import load_value

Column: TypeAlias = "models.Field[Any, Any]"

JOURNAL = "journal.jsonl"
CAMPAIGN_COLUMNS = (
    "name",
    "language",
    "house_rules",
    "phase",
    "clock",
    "circumstances",
    "starter_seen",
)
ENTRY_COLUMNS = ("number", "action", "at", "clock", "rolled", "undone", "overruled")

# These columns are true only on the server where they were written.
_LOCAL: dict[type[Record], set[str]] = {
    Member: {"person", "seen", "expelled", "left", "came_back", "unread_talk", "unread_whispers"}
}


@dataclass(frozen=True, slots=True)
class ArchivedTable:
    model: type[Record]
    columns: tuple[Column, ...]

    @property
    def name(self) -> str:
        return self.model._meta.label_lower

    @property
    def file(self) -> str:
        return f"tables/{self.name}.jsonl"

    @property
    def naming(self) -> tuple[str, ...]:
        """Returns the columns by which other rows refer to one of these."""
        return ("kind", "key") if self.model is LibraryEntry else ("key",)

    def reference(self, row: Mapping[str, Any]) -> str:
        return "/".join(row[column] for column in self.naming)


@cache
def tables() -> list[ArchivedTable]:
    """Returns the tables to archive, without tokens and seat requests, which are local."""
    found = []
    for model in apps.get_models():
        columns = {column.name: column for column in model._meta.concrete_fields}
        if issubclass(model, Record) and "token" not in columns and model is not SeatRequest:
            left_out = {"id", "campaign", *_LOCAL.get(model, ())}
            kept = tuple(column for name, column in columns.items() if name not in left_out)
            found.append(ArchivedTable(model, kept))
    return sorted(found, key=lambda table: table.name)


def columns_of(model: type[models.Model], names: tuple[str, ...]) -> list[Column]:
    return [column for column in model._meta.concrete_fields if column.name in names]


def read_columns(columns: list[Column], plain: Mapping[str, Any]) -> dict[str, Any]:
    """Reads the columns. One that is newer than the archive is left to take its default."""
    held = (column for column in columns if column.name in plain or not column.has_default())
    return {column.name: read_column(column, plain[column.name]) for column in held}


def read_column(column: Column, plain: Any) -> Any:
    """Returns the value for a column, or raises if the column may not hold it."""
    if plain is None:
        if not column.null:
            raise ValueError(f"{column.name} is empty")
        return None
    if isinstance(column, ValueField):
        return load_value(column.codec, plain)
    if isinstance(column, models.JSONField):
        return plain
    if type(plain) is not _plain_type(column) or (isinstance(plain, str) and "\0" in plain):
        raise TypeError(f"{column.name} is of the wrong type")
    if isinstance(column, ArrayField) and isinstance(plain, list):
        return [read_column(column.base_field, part) for part in plain]
    if isinstance(plain, str) and len(plain) > 10 * MAX_TEXT:
        raise ValueError(f"{column.name} is far longer than any form allows")
    value = column.to_python(plain)
    column.run_validators(value)
    if column.choices and (value or not column.blank):
        column.validate(value, None)
    if isinstance(value, datetime):
        if value.tzinfo is None or not 1970 < value.year < 3000:
            raise ValueError(f"{column.name} is no likely time")
        return value.astimezone(UTC)
    return value


def _plain_type(column: Column) -> type:
    known = (
        (ArrayField, list),
        (models.BooleanField, bool),
        (models.IntegerField, int),
        (models.FloatField, float),
    )
    return next((plain for kind, plain in known if isinstance(column, kind)), str)
