"""What an action wrote, and what a region or a load rests on. Where they meet, it is made anew."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeAlias

from django.db.models import Model

from campaigns.core.changes import Change
from campaigns.core.models import Campaign
from campaigns.members.models.members import Member

WHOLE_ROW = ""

Written: TypeAlias = tuple[tuple[str, str], ...] | None
"""The labels of tables, each with a column or `WHOLE_ROW`. None stands for anything at all."""


@dataclass(frozen=True, slots=True)
class Ground:
    """A table's rows as they come and go, and these of its columns or, with none, all.

    A lower app names a higher one's table by its label, as it would in a foreign key.
    """

    label: str
    columns: frozenset[str] = frozenset()

    def is_moved_by(self, label: str, column: str) -> bool:
        return label == self.label and (not (column and self.columns) or column in self.columns)


Grounds: TypeAlias = tuple[Ground, ...]


def columns_of(model: type[Model], *names: str) -> Ground:
    columns = {field.attname for field in model._meta.concrete_fields if field.name in names}
    if len(columns) < len(names):
        raise TypeError(f"{model.__name__} lacks one of {names}")
    return Ground(model._meta.label_lower, frozenset(columns))


def grounds_of(parts: Iterable[type[Model] | Ground]) -> Grounds:
    return tuple(part if isinstance(part, Ground) else columns_of(part) for part in parts)


CLOCK = columns_of(Campaign, "clock", "circumstances")
# These seldom change, and every region may read them without saying so.
SETTING = grounds_of(
    [columns_of(Campaign, "name", "language", "house_rules", "phase", "starter_seen"), Member]
)


def written_by(changes: Iterable[Change]) -> Written:
    written = (
        (change["model"], column)
        for change in changes
        for column in (change["before"] if change["did"] == "change" else [WHOLE_ROW])
    )
    return tuple(dict.fromkeys(written))


def moves(written: Written, grounds: Grounds) -> bool:
    return written is None or any(one.is_moved_by(*write) for write in written for one in grounds)
