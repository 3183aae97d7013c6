"""The ASGI application: static files, pages and the live socket."""

import gc
import os
from typing import Any

import django
from asgiref.sync import sync_to_async
from channels.routing import ProtocolTypeRouter
from django.core.handlers.asgi import ASGIHandler, ASGIRequest
from django.http import HttpRequest, HttpResponseBase

from config.static_files import with_static_files

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup(set_prefix=False)

from campaigns.live.routing import websocket_application  # noqa: E402 (it needs the models)
from config.serving.bodies import LimitedBody, most_bytes, too_large  # noqa: E402


class Pages(ASGIHandler):
    """Runs middleware and view in one trip to a thread; the stock handler makes one for each."""

    def __init__(self) -> None:
        self.load_middleware(is_async=False)

    async def handle(self, scope: Any, receive: Any, send: Any) -> None:
        body: Any = LimitedBody(receive, most_bytes(scope["path"]))
        scope["body"] = body
        await super().handle(scope, body, send)

    async def get_response_async(self, request: HttpRequest) -> HttpResponseBase:
        exceeded = isinstance(request, ASGIRequest) and request.scope["body"].exceeded
        return await sync_to_async(too_large if exceeded else self.get_response)(request)


application = ProtocolTypeRouter(
    {"http": with_static_files(Pages()), "websocket": websocket_application}
)

# What is loaded by now lasts as long as the process, so no collection need pause to look at it.
gc.freeze()
gc.set_threshold(20_000)  # most of a request's objects are then gone before any collection
