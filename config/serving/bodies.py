"""Refuses a request that is too large before Django spools it to disk."""

import logging
import re
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.utils.translation import gettext as _

from campaigns.core.disk import MB, is_disk_full
from campaigns.core.views.replies import refuse
from config.serving.health import Respond, out_of_space
from exchange.limits import ADVENTURE, UPLOAD

MOST_BYTES = 25 * MB
ARCHIVES = "/campaigns/import/"
CHARACTERS = re.compile(r"/c/[^/]+/settings/character/send/")
ADVENTURES = re.compile(r"/c/[^/]+/world/adventures/import/(?:preview|do)/")
_REFUSAL = "hearthside.refusal"

logger = logging.getLogger(__name__)


def most_bytes(path: str) -> int:
    if path == ARCHIVES:
        return UPLOAD.size + MB
    if ADVENTURES.fullmatch(path):
        return ADVENTURE.size + MB
    return UPLOAD.record + MB if CHARACTERS.fullmatch(path) else MOST_BYTES


def too_large(request: HttpRequest) -> HttpResponse:
    sentence = _("That is too large to send. The limit here is %(most)s MB.")
    return refuse(request, [("", sentence % {"most": most_bytes(request.path) // MB})], 413)


class _TooLarge(Exception):
    pass


class _LimitedBody:
    """An ASGI `receive` that raises once the body has passed the limit."""

    def __init__(self, receive: Any, most: int) -> None:
        self.receive = receive
        self.left = most
        self.has_more = True

    async def __call__(self) -> Any:
        message = await self._next()
        self.left -= len(message.get("body", b""))
        if self.left < 0:
            raise _TooLarge
        return message

    async def discarded(self) -> Any:
        """Reads the rest and keeps none of it: a browser shows no answer until it has sent all."""
        while self.has_more:
            await self._next()
        unread = [{"type": "http.request"}]

        async def empty_body() -> Any:
            return unread.pop() if unread else await self.receive()

        return empty_body

    async def _next(self) -> Any:
        message = await self.receive()
        self.has_more = message.get("more_body", False)
        return message


def with_limited_bodies(pages: Any) -> Any:
    """If a body cannot be kept, Django gets the request without it, and marked with the reason."""

    async def application(scope: Any, receive: Any, send: Any) -> None:
        body = _LimitedBody(receive, most_bytes(scope["path"]))
        try:
            await pages(scope, body, send)
            return
        except _TooLarge:
            refusal: Respond = too_large
        except OSError as error:
            if not is_disk_full(error):
                raise
            logger.exception("A request could not be kept.")
            refusal = out_of_space
        await pages(scope | {_REFUSAL: refusal}, await body.discarded(), send)

    return application


def refuse_unkept_body(respond: Respond) -> Respond:
    def middleware(request: HttpRequest) -> HttpResponse:
        refusal: Respond | None = getattr(request, "scope", {}).get(_REFUSAL)
        if refusal is None:
            return respond(request)
        with translation.override(translation.get_language_from_request(request)):
            return refusal(request)

    return middleware
