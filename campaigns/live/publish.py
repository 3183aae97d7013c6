"""Tells every server process that a campaign has moved on."""

import asyncio
import logging
from typing import Any

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.db import transaction

from campaigns.models.campaign import Campaign

GROUP = "campaigns"
PATIENCE = 0.5  # seconds that a reply may wait on the channel layer

logger = logging.getLogger(__name__)


def publish_on_commit(campaign: Campaign) -> None:
    message = {"type": "moved", "campaign": campaign.pk, "number": campaign.number}

    def publish() -> None:
        _publish(message)

    transaction.on_commit(publish)


def publish_sign_out() -> None:
    _publish({"type": "signed_out"})


def _publish(message: dict[str, Any]) -> None:
    """The action is already stored, and the next heartbeat heals a message that is lost."""
    try:
        async_to_sync(_send)(message)
    except Exception as error:
        logger.warning("Screens will follow at the next heartbeat: %r", error)


async def _send(message: dict[str, Any]) -> None:
    if layer := get_channel_layer():
        await asyncio.wait_for(layer.group_send(GROUP, message), PATIENCE)
