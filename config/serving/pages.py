"""Django's handler of HTTP, with one trip to a waiting thread for each request."""

import logging
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from io import BytesIO
from typing import IO, Any

from asgiref.sync import sync_to_async
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler
from django.core.signals import request_started
from django.http import HttpResponseBase
from django.utils import translation

from campaigns.disk import is_disk_full
from config.serving.bodies import LimitedBody, most_bytes, too_large
from config.serving.health import Respond, out_of_space, unavailable

THREADS = 48  # well above the database's pool, so that slow uploads and forecasts leave room
# Seconds that a request may wait for a thread. In an outage they come faster than they fail.
LONGEST_WAIT = 10.0

logger = logging.getLogger(__name__)


class Pages(ASGIHandler):
    """The stock handler starts a thread for each request, and goes to it for each middleware."""

    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        threads = ThreadPoolExecutor(THREADS, thread_name_prefix="page")
        self._in_thread = sync_to_async(self._respond, thread_sensitive=False, executor=threads)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        with suppress(RequestAborted):
            body, refusal = await self._body(LimitedBody(receive, most_bytes(scope["path"])))
            with body:
                response = await self._in_thread(scope, body, refusal, time.monotonic())
                await self.send_response(response, send)

    async def _body(self, limited: Any) -> tuple[IO[bytes], Respond | None]:
        """If it could not be kept whole, it comes with the answer that says why."""
        try:
            return await self.read_body(limited), too_large if limited.exceeded else None
        except OSError as error:
            if not is_disk_full(error):
                raise
            logger.exception("A request could not be kept.")
            await limited.discard_rest()
            return BytesIO(), out_of_space

    def _respond(
        self, scope: Any, body: IO[bytes], refusal: Respond | None, came: float
    ) -> HttpResponseBase:
        request_started.send(sender=type(self), scope=scope)
        request, response = self.create_request(scope, body)
        if request and time.monotonic() - came > LONGEST_WAIT:
            response = unavailable(request)
        elif request and refusal:
            with translation.override(translation.get_language_from_request(request)):
                response = refusal(request)
        elif request:
            response = self.get_response(request)
        assert response is not None
        # Closing hands this thread's connection back. It comes before sending, so no view streams.
        response.close()
        return response
