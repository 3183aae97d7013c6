"""A campaign's chats, as its GM sees them. A webhook's address is never shown again."""

from typing import Any

from django.conf import settings

from campaigns.core.viewer import Viewer
from campaigns.live.regions import Audience, region
from campaigns.rules.names import Key
from notices.links.forms import WebhookForm
from notices.links.models import Channel


@region("channels", "notices/links/channels.html#channels", Audience.GM)
def _channels(viewer: Viewer, key: Key) -> dict[str, Any]:
    channels = Channel.objects.filter(campaign=viewer.campaign)
    return {
        "has_bot": bool(settings.TELEGRAM_TOKEN),
        "group": channels.filter(webhook="").values("title").first(),
        "has_webhook": channels.exclude(webhook="").exists(),
        "form": WebhookForm(),
    }
