"""A new GM's checklist, from an empty campaign to its first fight."""

from dataclasses import dataclass
from typing import Any

from django.db.models import Q
from django.utils.translation import gettext as _

from campaigns.core.models import Phase
from campaigns.core.viewer import Viewer
from campaigns.live.regions import Audience, region
from campaigns.members.queries.members import members_of
from campaigns.rules.house_rules import HouseRules
from campaigns.rules.names import Key
from campaigns.world.models import Page, PageKind
from characters.sheets.queries.sheets import party
from combat.fights.models import Fight


@dataclass(frozen=True, slots=True)
class FirstStep:
    text: str
    route: str
    done: bool


@region("first_steps", "combat/fights/first_steps.html#list", Audience.GM)
def _first_steps(viewer: Viewer, key: Key) -> dict[str, Any]:
    if viewer.campaign.phase == Phase.FIGHT or viewer.all(Fight).exists():
        return {}
    has_party = bool(party(viewer))
    # Whoever has taken a later step has settled the earlier ones.
    invited = has_party or len(viewer.once(members_of)) > 1
    chosen = invited or viewer.house_rules != HouseRules()
    steps = [
        FirstStep(_("Choose the house rules, or keep the usual ones"), "house_rules", chosen),
        FirstStep(_("Invite your players"), "members", invited),
        FirstStep(_("Have them make characters, and approve each"), "proposals", has_party),
        FirstStep(_("Start the first fight"), "fight", False),
    ]
    story = viewer.all(Page).filter(Q(kind=PageKind.ADVENTURE) | Q(visited=True))
    visits = set(story.values_list("visited", flat=True))
    return {"steps": steps, "has_story": bool(visits), "is_under_way": True in visits}
