"""An archive read into a new campaign. Nothing in it is trusted."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import IO, Annotated, Any, TypeVar

from django.db import connection, models
from pydantic import BaseModel, NonNegativeInt, StringConstraints, TypeAdapter

from campaigns.core.changes import check_deferred_constraints
from campaigns.core.models import Campaign, Record
from campaigns.journal.columns import entry_columns
from campaigns.journal.journal.overruling import RollOverruled
from campaigns.journal.lines import WORDINGS, Told, read_fact, tell
from campaigns.journal.models import Entry
from campaigns.library.kinds import KINDS
from campaigns.library.models import LibraryEntry
from campaigns.members.models.members import Member, Role
from campaigns.pictures.storage import MAX_BYTES, adopt_picture, write_picture
from campaigns.rules.names import told_apart
from exchange.archives.container import MANIFEST, Container, too_large
from exchange.archives.tables import (
    CAMPAIGN_COLUMNS,
    ENTRY_COLUMNS,
    JOURNAL,
    ArchivedTable,
    Column,
    columns_of,
    read_column,
    read_columns,
    tables,
)
from exchange.archives.trial import try_rows
from exchange.envelope import Format, damaged, load_value, newer, reading, unsealed
from exchange.limits import Limits

M = TypeVar("M", bound=models.Model)

BATCH = 500

_Slug = Annotated[str, StringConstraints(pattern=r"^[-_a-zA-Z0-9]{1,50}$")]
_READERS: TypeAdapter[list[str] | None] = TypeAdapter(list[_Slug] | None)


class _Manifest(BaseModel, strict=True):
    campaign: dict[str, Any]
    gm: str
    tables: dict[str, NonNegativeInt]
    journal: NonNegativeInt


class ArchiveReader:
    """Checks an archive as a whole on opening. `fill` stores it, and needs a transaction."""

    def __init__(self, file: IO[bytes], limits: Limits) -> None:
        self.container = Container(file, limits)
        whole = unsealed(Format.CAMPAIGN, self.container.read(MANIFEST))
        with reading(MANIFEST):
            self.manifest = _Manifest.model_validate(whole)
            columns = columns_of(Campaign, CAMPAIGN_COLUMNS)
            self.campaign = Campaign(**read_columns(columns, self.manifest.campaign))
            if not self.campaign.name.strip():
                raise damaged(MANIFEST)
        counts = self.manifest.tables
        self.tables = [table for table in tables() if table.name in counts]
        if len(self.tables) < len(counts):
            raise newer()
        if sum(counts.values()) > limits.rows or self.manifest.journal > limits.entries:
            raise too_large(limits)
        self.ids: dict[Any, dict[str, int]] = {}
        self.pictures: set[str] = set()
        # Format 1 has no mark on an overruled entry: only the later one names its number.
        self.unmarked: list[int] = []

    def fill(self) -> Member:
        """Returns the seat of the GM who exported it, which has no account yet."""
        with reading(MANIFEST):
            self.campaign.save()
        # Ids are drawn first, so that rows may refer to each other in any order.
        self.ids = {table.model: self._draw_ids(table) for table in self.tables}
        for table in self.tables:
            _store(table.file, self._rows(table))
        _store(JOURNAL, self._entries())
        overruled = Entry.objects.filter(campaign=self.campaign, number__in=self.unmarked)
        overruled.update(undone=True, overruled=True)
        with reading("tables"):
            self.campaign.save(update_fields=["number"])
            check_deferred_constraints()
            try_rows(self.campaign)
        with reading(MANIFEST):
            seats = Member.objects.filter(campaign=self.campaign, role=Role.GM, removed=False)
            return seats.get(key=self.manifest.gm)

    def _lines(self, table: ArchivedTable) -> Iterator[tuple[str, Any]]:
        return self.container.lines(table.file, self.manifest.tables[table.name])

    def _draw_ids(self, table: ArchivedTable) -> dict[str, int]:
        references = []
        for where, plain in self._lines(table):
            with reading(where):
                references.append(table.reference(plain))
        with connection.cursor() as cursor:
            cursor.execute(
                "SELECT nextval(pg_get_serial_sequence(%s, 'id')) FROM generate_series(1, %s)",
                [table.model._meta.db_table, len(references)],
            )
            return dict(zip(references, (pk for (pk,) in cursor.fetchall()), strict=True))

    def _rows(self, table: ArchivedTable) -> Iterator[Record]:
        columns = {column.name: column for column in table.columns}
        renamed = self._namesakes(table)
        for where, line in self._lines(table):
            with reading(where):
                plain = {n: v for n, v in line.items() if n not in table.model.former_columns}
                if plain.keys() - columns.keys():
                    raise newer()
                if not plain["key"]:
                    raise damaged(where)
                values = {columns[n].attname: self._value(columns[n], v) for n, v in plain.items()}
                if name := renamed.get(where):
                    values["name"] = name
                    if table.model is LibraryEntry:
                        values["stored"]["value"]["name"] = name
                if table.model is LibraryEntry:
                    values |= _library_columns(values)
                values["id"] = self.ids[table.model][table.reference(plain)]
            yield table.model(campaign=self.campaign, **values)

    def _namesakes(self, table: ArchivedTable) -> dict[str, str]:
        """Returns new names, by line, for seats and entries that only release 1.0 told apart."""
        if table.model not in (LibraryEntry, Member):
            return {}
        groups: defaultdict[str, dict[str, str]] = defaultdict(dict)
        for where, plain in self._lines(table):
            with reading(where):
                if not plain.get("removed"):
                    groups[plain.get("kind", "")][where] = plain["name"]
        with reading(table.file):
            return {
                where: name
                for names in groups.values()
                for where, name in zip(names, told_apart(list(names.values())), strict=True)
                if name != names[where]
            }

    def _value(self, column: Column, plain: Any) -> Any:
        if isinstance(column, models.ForeignKey) and plain is not None:
            return self.ids[column.related_model][plain]
        if isinstance(column, models.FileField):
            return self._picture(plain) if plain else ""
        return read_column(column, plain)

    def _picture(self, name: str) -> str:
        if name in self.pictures:  # one file named many times would multiply on the disk
            raise damaged(name)
        self.pictures.add(name)
        with reading(name):
            picture = adopt_picture(self.container.read(name, MAX_BYTES))
        return write_picture(self.campaign, picture)

    def _entries(self) -> Iterator[Entry]:
        """Yields the journal's entries. They have no `changes`, so undo starts afresh."""
        campaign = self.campaign
        columns = columns_of(Entry, ENTRY_COLUMNS)
        for where, plain in self.container.lines(JOURNAL, self.manifest.journal):
            with reading(where):
                values = read_columns(columns, plain)
                told = [_told(stored) for stored in plain["facts"]]
                if not told or not campaign.number < values["number"] < 2**50:
                    raise damaged(where)
                campaign.number = values["number"]
                if "overruled" not in plain and not values["undone"]:
                    facts = (read_fact(one.stored) for one in told)
                    self.unmarked += [f.entry for f in facts if isinstance(f, RollOverruled)]
                entry = Entry(
                    campaign=campaign,
                    actor_id=self.ids[Member][plain["actor"]],
                    repeat_key=f"imported {campaign.number}",
                    **entry_columns(told, campaign.house_rules),
                    **values,
                )
            yield entry


def _told(stored: Any) -> Told:
    if not isinstance(stored["kind"], str):
        raise TypeError("a fact has no kind")
    if stored["kind"] not in WORDINGS:
        raise newer()
    fact = load_value(WORDINGS[stored["kind"]].codec, stored)
    return tell(fact, _READERS.validate_python(stored["readers"]))


def _library_columns(values: dict[str, Any]) -> dict[str, Any]:
    if values["kind"] not in KINDS:
        raise newer()
    kind = KINDS[values["kind"]]
    return kind.columns(load_value(kind.codec, values["stored"]))


def _store(where: str, rows: Iterable[M]) -> None:
    rest = iter(rows)
    while batch := list(islice(rest, BATCH)):
        with reading(where):
            type(batch[0])._default_manager.bulk_create(batch)
