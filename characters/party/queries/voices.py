"""Whom a person may speak as in the talk, and with what face."""

from collections.abc import Iterator

from campaigns.core.models import Campaign
from campaigns.core.viewer import Viewer
from campaigns.faces.queries import ShownFace, arms_face, emblem_face, face_of
from campaigns.rules.facts import Secrecy, Who
from campaigns.rules.names import Key
from campaigns.rules.talk import Persona
from characters.rules.emblems import UNKNOWN_KIND, emblem_of
from characters.rules.sheet import Listing
from characters.sheets.models import Sheet, Status
from characters.sheets.queries.sheets import companions, control_of, party
from characters.trade.models import Merchant

LATEST_MET = 30


def known_voices(viewer: Viewer) -> Iterator[Persona]:
    for one in (*party(viewer), *companions(viewer)):
        if one.row.secrecy != Secrecy.HIDDEN and (
            viewer.is_gm or control_of(viewer.member, one.row, one.derived)
        ):
            yield Persona(one.row.name, one.row.key)
    if viewer.is_gm:
        met = viewer.all(Sheet).filter(status=Status.CREATURE, dead=False, summoner="")
        met = met.exclude(secrecy=Secrecy.HIDDEN).order_by("-pk")
        merchants = viewer.all(Merchant).filter(is_open=True).order_by("pk")
        for rows in (
            merchants.values_list("name", "key"),
            met.values_list("name", "key")[:LATEST_MET],
        ):
            yield from (Persona(name, key) for name, key in rows)


@face_of.register
def _of_voice(voice: Persona, viewer: Viewer) -> ShownFace:
    """A name that the table does not know gets the emblem that it suggests, or else arms."""
    merchant = viewer.once(_merchants).get(voice.key) if voice.key else None
    if voice.key and not merchant:
        return face_of(Who(voice.key, voice.name), viewer)
    if merchant and merchant.is_open:
        return face_of(merchant, viewer)
    emblem = emblem_of(voice.name, Listing(ac=0))
    return arms_face(voice.name) if emblem == UNKNOWN_KIND else emblem_face(emblem)


def _merchants(campaign: Campaign) -> dict[Key, Merchant]:
    rows = Merchant.objects.filter(campaign=campaign).only("key", "name", "is_open", "picture")
    return {row.key: row for row in rows}
