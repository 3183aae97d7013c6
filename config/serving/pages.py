"""Django's handler of HTTP, with one trip to a waiting thread for each request."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import IO, Any

from asgiref.sync import sync_to_async
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler
from django.core.signals import request_started
from django.http import HttpResponseBase

from config.serving.bodies import LimitedBody, most_bytes, too_large
from config.serving.health import unavailable

THREADS = 48  # well above the database's pool, so that slow uploads and forecasts leave room
# Seconds that a request may wait for a thread. In an outage they come faster than they fail.
LONGEST_WAIT = 10.0


class Pages(ASGIHandler):
    """The stock handler starts a thread for each request, and goes to it for each middleware."""

    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        threads = ThreadPoolExecutor(THREADS, thread_name_prefix="page")
        self._in_thread = sync_to_async(self._respond, thread_sensitive=False, executor=threads)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        limited: Any = LimitedBody(receive, most_bytes(scope["path"]))
        with suppress(RequestAborted), await self.read_body(limited) as body:
            response = await self._in_thread(scope, body, limited.exceeded, time.monotonic())
            await self.send_response(response, send)

    def _respond(
        self, scope: Any, body: IO[bytes], exceeded: bool, came: float
    ) -> HttpResponseBase:
        request_started.send(sender=type(self), scope=scope)
        request, response = self.create_request(scope, body)
        if request and time.monotonic() - came > LONGEST_WAIT:
            response = unavailable(request)
        elif request:
            response = too_large(request) if exceeded else self.get_response(request)
        assert response is not None
        # Closing hands this thread's connection back. It comes before sending, so no view streams.
        response.close()
        return response
