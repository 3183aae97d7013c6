"""The socket. It only ever sends: commands go by POST."""

import asyncio
import json
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from channels.generic.websocket import AsyncWebsocketConsumer
from channels.routing import URLRouter
from django.conf import settings
from django.http import parse_cookie
from django.urls import path, re_path

from campaigns.core.languages import language_in
from campaigns.live.hub import current_hub, in_database
from campaigns.live.outbox import Outbox
from campaigns.live.regions import addresses_in
from campaigns.live.screens import Ended, Screen, SignIn, admit_guest, admit_member


class Refused(AsyncWebsocketConsumer):
    async def connect(self) -> None:
        await self.close()


class Follower(AsyncWebsocketConsumer):
    channel_layer_alias = "none"  # the hub listens once for all sockets
    outbox: Outbox | None = None

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            await super().__call__(scope, receive, send)
        finally:
            if self.outbox:
                self.writer.cancel()
                current_hub().discard(self.outbox)

    async def dispatch(self, message: Any) -> None:
        """The stock method hops to one shared thread for every message."""
        await getattr(self, message["type"].replace(".", "_"))(message)

    async def connect(self) -> None:
        headers = {name.decode(): value.decode("latin-1") for name, value in self.scope["headers"]}
        if not _is_own_origin(headers):
            await self.close()
            return
        admitted = await self._admit(headers)
        await self.accept()
        is_browser = "origin" in headers
        outbox = None if isinstance(admitted, Ended) else Outbox(*admitted, is_browser=is_browser)
        if not (outbox and current_hub().has_room_for(outbox)):
            await self.send(
                json.dumps({"ended": Ended.CROWDED if outbox else admitted}), close=True
            )
            return
        self.outbox = outbox
        self.writer = asyncio.create_task(self._write(self.outbox))
        current_hub().add(self.outbox)

    async def _admit(self, headers: dict[str, str]) -> tuple[Screen, SignIn | None] | Ended:
        route = self.scope["url_route"]["kwargs"]
        asked = dict(parse_qsl(self.scope["query_string"].decode("latin-1")))
        addresses = addresses_in(asked.get("regions", ""))
        language = language_in(asked.get("language"))
        if "token" in route:
            return await in_database(admit_guest, route["token"], language, addresses)
        session = parse_cookie(headers.get("cookie", "")).get(settings.SESSION_COOKIE_NAME, "")
        return await in_database(admit_member, session, route["campaign"], language, addresses)

    async def _write(self, outbox: Outbox) -> None:
        with suppress(OSError, RuntimeError):  # the other end has gone, and we shall hear of it
            while True:
                frame = await outbox.next_frame()
                last = outbox.ended is not None
                await self.send(frame, close=last)
                if last:
                    return


def _is_own_origin(headers: dict[str, str]) -> bool:
    """Browsers send cookies with a socket from any site, and always name that site."""
    origin = headers.get("origin")
    if origin is None or origin in settings.CSRF_TRUSTED_ORIGINS:
        return True
    return urlsplit(origin).netloc == headers.get("host")


_routes: list[Any] = [
    path("c/<slug:campaign>/live/", Follower.as_asgi()),  # type: ignore[arg-type]
    path("tv/<slug:token>/live/", Follower.as_asgi()),  # type: ignore[arg-type]
    re_path("", Refused.as_asgi()),  # type: ignore[arg-type]
]
websocket_application = URLRouter(_routes)
