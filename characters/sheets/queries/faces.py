"""The faces of characters and of creatures in play."""

from django.db.models import Q
from django.db.models.fields.files import FieldFile
from django.db.models.fields.json import KT

from campaigns.core.models import Campaign
from campaigns.core.viewer import Viewer
from campaigns.faces.queries import (
    ShownFace,
    Speaker,
    arms_face,
    emblem_face,
    entry_picture,
    face_of,
    picture_face,
    picture_finders,
)
from campaigns.library.models import LibraryEntry
from campaigns.rules.facts import Secrecy, Who
from campaigns.rules.names import Key
from characters.rules.emblems import UNKNOWN_KIND, emblem_of
from characters.rules.sheet import Listing, SheetValue
from characters.sheets.models import Sheet
from characters.sheets.queries.sheets import InPlay, party

CREATURE = "creature"  # the kind of library entry, which a higher app declares


@face_of.register
def _of_row(row: Sheet, viewer: Viewer) -> ShownFace:
    if picture := picture_face(viewer, row.portrait.name):
        return picture
    if row.listing:
        return _of_creature(viewer, row.name, row.listing)
    return arms_face(row.name, row.arms)


@face_of.register
def _of_one_in_play(one: InPlay, viewer: Viewer) -> ShownFace:
    return _of_row(one.row, viewer)


@face_of.register
def _of_value(sheet: SheetValue, viewer: Viewer) -> ShownFace:
    if sheet.build.listing:
        return _of_creature(viewer, sheet.name, sheet.build.listing)
    return _of_name(sheet.who, viewer)


@face_of.register
def _of_name(who: Who, viewer: Viewer) -> ShownFace:
    """Costs a query for anyone outside the party, so a list of fighters passes their sheets."""
    row = next((one.row for one in party(viewer) if one.row.key == who.key), None)
    row = row or viewer.once(_row, who.key)
    if row and viewer.sees(row.who):
        return _of_row(row, viewer)
    return emblem_face(UNKNOWN_KIND)


@face_of.register
def _of_speaker(speaker: Speaker, viewer: Viewer) -> ShownFace:
    """A player goes by their character's face. One who has none has arms of their own."""
    if speaker.voice:
        return face_of(speaker.voice, viewer)
    own = [one.row for one in party(viewer) if one.row.player_id == speaker.member]
    first = min(own, key=lambda row: (row.dead, row.pk), default=None)
    return _of_row(first, viewer) if first else arms_face(speaker.name)


def _row(campaign: Campaign, key: Key) -> Sheet | None:
    rows = Sheet.objects.filter(campaign=campaign, key=key)
    return rows.only("key", "name", "secrecy", "listing", "portrait", "arms").first()


def _of_creature(viewer: Viewer, name: str, listing: Listing) -> ShownFace:
    picture = listing.origin and entry_picture(viewer, CREATURE, listing.origin.key)
    return picture or emblem_face(emblem_of(name, listing))


def _portrait(viewer: Viewer, ending: str) -> FieldFile | None:
    seen = Q(pk__in=viewer.all(Sheet)) | Q(secrecy__in=[Secrecy.WORDS, Secrecy.NAME])
    row = Sheet.objects.filter(seen, campaign=viewer.campaign, portrait__endswith=ending).first()
    return row.portrait if row else None


def _of_a_creature_met(viewer: Viewer, ending: str) -> FieldFile | None:
    """Players see no entry of the bestiary, but do see the picture of one that they have met."""
    entries = LibraryEntry.objects.filter(campaign=viewer.campaign, kind=CREATURE)
    entry = entries.filter(picture__endswith=ending).first()
    met = Sheet.objects.filter(campaign=viewer.campaign).exclude(secrecy=Secrecy.HIDDEN)
    met = met.alias(entry=KT("listing__value__origin__key"))
    return entry.picture if entry and met.filter(entry=entry.key).exists() else None


picture_finders.add(_portrait)
picture_finders.add(_of_a_creature_met)
