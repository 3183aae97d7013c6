"""What a player takes home. It comes from the queries behind their screens, never from tables."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeAlias

from campaigns.archive.container import MANIFEST, json_lines, zipped
from campaigns.archive.envelope import Format, sealed
from campaigns.hooks import Hook
from campaigns.models.library import LibraryEntry
from campaigns.models.world import Illustration
from campaigns.pictures import picture_bytes
from campaigns.queries.chronicle import chronicle, escaped
from campaigns.queries.viewer import Viewer
from campaigns.queries.world import pages
from campaigns.rules.matching import words_in
from campaigns.rules.names import Key

Keepsake: TypeAlias = tuple[str, bytes]

# Each yields files, by name, that hold only what this viewer may see.
keepsakes: Hook[Callable[[Viewer], Iterable[Keepsake]]] = Hook()


def write_players_copy(viewer: Viewer) -> bytes:
    manifest = sealed(Format.PLAYERS_COPY, campaign={"name": viewer.campaign.name})
    files = [(MANIFEST, manifest), *(file for source in keepsakes for file in source(viewer))]
    return zipped((name, [content]) for name, content in files)


def file_stem(name: str, key: Key) -> str:
    return "-".join([*words_in(name), key])


@keepsakes.add
def _chronicle(viewer: Viewer) -> Iterator[Keepsake]:
    yield "chronicle.md", chronicle(viewer).encode()


@keepsakes.add
def _library(viewer: Viewer) -> Iterator[Keepsake]:
    entries = viewer.all(LibraryEntry).filter(archived=False).order_by("kind", "folded")
    yield "library.jsonl", b"".join(json_lines(entries.values("kind", "key", "stored")))


@keepsakes.add
def _world(viewer: Viewer) -> Iterator[Keepsake]:
    pictures = list(viewer.all(Illustration).filter(secret=False).order_by("pk"))
    for page in pages(viewer):
        parts = [f"# {escaped(page.name)}", page.text]
        for picture in pictures:
            if picture.page_id == page.pk and (content := picture_bytes(picture.file.name)):
                yield f"world/{picture.key}.webp", content
                parts.append(f"![{escaped(picture.caption)}]({picture.key}.webp)")
        yield f"world/{file_stem(page.name, page.key)}.md", "\n\n".join(parts).encode() + b"\n"
