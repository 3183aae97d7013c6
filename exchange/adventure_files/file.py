"""The zip file that carries an adventure, or some entries of a library."""

import json
from typing import IO, Any

from adventures.bundles.bundle import Bundle
from campaigns.core.heavy_work import heavy_work
from campaigns.library.kinds import KINDS
from campaigns.pictures.storage import MAX_BYTES, adopt_picture
from campaigns.rules.stored import Codec
from characters.kinds import THING
from exchange.archives.container import MANIFEST, Container, too_large, zipped
from exchange.envelope import Format, load_value, newer, reading, sealed, unsealed
from exchange.limits import ADVENTURE


def write_bundle(bundle: Bundle) -> bytes:
    """Refuses to write what no server would read."""
    plain = bundle.model_dump(mode="json", exclude={"entries": {"__all__": {"spec"}}})
    for written, entry in zip(plain["entries"], bundle.entries, strict=True):
        written["spec"] = KINDS[entry.kind].codec.dump(entry.spec)
    for written, merchant in zip(plain["merchants"], bundle.merchants, strict=True):
        for ware, held in zip(written["wares"], merchant.wares, strict=True):
            ware["spec"] = held.spec and THING.codec.dump(held.spec)
    manifest = sealed(Format.ADVENTURE, **plain)
    files = [(MANIFEST, manifest), *((name, one.webp) for name, one in bundle.pictures.items())]
    content = zipped((name, [part]) for name, part in files)
    fits = len(content) <= ADVENTURE.size and len(files) <= ADVENTURE.files
    if not (fits and len(manifest) <= ADVENTURE.text and ADVENTURE.admits(manifest.decode())):
        raise too_large(ADVENTURE)
    return content


@heavy_work
def read_bundle(file: IO[bytes]) -> Bundle:
    container = Container(file, ADVENTURE)
    manifest = container.read(MANIFEST, ADVENTURE.text)
    with reading(MANIFEST):
        if not ADVENTURE.admits(manifest.decode(json.detect_encoding(manifest))):
            raise too_large(ADVENTURE)
    plain = unsealed(Format.ADVENTURE, manifest)
    with reading(MANIFEST):
        for entry in plain["entries"]:
            if entry["kind"] not in KINDS:
                raise newer()
            _load_spec(entry, KINDS[entry["kind"]].codec, f"{entry['kind']}/{entry['key']}")
        for merchant in plain["merchants"]:
            for ware in merchant["wares"]:
                _load_spec(ware, THING.codec, merchant["name"])
        parts = ("adventure", "tables", "entries", "merchants")
        bundle = Bundle.model_validate({part: plain[part] for part in parts})
    # Each use is stored as a copy, so one picture named many times must not pass the limit.
    pictures, size = {}, 0
    for name in bundle.picture_names:
        if name not in pictures:
            with reading(name):
                pictures[name] = adopt_picture(container.read(name, MAX_BYTES))
        if (size := size + len(pictures[name].webp)) > ADVENTURE.size:
            raise too_large(ADVENTURE)
    return bundle.model_copy(update={"pictures": pictures})


def _load_spec(holder: dict[str, Any], codec: Codec[Any], where: str) -> None:
    with reading(where):
        holder["spec"] = holder["spec"] and load_value(codec, holder["spec"])
