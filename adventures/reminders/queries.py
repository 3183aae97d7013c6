"""The reminders that are running, for the GM."""

from typing import Any

from django.utils.safestring import SafeString

from adventures.reminders.models import Reminder
from adventures.reminders.text import schedule_text
from campaigns.core.models import Campaign
from campaigns.core.viewer import Viewer
from campaigns.live.cache import usually_empty
from campaigns.live.regions import Audience, region
from campaigns.rules.names import Key
from characters.pauses.text import time_text
from characters.sheets.text.mechanics import stretch_text


@usually_empty(Reminder)
def _running(campaign: Campaign) -> list[Reminder]:
    return list(Reminder.objects.filter(campaign=campaign).order_by("due", "pk"))


@region("reminders", "adventures/reminders/parts.html#list", Audience.GM)
def _reminders(viewer: Viewer, key: Key) -> dict[str, Any] | SafeString:
    now = viewer.campaign.clock
    reminders = [
        (one, schedule_text(one.schedule), stretch_text(max(1, one.due - now)), time_text(one.due))
        for one in viewer.once(_running)
    ]
    return {"reminders": reminders} if reminders else SafeString()
