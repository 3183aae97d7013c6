"""A drawn face as a handout stores it: by its name, since an upgrade changes its address."""

from pathlib import PurePosixPath

from django.urls import reverse

from campaigns.faces.queries import ShownFace, emblem_face


def face_name(face: ShownFace | None) -> str:
    """Returns nothing for a picture, of which the handout keeps a copy of its own."""
    if face is None or face.sort == "picture":
        return ""
    return f"{face.sort}-{PurePosixPath(face.source).stem}"


def named_face(stored: str) -> ShownFace | None:
    match stored.split("-", 1):
        case ["arms", seed] if seed.isdecimal():
            return ShownFace("arms", reverse("arms", args=[int(seed)]))
        case ["emblem", name]:
            return emblem_face(name)
        case ["icon", name]:
            return ShownFace("icon", name)
    return None
