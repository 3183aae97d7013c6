"""Tells every server process, through the channel layer, that a campaign has moved on."""

import asyncio
import logging
from typing import Any

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.db import transaction

from campaigns.core.models import Campaign
from campaigns.live.cache import Handover, advance
from campaigns.live.hub import GROUP, serving_loop
from campaigns.live.moments import playable
from campaigns.members.models.members import Member

PATIENCE = 0.5  # seconds that the channel layer may take

logger = logging.getLogger(__name__)


def publish_on_commit(campaign: Campaign, handover: Handover) -> None:
    def publish() -> None:
        advance(campaign.pk, handover)
        moved = {"type": "moved", "campaign": campaign.pk, "number": handover.entry.number}
        _publish(moved | {"facts": playable(handover.entry.facts), "written": handover.written})

    transaction.on_commit(publish)


def publish_reading(member: Member) -> None:
    """Tells that this member's bell has changed, though the campaign has not."""
    message = {"type": "read", "campaign": member.campaign_id, "member": member.pk}
    transaction.on_commit(lambda: _publish(message))


def publish_sign_out() -> None:
    _publish({"type": "signed_out"})


def _publish(message: dict[str, Any]) -> None:
    # The in-memory layer is safe only on the loop that listens to it.
    if loop := serving_loop():
        asyncio.run_coroutine_threadsafe(_send(message), loop)
    else:
        async_to_sync(_send)(message)


async def _send(message: dict[str, Any]) -> None:
    """The action is already stored, and the next heartbeat heals a message that is lost."""
    try:
        if layer := get_channel_layer():
            await asyncio.wait_for(layer.group_send(GROUP, message), PATIENCE)
    except Exception as error:
        logger.warning("Screens will follow at the next heartbeat: %r", error)
