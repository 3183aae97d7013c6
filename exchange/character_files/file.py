"""One character as a file, written and read."""

from base64 import b64decode, b64encode
from dataclasses import replace
from typing import Any

from django.utils.translation import gettext_noop
from pydantic import ValidationError

from campaigns.core.disk import MB
from campaigns.core.viewer import Viewer
from campaigns.pictures.storage import PORTRAIT_SIDE, Picture, adopt_picture, picture_bytes
from campaigns.rules.arguments import limit_passed_in
from campaigns.rules.stored import Codec
from characters.rules.export import ExportedCharacter
from characters.rules.upgrades import export_told_apart
from characters.sheets.models import Sheet
from characters.sheets.queries.secrecy import as_known
from exchange.character_files.companions import COMPANIONS, COMPANIONS_CODEC, export_companions
from exchange.character_files.spells import MAGIC, MAGIC_CODEC, export_magic
from exchange.envelope import BadFile, Format, damaged, load_value, newer, reading, sealed, unsealed
from exchange.limits import UPLOAD

MAX_BYTES = UPLOAD.record

CHARACTER_CODEC = Codec(ExportedCharacter, upgrades=(export_told_apart,))
_LUGGAGE: dict[str, Codec[Any]] = {MAGIC: MAGIC_CODEC, COMPANIONS: COMPANIONS_CODEC}


def write_character(viewer: Viewer, row: Sheet) -> bytes:
    """Returns the file. It holds private notes, so the caller checks who may read them."""
    packed = {MAGIC: export_magic(viewer, row), COMPANIONS: export_companions(viewer, row.key)}
    exported = replace(
        ExportedCharacter.of(as_known(viewer.reader, row.value)),
        story=row.story,
        notes=row.notes,
        portrait=b64encode(picture_bytes(row.portrait.name) or b"").decode(),
        luggage={name: _LUGGAGE[name].dump(value) for name, value in packed.items() if value},
    )
    return sealed(Format.CHARACTER, character=CHARACTER_CODEC.dump(exported))


def read_character(content: bytes) -> ExportedCharacter:
    if content.startswith(b"PK"):
        raise BadFile(
            gettext_noop(
                "That is a zip archive. A character is a .json file, saved from its sheet."
            )
        )
    # Latin-1 reads any bytes, a letter for each, and leaves the marks of JSON as they are.
    if not UPLOAD.admits(content.decode("latin-1")):
        raise BadFile(
            gettext_noop(
                "This file is too large: a character's may take up to %(most)s MB. "
                "A larger character travels in its campaign's archive."
            ),
            most=MAX_BYTES // MB,
        )
    whole = unsealed(Format.CHARACTER, content)
    with reading("character"):
        try:
            exported: ExportedCharacter = load_value(CHARACTER_CODEC, whole["character"])
        except ValidationError as error:
            if cause := limit_passed_in(error):
                raise BadFile(cause.sentence, **cause.details) from error
            raise damaged(".".join(map(str, error.errors()[0]["loc"])) or "character") from error
    extras = {}
    for name, stored in exported.luggage.items():
        if name not in _LUGGAGE:
            raise newer()
        with reading(name):
            extras[name] = _LUGGAGE[name].dump(load_value(_LUGGAGE[name], stored))
    portrait = portrait_of(exported)
    drawn = b64encode(portrait.webp).decode() if portrait else ""
    return replace(exported, portrait=drawn, luggage=extras)


def portrait_of(exported: ExportedCharacter) -> Picture | None:
    if not exported.portrait:
        return None
    with reading("portrait"):
        return adopt_picture(b64decode(exported.portrait), longest=PORTRAIT_SIDE)
