"""Records what an action wrote, and puts it back."""

from collections.abc import Iterable
from datetime import date
from typing import Any, Literal, TypedDict, cast

from django.apps import apps
from django.db import connection, models
from django.db.models.deletion import Collector
from django.db.models.fields.files import FieldFile

from campaigns.core.fields import ValueField


class Change(TypedDict):
    """Records a write. `before` has the old values of changed columns, or of a deleted row."""

    did: Literal["create", "change", "delete"]
    model: str
    rows: list[int]
    before: dict[str, Any]


def created(rows: list[Any]) -> Change:
    model = rows[0]._meta.label_lower
    return Change(did="create", model=model, rows=[row.pk for row in rows], before={})


def about_to_change(row: models.Model, names: list[str]) -> Change:
    fields = [
        field for field in row._meta.concrete_fields if {field.name, field.attname} & {*names}
    ]
    before = {field.attname: plain_value(field, row) for field in fields}
    return Change(did="change", model=row._meta.label_lower, rows=[row.pk], before=before)


class _FullCollector(Collector):
    def can_fast_delete(self, *args: Any, **kwargs: Any) -> bool:
        return False


def about_to_delete(*doomed_rows: models.Model) -> list[Change]:
    """Records these rows of one table, and all that their deletion would delete or unlink."""
    collector = _FullCollector(using="default", origin=None)
    collector.collect(list(doomed_rows))
    changes = [
        about_to_change(linked, [field.attname])
        for (field, _), groups in collector.field_updates.items()
        for group in groups
        for linked in cast("Iterable[models.Model]", group)  # the stubs have a level too few
    ]
    for model, rows in collector.data.items():
        for whole in model._default_manager.filter(pk__in=[doomed.pk for doomed in rows]):
            before = {f.attname: plain_value(f, whole) for f in model._meta.concrete_fields}
            label = model._meta.label_lower
            changes.append(Change(did="delete", model=label, rows=[whole.pk], before=before))
    return changes


def as_before(change: Change) -> tuple[Any, dict[str, Any]]:
    """Returns the change's model, and the old values of its columns."""
    model = apps.get_model(change["model"])
    fields = {field.attname: field for field in model._meta.concrete_fields}
    return model, {name: fields[name].to_python(old) for name, old in change["before"].items()}


def take_back(changes: list[Change]) -> None:
    for change in reversed(changes):
        model, before = as_before(change)
        rows = model._default_manager.filter(pk__in=change["rows"])
        match change["did"]:
            case "create":
                rows.delete()
            case "change":
                rows.update(**before)
            case "delete":
                model._default_manager.create(**before)


def check_deferred_constraints() -> None:
    """Raises now any `IntegrityError` that would otherwise wait for the commit."""
    with connection.cursor() as cursor:
        cursor.execute("SET CONSTRAINTS ALL IMMEDIATE")
        cursor.execute("SET CONSTRAINTS ALL DEFERRED")


def marks_of(changes: Iterable[Change]) -> list[str]:
    """Names each row that was made, and each column that was changed."""
    return [
        _mark(change["model"], pk, column)
        for change in changes
        if change["did"] != "delete"
        for pk in change["rows"]
        for column in change["before"] or [""]
    ]


def marks_lost_with(changes: Iterable[Change]) -> list[str]:
    """Names the rows that going back on these changes would delete, and their filled columns."""
    marks = []
    for change in changes:
        if change["did"] == "create":
            model, _ = as_before(change)
            for lost in about_to_delete(*model._default_manager.filter(pk__in=change["rows"])):
                if lost["did"] == "delete":
                    filled = (column for column, value in lost["before"].items() if value)
                    marks += [_mark(lost["model"], lost["rows"][0], c) for c in ("", *filled)]
    return marks


def _mark(model: str, pk: int, column: str) -> str:
    return f"{model}:{pk}:{column}"


def plain_value(field: "models.Field[Any, Any]", row: models.Model) -> Any:
    """Returns a column's value as JSON can hold it. `field.to_python` reads it back."""
    value = field.value_from_object(row)
    if isinstance(field, ValueField):
        return field.get_prep_value(value)
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, FieldFile):
        return value.name
    return value
