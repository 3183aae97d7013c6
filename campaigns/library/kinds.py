"""The kinds of thing that a library holds. Each app registers its own in `kinds.py`."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, Generic, Protocol, TypeVar

import yaml
from django.conf import settings
from django_stubs_ext import StrOrPromise

from campaigns.library.models import LibraryEntry
from campaigns.rules.names import Key, fold, tidy
from campaigns.rules.stored import Codec


class Spec(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def description(self) -> str: ...


S = TypeVar("S", bound=Spec)


@dataclass(frozen=True, slots=True)
class Listed(Generic[S]):
    """Holds a library entry together with its decoded spec."""

    key: Key
    revision: int
    spec: S
    row: LibraryEntry


@dataclass(frozen=True, slots=True)
class Reference:
    """Names another entry as a spec does: by its key or, for a skill, by its name."""

    kind: str
    key: Key = ""
    name: str = ""


@dataclass(frozen=True, eq=False)
class Kind(Generic[S]):
    name: str
    codec: Codec[S]
    label: StrOrPromise
    plural: StrOrPromise
    icon: str
    starter: Path | None = None
    secret: bool = False  # players see no entry of this kind
    # The spec's fields that hold keys of other entries, each with the kind of those.
    links: dict[str, str] = field(default_factory=dict)
    rests_on: Callable[[S], Iterable[Reference]] = lambda spec: ()  # revealed along with it
    # The entries that a spec names in neither of those two ways.
    also_names: Callable[[S], Iterable[Reference]] = lambda spec: ()

    def references(self, spec: S) -> list[Reference]:
        """Returns every other entry that a spec names."""
        return [*self.linked(spec), *self.rests_on(spec), *self.also_names(spec)]

    def linked(self, spec: S) -> list[Reference]:
        found = []
        for name, kind in self.links.items():
            keys = getattr(spec, name)
            found += [Reference(kind, key) for key in ([keys] if isinstance(keys, str) else keys)]
        return found

    def read(self, row: LibraryEntry) -> Listed[S]:
        return Listed(row.key, row.revision, self.codec.load(row.stored), row)

    def columns(self, spec: S) -> dict[str, Any]:
        stored = self.codec.dump_checked(spec)
        return {"name": tidy(spec.name), "folded": fold(spec.name), "stored": stored}


KINDS: dict[str, Kind[Any]] = {}


def register(kind: Kind[S]) -> Kind[S]:
    KINDS[kind.name] = kind
    return kind


@cache
def starter_set(kind: Kind[S], language: str) -> dict[Key, S]:
    if kind.starter is None or not kind.starter.exists():
        return {}
    written = written_in(kind.starter, language)
    return {key: kind.codec.adapter.validate_python(fields) for key, fields in written.items()}


def written_in(file: Path, language: str) -> Any:
    """Reads a YAML file whose texts are given in both languages, and keeps one of them."""
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return _in_language(yaml.load(file.read_text(encoding="utf-8"), loader), language)


def _in_language(value: Any, language: str) -> Any:
    if isinstance(value, list):
        return [_in_language(part, language) for part in value]
    if not isinstance(value, dict):
        return value
    if value.keys() == dict(settings.LANGUAGES).keys():
        return value[language]
    return {name: _in_language(part, language) for name, part in value.items()}
