"""Frozen values as versioned JSON."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, Generic, TypeAlias, TypeVar

from pydantic import TypeAdapter
from typing_extensions import TypeForm

from campaigns.rules.arguments import refusing_invalid

T = TypeVar("T")
Stored: TypeAlias = dict[str, Any]
Upgrade: TypeAlias = Callable[[Any], Any]


class Codec(Generic[T]):
    """Writes `{"v": version, "value": ...}` and reads every version up to its own.

    A new field with a default needs nothing. Any other change of shape adds an upgrade, which
    turns the plain JSON of one version into that of the next.
    """

    def __init__(self, of: TypeForm[T], upgrades: tuple[Upgrade, ...] = ()) -> None:
        self.of = of
        self.upgrades = upgrades
        self.version = len(upgrades) + 1

    @cached_property
    def adapter(self) -> TypeAdapter[T]:
        return TypeAdapter(self.of)

    def dump(self, value: T) -> Stored:
        plain = self.adapter.dump_python(value, mode="json", warnings="error")
        return {"v": self.version, "value": plain}

    def dump_checked(self, value: T) -> Stored:
        """Dumps a value that a person made, and refuses one that could not be read back."""
        stored = self.dump(value)
        with refusing_invalid(""):
            self.load(stored)
        return stored

    def load(self, stored: Stored) -> T:
        version, plain = stored["v"], stored["value"]
        if not 1 <= version <= self.version:
            raise ValueError(f"stored as version {version}; this release reads {self.version}")
        for upgrade in self.upgrades[version - 1 :]:
            plain = upgrade(plain)
        return self.adapter.validate_python(plain)
