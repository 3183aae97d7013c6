"""Showing, and taking back. These are asides, so that they never stand in the way of an undo.

Each action that shows returns the key of its `Showing`. It is to everyone, unless given `readers`.
"""

from collections.abc import Sequence
from hashlib import blake2s

from django.utils.translation import gettext_noop

from campaigns.core.act import Act
from campaigns.core.action import aside
from campaigns.members.models.members import Member
from campaigns.pictures.storage import Picture, discard_picture, keep_picture, picture_bytes
from campaigns.rules.arguments import Prechecked
from campaigns.rules.names import Key, OptionalName, Text
from campaigns.rules.refusals import Refusal
from campaigns.stage.backdrops.choices import Backdrop
from campaigns.stage.faces import face_name
from campaigns.stage.journal import BackdropSet, HandoutShown, ShowingTakenBack
from campaigns.stage.models import Handout, Showing
from campaigns.stage.sources import as_read, find_source
from campaigns.world.models import Page


@aside("campaigns.show_source")
def show_source(
    act: Act, kind: Key, key: Key, readers: Sequence[Key] = (), backdrop: Backdrop | None = None
) -> Key:
    """Shows a page, a picture, a library entry or a merchant, which stays as hidden as it was."""
    source = find_source(act.viewer, kind, key)
    members = _members(act, readers)
    content = picture_bytes(source.picture)
    picture = Picture(content) if content else None
    text = as_read(source.text)
    handout = _handout(act, source.name, text, picture, face_name(source.face), f"{kind}/{key}")
    return _show(act, handout, members, backdrop or source.backdrop)


@aside("campaigns.show_new")
def show_new(
    act: Act,
    name: OptionalName = "",
    text: Text = "",
    picture: Prechecked[Picture | None] = None,
    readers: Sequence[Key] = (),
    backdrop: Backdrop | None = None,
) -> Key:
    """Shows what was just typed, pasted or dropped, or else a backdrop by itself."""
    act.require_gm()
    members, text = _members(act, readers), as_read(text)
    if name or text or picture:
        return _show(act, _handout(act, name, text, picture), members, backdrop)
    if not backdrop or members:
        raise Refusal(
            gettext_noop("Add a picture or some words. A backdrop alone is shown to everyone."),
            field="text",
        )
    act.journal(BackdropSet(backdrop))
    return act.create(Showing, backdrop=backdrop).key


@aside("campaigns.show_again")
def show_again(
    act: Act, key: Key, readers: Sequence[Key] = (), backdrop: Backdrop | None = None
) -> Key:
    """A handout brings back a backdrop that it set, but not one that it only stood against."""
    act.require_gm()
    handout = act.get(Handout, key)
    return _show(act, handout, _members(act, readers), backdrop or _backdrop_set_by(act, handout))


@aside("campaigns.clear_scene")
def clear_scene(act: Act) -> Key:
    """Leaves the table with no scene. What was shown stays among the handouts."""
    act.require_gm()
    scene = _scene(act)
    if scene is None or scene.is_empty:
        raise Refusal(gettext_noop("There is no scene to clear."))
    act.journal(BackdropSet(None))
    return act.create(Showing).key


@aside("campaigns.take_back_showing")
def take_back_showing(act: Act, key: Key) -> None:
    """Leaves everything as if this showing had not been, so the scene before it returns."""
    act.require_gm()
    showing = act.get(Showing, key)
    handout = showing.handout
    act.journal(ShowingTakenBack(handout.name if handout else ""), only=_audience(act, [showing]))
    act.delete(showing)
    if handout and not act.rows(Showing, handout=handout):
        _delete(act, handout)


@aside("campaigns.take_back_handout")
def take_back_handout(act: Act, key: Key) -> None:
    """Takes a handout from everyone who was ever shown it."""
    act.require_gm()
    handout = act.get(Handout, key)
    audience = _audience(act, act.rows(Showing, handout=handout))
    act.journal(ShowingTakenBack(handout.name), only=audience)
    _delete(act, handout)


def _members(act: Act, readers: Sequence[Key]) -> list[Member]:
    return [act.get(Member, key, removed=False) for key in dict.fromkeys(readers)]


def _audience(act: Act, showings: Sequence[Showing]) -> list[Member] | None:
    if any(one.is_public for one in showings):
        return None
    return act.rows(Member, key__in=[key for one in showings for key in one.readers])


def _scene(act: Act) -> Showing | None:
    return act.viewer.all(Showing).filter(readers=[]).order_by("pk").last()


def _backdrop_set_by(act: Act, handout: Handout) -> str | None:
    kind, _, key = handout.source.partition("/")
    page = act.viewer.all(Page).filter(key=key).first() if kind == "page" else None
    if page and page.backdrop:
        return page.backdrop
    found, up = None, ""
    for one in act.viewer.all(Showing).order_by("pk"):
        if one.handout_id == handout.pk and one.backdrop not in ("", up):
            found = one.backdrop
        if one.is_public:
            up = one.backdrop
    return found


def _handout(
    act: Act, name: str, text: str, picture: Picture | None, face: str = "", source: str = ""
) -> Handout:
    """Returns the handout with just this content, which is made if it has not been shown before."""
    content = repr((name, text, face, source)).encode() + (picture.webp if picture else b"")
    digest = blake2s(content, digest_size=16).hexdigest()
    for earlier in act.rows(Handout, digest=digest):
        return earlier
    file = keep_picture(act.campaign, picture) if picture else ""
    return act.create(
        Handout, name=name, text=text, picture=file, face=face, source=source, digest=digest
    )


def _show(act: Act, handout: Handout, members: list[Member], backdrop: str | None) -> Key:
    if backdrop is None:
        scene = None if members else _scene(act)
        backdrop = scene.backdrop if scene else ""
    names = tuple(member.name for member in members)
    act.journal(HandoutShown(handout.name, names), only=members or None)
    readers = [member.key for member in members]
    return act.create(Showing, handout=handout, backdrop=backdrop, readers=readers).key


def _delete(act: Act, handout: Handout) -> None:
    discard_picture(handout.picture.name)
    act.delete(handout)
