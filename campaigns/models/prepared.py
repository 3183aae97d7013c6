"""Queries that run at every action, compiled once by Django and planned once by PostgreSQL.

Building a query's SQL takes several times as long as running it. These give what the queryset
would give, and `tests/campaigns/test_prepared.py` holds them to that.
"""

from collections.abc import Callable
from functools import cache, cached_property, lru_cache
from itertools import compress
from typing import Any, Generic, ParamSpec, TypeVar, get_type_hints

from django.db import DEFAULT_DB_ALIAS, DatabaseError, connections
from django.db.models import Model, QuerySet
from django.db.models.base import ModelState
from django.db.models.expressions import RawSQL
from psycopg import Connection, RawCursor

P = ParamSpec("P")
T = TypeVar("T")
M = TypeVar("M", bound=Model)


def any_of(keys: list[str]) -> RawSQL:
    """For `__in`: one parameter however long the list is, so that the SQL stays the same."""
    return RawSQL("SELECT unnest(%s::text[])", [keys])


class Prepared(Generic[P, T]):
    """Decorates a function that builds a queryset of rows or of `values_list` tuples.

    Its arguments are ints, strings or lists of strings, and it may only pass them on: it is run
    once, with stand-ins whose places in the SQL the real arguments then take.
    """

    def __init__(self, build: Callable[P, QuerySet[Any, T]]) -> None:
        self.build = build

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> list[T]:
        return self._plan.run(args)

    @cached_property
    def _plan(self) -> "_Plan":
        kinds = [kind for name, kind in get_type_hints(self.build).items() if name != "return"]
        stand_ins = [_stand_in(kind, place) for place, kind in enumerate(kinds)]
        build: Callable[..., QuerySet[Any, T]] = self.build
        return _Plan(build(*stand_ins), stand_ins)


def _stand_in(kind: object, place: int) -> object:
    number = 2_000_000_000 + place
    return number if kind is int else str(number) if kind is str else [str(number)]


def with_rows(
    queries: tuple[Prepared[[int], Any], ...], argument: int
) -> set[Prepared[[int], Any]]:
    """Those of the queries that would find anything, in one trip to the database."""
    params = [param for one in queries for param in one._plan.filled((argument,))]
    [found] = _fetch(connections[DEFAULT_DB_ALIAS], _probe(queries), params)
    return set(compress(queries, found))


@cache
def _probe(queries: tuple[Prepared[[int], Any], ...]) -> str:
    return "SELECT " + ", ".join(f"EXISTS ({one._plan.sql})" for one in queries)


class _Plan:
    def __init__(self, queryset: Any, stand_ins: list[object]) -> None:
        compiler = queryset.query.get_compiler(DEFAULT_DB_ALIAS)
        self.sql, self.params = compiler.as_sql()
        if not all(one in self.params for one in stand_ins):
            raise TypeError(f"an argument does not reach the SQL unchanged: {self.sql}")
        self.places = {at: stand_ins.index(p) for at, p in enumerate(self.params) if p in stand_ins}
        self.converters = compiler.get_converters([column[0] for column in compiler.select])
        whole = queryset._fields is None
        self.shape = _Shape(compiler.klass_info, compiler.select) if whole else None

    def filled(self, args: tuple[object, ...]) -> list[object]:
        return [
            args[self.places[at]] if at in self.places else p for at, p in enumerate(self.params)
        ]

    def run(self, args: tuple[object, ...]) -> list[Any]:
        connection, params = connections[DEFAULT_DB_ALIAS], self.filled(args)
        return [self._read(list(row), connection) for row in _fetch(connection, self.sql, params)]

    def _read(self, row: list[Any], connection: Any) -> Any:
        for at, (converters, column) in self.converters.items():
            for convert in converters:
                row[at] = convert(row[at], column, connection)
        return self.shape.read(row) if self.shape else tuple(row)


class _Shape:
    """Where a row holds a model and its `select_related` parents."""

    def __init__(self, info: dict[str, Any], select: list[Any]) -> None:
        self.model, own = info["model"], info["select_fields"]
        self.columns = slice(own[0], own[-1] + 1)
        self.names = [column[0].target.attname for column in select[self.columns]]
        related = info.get("related_klass_infos", ())
        self.parents = {one["field"].name: _Shape(one, select) for one in related}

    def read(self, row: list[Any]) -> Any:
        """As unpickling makes an instance, without the cost of `Model.__init__`."""
        found = self.model.__new__(self.model)
        vars(found).update(zip(self.names, row[self.columns], strict=True))
        if found.id is None:
            return None
        state = found._state = ModelState()
        state.adding, state.db = False, DEFAULT_DB_ALIAS
        state.fields_cache = {name: shape.read(row) for name, shape in self.parents.items()}
        return found


def update(row: Model, names: list[str]) -> None:
    """As `row.save(update_fields=names)`, with no signals."""
    fields: list[Any] = [row._meta.get_field(name) for name in names]
    columns = ", ".join(f'"{field.column}" = %s' for field in fields)
    sql = f'UPDATE "{row._meta.db_table}" SET {columns} WHERE id = %s RETURNING id'
    if not _write(sql, row, fields, row.pk):
        raise DatabaseError(f"{row._meta.label} {row.pk} is no longer there")


def insert(row: M) -> M:
    """As `row.save()` for a new row, with no signals."""
    fields = [field for field in row._meta.concrete_fields if not field.primary_key]
    columns = ", ".join(f'"{field.column}"' for field in fields)
    blanks = ", ".join(["%s"] * len(fields))
    sql = f'INSERT INTO "{row._meta.db_table}" ({columns}) VALUES ({blanks}) RETURNING id'
    [(row.pk,)] = _write(sql, row, fields)
    row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS
    return row


def _write(sql: str, row: Model, fields: list[Any], *more: object) -> list[Any]:
    connection = connections[DEFAULT_DB_ALIAS]
    values = [field.get_db_prep_save(getattr(row, field.attname), connection) for field in fields]
    return _fetch(connection, sql, [*values, *more])


def _fetch(connection: Any, sql: str, params: list[object]) -> list[Any]:
    """Django's usual cursor pastes the values into the SQL, so PostgreSQL cannot keep its plan."""
    if connection.connection is None:
        connection.ensure_connection()
    raw, numbered = _statement(connection.connection, sql, len(params))
    connection._prepare_cursor(raw).execute(numbered, params)
    rows: list[Any] = raw.fetchall()
    return rows


@lru_cache(maxsize=512)
def _statement(connection: Connection, sql: str, params: int) -> tuple[RawCursor, bytes]:
    """A cursor that always runs one statement keeps its converters between runs."""
    numbered = sql % tuple(f"${number + 1}" for number in range(params))
    return RawCursor(connection), numbered.encode()
