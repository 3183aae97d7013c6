"""The faces of merchants and things."""

from itertools import chain

from django.db.models.fields.files import FieldFile

from campaigns.core.viewer import Viewer
from campaigns.faces.queries import (
    ShownFace,
    arms_face,
    entry_faces,
    entry_picture,
    face_of,
    picture_face,
    picture_finders,
)
from campaigns.library.models import LibraryEntry
from characters.kinds import THING
from characters.rules.sheet import Thing
from characters.rules.specs import ThingKind, ThingSpec
from characters.sheets.models import Sheet
from characters.trade.models import Merchant, Stash, Ware

_ICONS = {ThingKind.WEAPON: "sword", ThingKind.ARMOUR: "armour", ThingKind.SHIELD: "shield"}


def register() -> None:
    face_of.register(Merchant, _of_merchant)
    face_of.register(Thing, _of_thing)
    face_of.register(Ware, _of_thing)
    entry_faces[THING.name] = lambda entry: _icon(entry.spec)
    picture_finders.add(_picture_of_merchant)
    picture_finders.add(_picture_of_thing_in_sight)


def _of_merchant(merchant: Merchant, viewer: Viewer) -> ShownFace:
    return picture_face(viewer, merchant.picture.name) or arms_face(merchant.name)


def _of_thing(thing: Thing | Ware, viewer: Viewer) -> ShownFace:
    picture = thing.origin and entry_picture(viewer, THING.name, thing.origin.key)
    return picture or _icon(thing.spec)


def _icon(spec: ThingSpec) -> ShownFace:
    other = "flame" if spec.is_lit else "flask" if spec.consumable else "thing"
    return ShownFace("icon", _ICONS.get(spec.kind, other))


def _picture_of_merchant(viewer: Viewer, ending: str) -> FieldFile | None:
    merchant = viewer.all(Merchant).filter(picture__endswith=ending).first()
    return merchant.picture if merchant else None


def _picture_of_thing_in_sight(viewer: Viewer, ending: str) -> FieldFile | None:
    """An entry may be hidden while a copy of it lies in a pack, in the stash or on a counter."""
    entries = LibraryEntry.objects.filter(campaign=viewer.campaign, kind=THING.name)
    entry = entries.filter(picture__endswith=ending).first()
    if entry is None:
        return None
    held: list[Thing | Ware] = list(viewer.all(Ware))
    for holders in (viewer.all(Sheet), viewer.all(Stash)):
        held += chain.from_iterable(holders.values_list("things", flat=True))
    in_sight = any(one.origin and one.origin.key == entry.key for one in held)
    return entry.picture if in_sight else None
