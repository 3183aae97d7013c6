"""How each of Hearthside's files says what it is, and how a faulty one is refused."""

import json
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from typing import Any

from django.db import InterfaceError, OperationalError
from django.utils.translation import gettext_noop

from campaigns.core.disk import is_disk_full
from campaigns.core.heavy_work import Busy
from campaigns.rules.dice import BadDice
from campaigns.rules.direction import without_marks
from campaigns.rules.refusals import Refusal
from campaigns.rules.stored import Codec

# Increase this when the previous release would misread a file. Older versions are still read.
VERSION = 2

logger = logging.getLogger(__name__)


class Format(StrEnum):
    CAMPAIGN = "hearthside-campaign"
    PLAYERS_COPY = "hearthside-players-copy"
    CHARACTER = "hearthside-character"
    ADVENTURE = "hearthside-adventure"


_MISTAKEN = {
    Format.CAMPAIGN: gettext_noop("That is a whole campaign. Import it in the list of campaigns."),
    Format.PLAYERS_COPY: gettext_noop(
        "That is a player's copy, which lacks the GM's secrets. Ask the GM for the whole archive."
    ),
    Format.CHARACTER: gettext_noop("That is one character. Import it inside a campaign."),
    Format.ADVENTURE: gettext_noop(
        "That is an adventure, or part of a library. Import it among a campaign's adventures."
    ),
}


class BadFile(Refusal):
    def __init__(self, sentence: str, /, **details: object) -> None:
        super().__init__(sentence, field="file", **details)


def newer() -> BadFile:
    return BadFile(
        gettext_noop(
            "This file comes from a newer version of Hearthside. Ask the host to update it here."
        )
    )


def foreign() -> BadFile:
    return BadFile(gettext_noop("That is not a file that Hearthside exported, or it is cut short."))


def damaged(where: str) -> BadFile:
    return BadFile(
        gettext_noop("The file is damaged (%(where)s), so nothing was imported. Export it again."),
        where=where[:120],
    )


@contextmanager
def reading(where: str) -> Iterator[None]:
    """Reports whatever goes wrong inside as damage to the imported file, at that place."""
    try:
        yield
    except BadDice as error:
        raise damaged(where) from error
    except (BadFile, Busy, OperationalError, InterfaceError):
        raise
    except Exception as error:
        if is_disk_full(error):
            raise
        logger.info("An import failed at %r: %r", where, error)
        raise damaged(where) from error


def sealed(kind: Format, **content: Any) -> bytes:
    whole = {"format": kind, "version": VERSION, **content}
    return json.dumps(whole, ensure_ascii=False, indent=2).encode() + b"\n"


def unsealed(kind: Format, content: bytes) -> dict[str, Any]:
    try:
        whole = json.loads(content)
        found, version = Format(whole["format"]), whole["version"]
    except (ValueError, KeyError, TypeError, RecursionError) as error:
        raise foreign() from error
    if found is not kind:
        raise BadFile(_MISTAKEN[found])
    if type(version) is not int or version < 1:
        raise damaged("version")
    if version > VERSION:
        raise newer()
    with reading("text"):
        # The database holds neither a NUL nor half of a surrogate pair.
        if b"\\u0000" in json.dumps(whole, ensure_ascii=False).replace("\\\\", "").encode():
            raise damaged("text")
        return dict(without_marks(whole))


def load_value(codec: Codec[Any], stored: Any) -> Any:
    if stored["v"] > codec.version:
        raise newer()
    return codec.load(stored)
