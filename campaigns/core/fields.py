"""A column that holds a frozen value of the rules."""

import json
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, TypeVar

from django.db import models
from typing_extensions import TypeForm

from campaigns.rules.stored import Codec, Upgrade

T = TypeVar("T")


class ValueField(models.JSONField):
    """Stores a value. Migrations see plain JSON, so they import no class that may change."""

    def __init__(self, codec: Codec[Any], **options: Any) -> None:
        self.codec = codec
        # Values are frozen, so every row with the same text can share one.
        self._read = lru_cache(maxsize=1024)(lambda text: codec.load(json.loads(text)))
        super().__init__(**options)

    def from_db_value(self, value: str | None, expression: Any, connection: Any) -> Any:
        return None if value is None else self._read(value)

    def to_python(self, value: Any) -> Any:
        return self.codec.load(value) if isinstance(value, dict) else value

    def get_prep_value(self, value: Any) -> Any:
        return None if value is None else self.codec.dump(value)

    def value_to_string(self, obj: models.Model) -> Any:
        """Returns what `dumpdata` writes and `to_python` reads back."""
        return self.get_prep_value(self.value_from_object(obj))

    def validate(self, value: Any, model_instance: models.Model | None) -> None:
        """Does nothing, since the codec has already checked the value."""

    def deconstruct(self) -> tuple[str, str, Sequence[Any], dict[str, Any]]:
        name, _, args, options = super().deconstruct()
        options.pop("default", None)
        return name, "django.db.models.JSONField", args, options

    def clone(self) -> Any:
        return models.JSONField(**self.deconstruct()[3])


def value_field(
    of: TypeForm[T], *, upgrades: tuple[Upgrade, ...] = (), **options: Any
) -> "models.Field[T, T]":
    """Returns a `ValueField` whose type the type checker knows."""
    return ValueField(Codec(of, upgrades), **options)
