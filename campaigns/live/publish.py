"""Tells every server process that a campaign has moved on."""

import asyncio
import logging
from collections.abc import Hashable
from concurrent.futures import wait
from typing import Any

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.conf import settings
from django.db import transaction

from campaigns.live.hub import GROUP, tell_hubs
from campaigns.models.campaign import Campaign
from campaigns.queries.viewer import Handover, release_connection

PATIENCE = 0.5  # seconds that a reply may wait on the channel layer, and again on the screens

logger = logging.getLogger(__name__)


def publish_on_commit(campaign: Campaign, loaded: dict[Hashable, Any]) -> None:
    message = {"type": "moved", "campaign": campaign.pk, "number": campaign.number}
    handover = Handover(campaign.number, loaded)

    def publish() -> None:
        _publish(message, handover)

    transaction.on_commit(publish)


def publish_sign_out() -> None:
    _publish({"type": "signed_out"})


def _publish(message: dict[str, Any], handover: Handover | None = None) -> None:
    """The action is already stored, and the next heartbeat heals a message that is lost."""
    try:
        release_connection()  # the rendering will want one
        shown = tell_hubs(message, handover)
        if settings.REDIS_URL:
            async_to_sync(_tell_other_processes)(message)
        # The table comes before the reply: Python would run the two in turns, and delay both.
        wait(shown, PATIENCE)
    except Exception as error:
        logger.warning("Screens will follow at the next heartbeat: %r", error)


async def _tell_other_processes(message: dict[str, Any]) -> None:
    if layer := get_channel_layer():
        await asyncio.wait_for(layer.group_send(GROUP, message), PATIENCE)
