"""What can be shown. Each feature says which part of its own is for the players' eyes."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from django.utils.translation import gettext_noop

from campaigns.core.markup import to_markdown
from campaigns.core.viewer import GONE, Viewer
from campaigns.faces.queries import ShownFace, entry_faces, face_of
from campaigns.journal.queries.chronicle import escaped
from campaigns.library.kinds import KINDS
from campaigns.library.queries.entries import look_up
from campaigns.rules.names import Key
from campaigns.rules.refusals import NotFound
from campaigns.world.models import Illustration, Page
from campaigns.world.passages import passages


@dataclass(frozen=True, slots=True)
class Source:
    """Everything in it is shown but `notes`, `title` and `url`, which are for the GM."""

    name: str
    url: str
    text: str = ""  # Markdown
    picture: str = ""  # a stored file's name
    face: ShownFace | None = None
    backdrop: str | None = None  # with None it appears against the scene's backdrop
    notes: str = ""
    title: str = ""  # the name of the page at `url`, if that is another
    page: Page | None = None  # the one that holds the notes


Find: TypeAlias = Callable[[Viewer, Key], Source]

# By kind. Every kind of library entry is one without being listed.
sources: dict[str, Find] = {}


def find_source(viewer: Viewer, kind: str, key: Key) -> Source:
    viewer.require_gm()
    if kind in sources:
        return sources[kind](viewer, key)
    if kind in KINDS:
        return _entry_source(viewer, kind, key)
    raise NotFound(GONE)


def page_source(viewer: Viewer, key: Key) -> Source:
    page = viewer.get(Page, key)
    cover = viewer.all(Illustration).filter(page=page, secret=False).order_by("pk").first()
    return Source(
        page.name,
        viewer.url("page", key),
        page.text,
        picture=(cover.file.name or "") if cover else "",
        backdrop=page.backdrop or ("" if page.is_place else None),
        notes=page.secret,
        page=page,
    )


def picture_source(viewer: Viewer, key: Key) -> Source:
    """A picture goes by its caption. The name of its page may be a secret."""
    picture = viewer.get(Illustration, key)
    page = picture.page
    return Source(
        picture.caption or (page.name if page.public else ""),
        viewer.url("page", page.key),
        picture=picture.file.name or "",
        notes=page.secret,
        title=page.name,
        page=page,
    )


def passage_source(viewer: Viewer, key: Key) -> Source:
    """The key is the page's, a hyphen and the passage's mark. A hidden page keeps its name."""
    page_key, _hyphen, mark = key.rpartition("-")
    page = viewer.get(Page, page_key)
    if (passage := passages(page.secret).get(mark)) is None:
        raise NotFound(gettext_noop("That passage has just been changed. Look at it again."))
    name = page.name if page.public or page.visited else ""
    url = viewer.url("page", page.key)
    return Source(name, url, passage, notes=page.secret, title=page.name, page=page)


def _entry_source(viewer: Viewer, kind: str, key: Key) -> Source:
    """Of a creature only the name and the face are shown, since its description is the GM's."""
    entry = look_up(viewer, KINDS[kind], key)
    spec, picture = entry.spec, entry.row.picture.name or ""
    words = as_typed(spec.description)
    text, notes = ("", words) if KINDS[kind].secret else (words, "")
    face = face_of(entry.row, viewer) if kind in entry_faces else None
    url = viewer.url("library_entry", kind, key)
    return Source(spec.name, url, text, picture, face, notes=notes)


def as_typed(text: str) -> str:
    """Returns plain text as Markdown that reads the same."""
    return "\n".join(map(escaped, text.splitlines()))


def as_read(text: str) -> str:
    """Returns Markdown with only what its reader sees, and so without the names behind links."""
    return to_markdown(text, lambda name: None).strip()
