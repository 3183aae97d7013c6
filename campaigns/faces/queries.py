"""The face of anyone or anything that a viewer sees, and who may fetch its picture."""

from collections.abc import Callable
from functools import cache, singledispatch
from pathlib import PurePosixPath
from typing import Any, Literal, NamedTuple

from django.db.models.fields.files import FieldFile
from django.templatetags.static import static
from django.urls import reverse

from campaigns.core.hooks import Hook
from campaigns.core.models import Campaign
from campaigns.core.viewer import Viewer
from campaigns.faces.heraldry import seed_of
from campaigns.library.kinds import KINDS, Listed
from campaigns.library.models import LibraryEntry
from campaigns.live.cache import usually_empty
from campaigns.members.models.members import Member
from campaigns.rules.names import Key
from campaigns.rules.talk import Persona

# Each returns the picture whose file's name ends so, if the viewer may see whom it shows.
picture_finders: Hook[Callable[[Viewer, str], FieldFile | None]] = Hook()


class ShownFace(NamedTuple):
    """Holds only an address, so a fragment can take it and a push stays small."""

    sort: Literal["picture", "arms", "emblem", "icon"]
    source: str  # an address, or the name of an icon


class Speaker(NamedTuple):
    """Stands for a member in the talk, by the name that they had then."""

    member: int
    name: str
    voice: Persona | None = None


# The kinds of library entry that take a picture, each with the face of an entry that has none.
entry_faces: dict[str, Callable[[Listed[Any]], ShownFace]] = {}


@singledispatch
def face_of(one: object, viewer: Viewer) -> ShownFace:
    """Returns the face of one whom the viewer sees. Each app registers its own types."""
    raise TypeError(f"{type(one).__name__} has no face")


@face_of.register
def _of_entry(row: LibraryEntry, viewer: Viewer) -> ShownFace:
    return _of_listed(KINDS[row.kind].read(row), viewer)


@face_of.register(Listed)
def _of_listed(entry: Listed[Any], viewer: Viewer) -> ShownFace:
    return picture_face(viewer, entry.row.picture.name) or entry_faces[entry.row.kind](entry)


@face_of.register
def _of_member(member: Member, viewer: Viewer) -> ShownFace:
    return face_of(Speaker(member.pk, member.name), viewer)


def picture_face(viewer: Viewer, file: str | None) -> ShownFace | None:
    """The address holds the file's name, so open pages fetch a new picture by themselves."""
    return ShownFace("picture", viewer.url("face", PurePosixPath(file).stem)) if file else None


def arms_face(name: str, shuffles: int = 0) -> ShownFace:
    return ShownFace("arms", f"{_arms_folder()}{seed_of(name, shuffles)}.svg")


@cache
def _arms_folder() -> str:
    return reverse("arms", args=[0]).removesuffix("0.svg")


@cache
def emblem_face(emblem: str) -> ShownFace:
    return ShownFace("emblem", static(f"emblems/{emblem}.svg"))


def entry_picture(viewer: Viewer, kind: str, key: Key) -> ShownFace | None:
    """Returns the picture of the entry that a creature or a thing in sight was copied from."""
    files = (one[2] for one in viewer.once(_pictured_entries) if one[:2] == (kind, key))
    return picture_face(viewer, next(files, None))


@usually_empty(LibraryEntry, "picture")
def _pictured_entries(campaign: Campaign) -> list[tuple[str, Key, str]]:
    rows = LibraryEntry.objects.filter(campaign=campaign).exclude(picture="")
    return list(rows.values_list("kind", "key", "picture"))


def _picture_of_entry(viewer: Viewer, ending: str) -> FieldFile | None:
    row = viewer.all(LibraryEntry).filter(picture__endswith=ending).first()
    return row.picture if row else None


picture_finders.add(_picture_of_entry)
