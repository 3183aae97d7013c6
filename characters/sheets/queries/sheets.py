"""Which sheets a viewer may see, and who acts for each."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from django.db.models import Q

from campaigns.core.models import Campaign
from campaigns.core.viewer import EVERYTHING, GONE, Viewer, visibility
from campaigns.members.models.members import Member
from campaigns.rules.dice import ScriptedRoller
from campaigns.rules.facts import Secrecy
from campaigns.rules.house_rules import HouseRules
from campaigns.rules.names import Key, fold
from campaigns.rules.refusals import NotFound
from characters.rules.derive import Derived, derive
from characters.rules.scene import Scene
from characters.rules.sheet import SheetValue
from characters.sheets.models import FOLLOWS, Sheet, Status
from characters.sheets.queries.secrecy import as_known


class Control(StrEnum):
    """The right by which someone chooses what a sheet does."""

    OWN = "own"
    UNPLAYED = "unplayed"  # the GM, for a creature or a character with no player
    LOAN = "loan"
    MIND = "mind"


@dataclass(frozen=True, slots=True)
class InPlay:
    """A row with its numbers worked out."""

    row: Sheet
    value: SheetValue
    derived: Derived

    @staticmethod
    def of(row: Sheet, rules: HouseRules) -> "InPlay":
        value = row.value
        return InPlay(row, value, derive(value, rules))


@visibility(Sheet)
def _visible_sheets(viewer: Viewer) -> Q:
    """Keeps from a player every row whose numbers are hidden, since a row holds its numbers."""
    if viewer.is_gm:
        return EVERYTHING
    known = ~Q(status__in=[Status.DRAFT, Status.SUBMITTED]) & Q(secrecy=Secrecy.OPEN)
    return known | Q(player=viewer.member) if viewer.member else known


def glance(campaign: Campaign, sheets: Iterable[SheetValue]) -> Scene:
    """Returns a scene for asking the rules about odds and uses. It has no dice."""
    moment: dict[str, Any] = {"day": campaign.day, "circumstances": campaign.circumstances}
    return Scene(campaign.house_rules, ScriptedRoller(), sheets, **moment)


def names_in_sight(viewer: Viewer, **narrowed: object) -> dict[Key, str]:
    """Returns by key the name of each sheet that the viewer sees, with or without its numbers."""
    seen = Q(pk__in=viewer.all(Sheet)) | Q(secrecy__in=[Secrecy.WORDS, Secrecy.NAME])
    rows = Sheet.objects.filter(seen, campaign=viewer.campaign, **narrowed)
    return dict(rows.values_list("key", "name"))


def party(viewer: Viewer) -> list[InPlay]:
    """Returns the characters in play, by name. One query serves every viewer of this moment."""
    return [_as_seen(viewer, one) for one in viewer.once(_company) if not one.row.listing]


def companions(viewer: Viewer, of: Key = "") -> list[InPlay]:
    """Returns by name the creatures that follow the party, or this one of its characters."""
    company = viewer.once(_company)
    owners = {one.row.key for one in company if not one.row.listing and of in ("", one.row.key)}
    found = (one for one in company if one.row.summoner in owners)
    return [_as_seen(viewer, one) for one in found if viewer.sees_numbers_of(one.row.who)]


def played_by(viewer: Viewer) -> list[InPlay]:
    """Returns those of the party for whom this viewer may act now."""
    return [one for one in party(viewer) if control_of(viewer.member, one.row, one.derived)]


def open_sheet(viewer: Viewer, key: Key) -> InPlay:
    """Returns a sheet whose numbers the viewer may read, or raises `NotFound`."""
    for one in (*party(viewer), *companions(viewer)):
        if one.row.key == key:
            return one
    for row in viewer.all(Sheet).filter(key=key).select_related("player", "borrower"):
        return _as_seen(viewer, InPlay.of(row, viewer.house_rules))
    raise NotFound(GONE)


def _as_seen(viewer: Viewer, one: InPlay) -> InPlay:
    known = as_known(viewer.reader, one.value)
    return one if known is one.value else replace(one, value=known)


def creatures_among(viewer: Viewer, keys: Sequence[Key]) -> list[InPlay]:
    """Returns the creatures among these keys, for the GM's tools that list only the party."""
    viewer.require_gm()
    rows = viewer.all(Sheet).filter(key__in=keys, status=Status.CREATURE)
    return [InPlay.of(row, viewer.house_rules) for row in rows]


def is_unplayed(row: Sheet) -> bool:
    return row.player is None or row.player.removed


def is_owner(member: Member | None, row: Sheet) -> bool:
    """Tells whether the member is the sheet's player, or is the GM and the sheet has none."""
    if member is None:
        return False
    return row.player_id == member.pk or (member.is_gm and is_unplayed(row))


def control_of(member: Member | None, row: Sheet, derived: Derived) -> Control | None:
    if member is None:
        return None
    own = row.player_id == member.pk
    if member.is_gm and not own and is_unplayed(row):
        return Control.UNPLAYED
    if derived.mind_controlled:
        return Control.MIND if member.is_gm else None
    if own:
        return Control.OWN
    return Control.LOAN if row.borrower_id == member.pk else None


def _company(campaign: Campaign) -> list[InPlay]:
    rows = Sheet.objects.filter(Q(status=Status.ACTIVE) | FOLLOWS, campaign=campaign)
    found = sorted(
        rows.select_related("player", "borrower"), key=lambda row: (fold(row.name), row.pk)
    )
    return [InPlay.of(row, campaign.house_rules) for row in found]
