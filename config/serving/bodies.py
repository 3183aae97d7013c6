"""Refuses a request that is too large before Django spools it to disk."""

import re
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from campaigns.archive.limits import MB, UPLOAD
from campaigns.views.replies import refuse

MOST_BYTES = 25 * MB
ARCHIVES = "/campaigns/import/"
CHARACTERS = re.compile(r"/c/[^/]+/settings/character/send/")


def most_bytes(path: str) -> int:
    if path == ARCHIVES:
        return UPLOAD.size + MB
    return UPLOAD.record + MB if CHARACTERS.fullmatch(path) else MOST_BYTES


def too_large(request: HttpRequest) -> HttpResponse:
    sentence = _("That is too large to send. The limit here is %(most)s MB.")
    return refuse(request, [("", sentence % {"most": most_bytes(request.path) // MB})], 413)


class LimitedBody:
    """An ASGI `receive` that, past the limit, reads the rest and keeps none of it.

    A browser shows an answer only once it has sent its whole request.
    """

    def __init__(self, receive: Any, most: int) -> None:
        self.receive = receive
        self.left = most
        self.has_more = True

    @property
    def exceeded(self) -> bool:
        return self.left < 0

    async def __call__(self) -> dict[str, Any]:
        message: dict[str, Any] = await self.receive()
        self.left -= len(message.get("body", b""))
        self.has_more = message.get("more_body", False)
        return message | {"body": b""} if self.exceeded and "body" in message else message

    async def discard_rest(self) -> None:
        while self.has_more:
            await self()
