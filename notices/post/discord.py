"""Posts a letter to a Discord webhook."""

import json
from contextlib import suppress
from http import HTTPStatus
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from django.conf import settings

from notices.post.outbox import Delivered, Delivery, TryLater, Undeliverable

PATIENCE = 10  # seconds
NO_PREVIEWS = 1 << 2
GONE = (HTTPStatus.UNAUTHORIZED, HTTPStatus.NOT_FOUND)


def post_to_discord(webhook: str, text: str) -> Delivery:
    body = {"content": text, "allowed_mentions": {"parse": []}, "flags": NO_PREVIEWS}
    request = Request(
        f"{settings.DISCORD_API}/webhooks/{webhook}?wait=true",
        json.dumps(body).encode(),
        {"Content-Type": "application/json", "User-Agent": "Hearthside"},
    )
    try:
        urlopen(request, timeout=PATIENCE).close()
    except HTTPError as error:
        cause = f"Discord: HTTP {error.code}"
        if error.code == HTTPStatus.TOO_MANY_REQUESTS:
            with suppress(ValueError):
                return TryLater(cause, float(error.headers.get("Retry-After", "")))
        elif error.code < HTTPStatus.INTERNAL_SERVER_ERROR:
            return Undeliverable(cause, for_good=error.code in GONE)
        return TryLater(cause)
    except OSError as error:
        return TryLater(f"Discord: {error}")
    return Delivered()
