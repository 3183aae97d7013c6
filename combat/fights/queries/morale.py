"""The offer to the GM of the flight of creatures whose morale has failed."""

from typing import Any

from django.utils.safestring import SafeString

from campaigns.core.viewer import Viewer
from campaigns.live.regions import Audience, region
from campaigns.rules.names import Key
from combat.fights.queries.running import running_fight
from combat.rules.morale import wavering


@region("fight_morale", "combat/fights/morale.html", Audience.GM)
def _offer(viewer: Viewer, key: Key) -> dict[str, Any] | SafeString:
    now = running_fight(viewer)
    creatures = wavering(now.battle) if now else []
    return {"creatures": creatures} if creatures else SafeString()
