"""Giving a library entry its picture."""

from django.utils.translation import gettext_noop

from campaigns.core.act import Act
from campaigns.core.action import aside
from campaigns.faces.queries import entry_faces
from campaigns.library.models import LibraryEntry
from campaigns.pictures.storage import Picture, replace_picture
from campaigns.rules.arguments import Prechecked
from campaigns.rules.names import Key
from campaigns.rules.refusals import Refusal


@aside("campaigns.set_entry_picture")
def set_entry_picture(act: Act, kind: Key, key: Key, picture: Prechecked[Picture] | None) -> None:
    act.require_gm()
    row = act.get(LibraryEntry, key, kind=kind)
    if kind not in entry_faces:
        raise Refusal(gettext_noop("Only creatures and things take a picture."))
    act.change(row, picture=replace_picture(act.campaign, row.picture.name, picture))
