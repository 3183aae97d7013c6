"""Tries the rows and regions of a campaign just imported, before anyone is given it."""

from collections import defaultdict

from campaigns.core.models import Campaign
from campaigns.core.viewer import Viewer
from campaigns.live.cache import Loaded
from campaigns.live.regions import render_region
from campaigns.members.models.members import Member, Role
from campaigns.proposals.kinds import PROPOSAL_KINDS
from campaigns.proposals.models import Proposal, Remark
from campaigns.world.models import Page
from campaigns.world.outline import in_order, require_room
from characters.sheets.models import Sheet, Status
from characters.sheets.queries.sheets import InPlay
from exchange.envelope import load_value, newer, reading

MOST_SHEETS = 8

# These regions read several tables at once. The second list is drawn for each character.
_JOINING = (
    "bell", "scene", "scene_notes", "results", "reminders", "party", "pause", "prompts", "merits",
    "offers", "stash", "researchers", "journal", "fight_head", "fight_turn", "fight_order",
    "fight_log", "fight_morale",
)  # fmt: skip
_OF_A_SHEET = ("sheet", "sheet_attacks", "sheet_skills", "sheet_traits", "spells", "research")


def try_regions(gm: Member) -> None:
    """Draws the game for the GM and a player, since only that shows whether the tables agree."""
    campaign, loaded = gm.campaign, Loaded()
    players = Member.objects.filter(campaign=campaign, removed=False, role=Role.PLAYER)
    sheets = Sheet.objects.filter(campaign=campaign, status=Status.ACTIVE).order_by("pk")
    keys = sheets.values_list("key", flat=True)[:MOST_SHEETS]
    for_the_gm = [*_JOINING, "inbox", *(f"{name}:{key}" for key in keys for name in _OF_A_SHEET)]
    for seat in (gm, *players.order_by("pk")[:1]):
        viewer = Viewer(campaign, seat, seat.is_gm, campaign.language, loaded)
        for address in for_the_gm if seat is gm else _JOINING:
            with reading(address):
                render_region(viewer, address)


def try_rows(campaign: Campaign) -> None:
    """Raises if a row is unreadable or out of place although its columns passed their checks."""
    _try_outlines(campaign)
    for row in Sheet.objects.filter(campaign=campaign).iterator():
        InPlay.of(row, campaign.house_rules)
    proposals = Proposal.objects.filter(campaign=campaign)
    versions = (
        proposals.values_list("kind", "stored"),
        proposals.values_list("kind", "draft"),
        Remark.objects.filter(campaign=campaign).values_list("proposal__kind", "stored"),
    )
    for kind, stored in (version for rows in versions for version in rows.iterator()):
        if kind not in PROPOSAL_KINDS:
            raise newer()
        if stored is not None:
            load_value(PROPOSAL_KINDS[kind].codec, stored)


def _try_outlines(campaign: Campaign) -> None:
    pages = Page.objects.filter(campaign=campaign).only("kind", "parent", "adventure", "position")
    inside: defaultdict[int | None, list[Page]] = defaultdict(list)
    for page in pages:
        inside[page.adventure_id].append(page)
    for top in inside.pop(None, ()):
        if top.is_adventure and (own := inside.pop(top.pk, None)):
            depths = [depth for _, depth in in_order(own, top.pk)]
            if len(depths) < len(own):
                raise ValueError("a page lies outside its adventure")
            require_room(len(depths), max(depths))
    if inside:
        raise ValueError("a page belongs to what is no adventure")
