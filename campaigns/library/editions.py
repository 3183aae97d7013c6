"""Fingerprints, by which a campaign knows what it took from the starter set."""

import json
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import TypeAlias

from campaigns.library.kinds import KINDS, starter_set
from campaigns.rules.names import Key

FINGERPRINT_LENGTH = 12
# Release 1.0 stored no fingerprints, so those of its starter set are kept here.
FIRST_RELEASE = Path(__file__).with_name("starter-1.0.txt")

Edition: TypeAlias = Mapping[tuple[str, Key], str]
"""An edition of the starter set holds each entry's fingerprint, by kind and key."""


def fingerprint(value: object) -> str:
    """Digests a value without its defaults, so that a new field of a spec changes nothing."""
    return sha256(json.dumps(_essence(value)).encode()).hexdigest()[:FINGERPRINT_LENGTH]


def _essence(value: object) -> object:
    if is_dataclass(value):
        parts = ((one, getattr(value, one.name)) for one in fields(value))
        # The `kind` of a mechanic is a default too, but alone tells two of them apart.
        return sorted(
            (one.name, _essence(part))
            for one, part in parts
            if part != one.default or (one.name == "kind" and type(part) is str)
        )
    if isinstance(value, frozenset):
        return sorted(map(fingerprint, value))
    return [_essence(part) for part in value] if isinstance(value, tuple) else str(value)


@cache
def present_edition(language: str) -> Edition:
    return {
        (kind.name, key): fingerprint(spec)
        for kind in KINDS.values()
        for key, spec in starter_set(kind, language).items()
    }


@cache
def first_edition(language: str) -> Edition:
    header, *rows = map(str.split, FIRST_RELEASE.read_text(encoding="utf-8").splitlines())
    if language not in header:
        return {}
    return {(row[0], row[1]): row[header.index(language)] for row in rows}


def edition_mark(edition: Edition) -> str:
    """Returns one fingerprint for a whole edition."""
    return sha256(json.dumps(sorted(edition.items())).encode()).hexdigest()[:FINGERPRINT_LENGTH]


@cache
def present_mark(language: str) -> str:
    return edition_mark(present_edition(language))
