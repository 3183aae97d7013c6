"""A player's export of a campaign. It uses the queries behind their screens, never raw tables."""

from collections.abc import Iterator
from typing import TypeAlias

from campaigns.core.markup import to_markdown
from campaigns.core.viewer import Viewer
from campaigns.journal.queries.chronicle import chronicle, escaped
from campaigns.library.kinds import KINDS
from campaigns.library.models import LibraryEntry
from campaigns.pictures.storage import picture_bytes
from campaigns.rules.matching import words_in
from campaigns.rules.names import Key
from campaigns.stage.models import Handout
from campaigns.world.models import Illustration
from campaigns.world.queries import link_resolver, pages
from characters.rules.powers.power import without_secrets
from exchange.archives.container import MANIFEST, json_lines, zipped
from exchange.character_files.file import write_character
from exchange.character_files.queries import exportable
from exchange.envelope import Format, sealed

File: TypeAlias = tuple[str, bytes]  # its name and its content


def write_players_copy(viewer: Viewer) -> bytes:
    manifest = sealed(Format.PLAYERS_COPY, campaign={"name": viewer.campaign.name})
    files = [(MANIFEST, manifest), ("chronicle.md", chronicle(viewer).encode())]
    files += [*_library(viewer), *_world(viewer), *_handouts(viewer), *_own_characters(viewer)]
    return zipped((name, [content]) for name, content in files)


def file_stem(name: str, key: Key) -> str:
    return "-".join([*words_in(name), key])


def _library(viewer: Viewer) -> Iterator[File]:
    """Yields the visible entries without their links to hidden ones, as a key may spell a name."""
    seen = set(viewer.all(LibraryEntry).values_list("kind", "key"))
    listed = viewer.all(LibraryEntry).filter(archived=False).order_by("kind", "folded")
    entries = list(listed.values("kind", "key", "stored"))
    for entry in entries:
        codec = KINDS[entry["kind"]].codec
        entry["stored"] = codec.dump(without_secrets(codec.load(entry["stored"])))
        spec = entry["stored"]["value"]
        for field, kind in KINDS[entry["kind"]].links.items():
            linked = spec.get(field)
            if isinstance(linked, list):
                spec[field] = [key for key in linked if (kind, key) in seen]
            elif linked and (kind, linked) not in seen:
                spec[field] = ""
    yield "library.jsonl", b"".join(json_lines(entries))


def _world(viewer: Viewer) -> Iterator[File]:
    pictures = list(viewer.all(Illustration).filter(secret=False).order_by("pk"))
    known, resolve = pages(viewer), link_resolver(viewer)
    files = {viewer.url("page", page.key): f"{file_stem(page.name, page.key)}.md" for page in known}
    for page in known:
        text = to_markdown(page.text, lambda name: files.get(resolve(name) or ""))
        parts = [f"# {escaped(page.name)}", text]
        for picture in pictures:
            if picture.page_id == page.pk and (content := picture_bytes(picture.file.name)):
                yield f"world/{picture.key}.webp", content
                parts.append(f"![{escaped(picture.caption)}]({picture.key}.webp)")
        yield f"world/{file_stem(page.name, page.key)}.md", "\n\n".join(parts).encode() + b"\n"


def _handouts(viewer: Viewer) -> Iterator[File]:
    for handout in viewer.all(Handout).order_by("pk"):
        stem = file_stem(handout.name, handout.key)
        if content := picture_bytes(handout.picture.name):
            yield f"handouts/{stem}.webp", content
        parts = [handout.name and f"# {escaped(handout.name)}", handout.text]
        if words := "\n\n".join(filter(None, parts)):
            yield f"handouts/{stem}.md", words.encode() + b"\n"


def _own_characters(viewer: Viewer) -> Iterator[File]:
    for row in exportable(viewer):
        yield f"characters/{file_stem(row.name, row.key)}.json", write_character(viewer, row)
