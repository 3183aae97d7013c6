"""The ASGI application: static files, pages and the live socket."""

import os

import django
from asgiref.sync import sync_to_async
from channels.routing import ProtocolTypeRouter
from django.core.handlers.asgi import ASGIHandler
from django.http import HttpRequest, HttpResponseBase

from config.static_files import with_static_files

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup(set_prefix=False)

from campaigns.live.routing import websocket_application  # noqa: E402 (it needs the models)


class Pages(ASGIHandler):
    """Runs middleware and view in one trip to a thread; the stock handler makes one for each."""

    def __init__(self) -> None:
        self.load_middleware(is_async=False)

    async def get_response_async(self, request: HttpRequest) -> HttpResponseBase:
        return await sync_to_async(self.get_response)(request)


application = ProtocolTypeRouter(
    {"http": with_static_files(Pages()), "websocket": websocket_application}
)
