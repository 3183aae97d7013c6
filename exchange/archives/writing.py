"""A whole campaign as an archive, for its GM."""

from collections.abc import Iterable, Iterator
from typing import Any

from django.db import models
from django.db.models import QuerySet

from campaigns.core.changes import plain_value
from campaigns.core.models import Campaign, Record
from campaigns.core.viewer import Viewer
from campaigns.journal.models import Entry
from campaigns.journal.queries.entries import visible_entries
from campaigns.pictures.storage import picture_bytes
from exchange.archives.container import MANIFEST, json_lines, zipped
from exchange.archives.tables import (
    CAMPAIGN_COLUMNS,
    ENTRY_COLUMNS,
    JOURNAL,
    ArchivedTable,
    columns_of,
    tables,
)
from exchange.envelope import Format, sealed


def write_archive(viewer: Viewer) -> bytes:
    viewer.require_gm()
    return zipped(_Writer(viewer).files())


class _Writer:
    def __init__(self, viewer: Viewer) -> None:
        self.viewer = viewer
        self.references: dict[Any, dict[int, str]] = {
            table.model: {
                row["pk"]: table.reference(row)
                for row in self._rows(table).values("pk", *table.naming)
            }
            for table in tables()
        }
        self.pictures: dict[str, bytes] = {}

    def files(self) -> Iterator[tuple[str, Iterable[bytes]]]:
        entries = visible_entries(self.viewer).reverse()
        yield MANIFEST, [self._manifest(entries.count())]
        for table in tables():
            yield table.file, json_lines(self._plain(table, row) for row in self._rows(table))
        yield JOURNAL, json_lines(_plain_entries(entries))
        yield from ((name, [content]) for name, content in self.pictures.items())

    def _manifest(self, entries: int) -> bytes:
        campaign, member = self.viewer.campaign, self.viewer.member
        assert member
        columns = columns_of(Campaign, CAMPAIGN_COLUMNS)
        return sealed(
            Format.CAMPAIGN,
            campaign={column.name: plain_value(column, campaign) for column in columns},
            gm=member.key,
            tables={table.name: len(self.references[table.model]) for table in tables()},
            journal=entries,
        )

    def _rows(self, table: ArchivedTable) -> QuerySet[Record]:
        return table.model._default_manager.filter(campaign=self.viewer.campaign).order_by("pk")

    def _plain(self, table: ArchivedTable, row: Record) -> dict[str, Any]:
        plain = {}
        for column in table.columns:
            value = plain_value(column, row)
            if isinstance(column, models.ForeignKey) and value is not None:
                value = self.references[column.related_model][value]
            elif isinstance(column, models.FileField):
                value = self._picture(f"{table.name}/{row.key}.{column.name}", value)
            plain[column.name] = value
        return plain

    def _picture(self, stem: str, stored: str) -> str:
        content = picture_bytes(stored)
        if content is None:
            return ""
        name = f"pictures/{stem}.webp"
        self.pictures[name] = content
        return name


def _plain_entries(entries: QuerySet[Entry]) -> Iterator[dict[str, Any]]:
    for entry in entries.values(*ENTRY_COLUMNS, "facts", "actor__key").iterator():
        entry["actor"] = entry.pop("actor__key")
        yield entry | {"at": entry["at"].isoformat()}
