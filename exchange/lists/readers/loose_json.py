"""Reads JSON whose values may be of any sort, as other programs' files are."""

from typing import Any

from exchange.lists.records import Fields


def mapping(value: Any) -> Fields:
    return value if isinstance(value, dict) else {}


def mappings(value: Any) -> list[Fields]:
    return [part for part in value if isinstance(part, dict)] if isinstance(value, list) else []


def words(value: Any) -> str:
    if isinstance(value, list):
        return "; ".join(map(words, value))
    if isinstance(value, dict):
        pairs = (f"{key.replace('_', ' ')} {words(part)}" for key, part in value.items())
        return words(value["name"]) if "name" in value else ", ".join(pairs).removeprefix("type ")
    return "" if value is None else str(value)


def at(value: Any, *path: str) -> Any:
    """Returns what lies at a path of keys, or None."""
    for key in path:
        value = mapping(value).get(key)
    return value
