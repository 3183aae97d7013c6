"""Upgrades of stored values from version 1, where a different apostrophe made a different name."""

from collections import Counter
from typing import Any

from campaigns.rules.names import fold, told_apart


def skills_told_apart(skills: list[Any]) -> list[Any]:
    """Numbers the second skill of a name, since a sheet would show only one of the two."""
    names = told_apart([skill["spec"]["name"] for skill in skills])
    return [
        skill | {"spec": skill["spec"] | {"name": name}}
        for skill, name in zip(skills, names, strict=True)
    ]


def export_told_apart(exported: Any) -> Any:
    return exported | {"skills": skills_told_apart(exported["skills"])}


def uses_folded_anew(uses: list[Any]) -> list[Any]:
    counts = Counter[str]()
    for name, count in uses:
        counts[fold(name)] += count
    return list(counts.items())


def names_folded_anew(names: list[str]) -> list[str]:
    return [fold(name) for name in names]
