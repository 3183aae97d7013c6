"""Pointing a spec at the same things under other keys and names."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, TypeAlias

from campaigns.library.kinds import Kind, Reference, S
from campaigns.rules.names import fold

FieldPath: TypeAlias = tuple[str, ...]
"""Leads to a field of a spec, or to that field of every item in a list."""

_TABLE = "table"  # the field of a power that names the table which it rolls
_PROBE = "probe-for-a-reference"


def relinked(kind: Kind[S], spec: S, moved: Mapping[Reference, str]) -> S:
    """Returns the spec with each of these references given its new key or name.

    A kind says which entries a spec names, but not in which fields. Those are found by changing
    one field at a time, so that a creature which is called as its spell's key keeps its name.
    """
    adapter = kind.codec.adapter
    references = [one for one in kind.references(spec) if one in moved]
    if not references:
        return spec
    plain = result = adapter.dump_python(spec, mode="json")
    old = {one.key or one.name for one in references}
    for path in {path for path, text in _strings(plain) if text in old}:
        try:
            probed = adapter.validate_python(_changed(plain, path, dict.fromkeys(old, _PROBE)))
        except ValueError:  # It is one of a few fixed words, so no reference.
            continue
        kinds = {one.kind for one in kind.references(probed) if _PROBE in (one.key, one.name)}
        new = {one.key or one.name: moved[one] for one in references if one.kind in kinds}
        result = _changed(result, path, new)
    return adapter.validate_python(result)


def with_tables(kind: Kind[S], spec: S, renames: Mapping[str, str]) -> S:
    """Returns the spec with its powers rolling their tables by the new names, given by folded."""

    def change(path: FieldPath, text: str) -> str:
        return renames.get(fold(text), text) if path[-1] == _TABLE else text

    plain = kind.codec.adapter.dump_python(spec, mode="json")
    return kind.codec.adapter.validate_python(_mapped(plain, change))


def tables_rolled_by(kind: Kind[S], spec: S) -> list[str]:
    plain = kind.codec.adapter.dump_python(spec, mode="json")
    return [text for path, text in _strings(plain) if path[-1] == _TABLE]


def _strings(plain: Any, path: FieldPath = ()) -> Iterator[tuple[FieldPath, str]]:
    if isinstance(plain, str):
        yield path, plain
    elif isinstance(plain, list):
        for part in plain:
            yield from _strings(part, path)
    elif isinstance(plain, dict):
        for name, part in plain.items():
            yield from _strings(part, (*path, name))


def _changed(plain: Any, at: FieldPath, new: Mapping[str, str]) -> Any:
    return _mapped(plain, lambda path, text: new.get(text, text) if path == at else text)


def _mapped(plain: Any, change: Callable[[FieldPath, str], str], path: FieldPath = ()) -> Any:
    if isinstance(plain, list):
        return [_mapped(part, change, path) for part in plain]
    if isinstance(plain, dict):
        return {name: _mapped(part, change, (*path, name)) for name, part in plain.items()}
    return change(path, plain) if isinstance(plain, str) else plain
