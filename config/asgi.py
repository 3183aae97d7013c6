"""The ASGI application: static files, pages and the live socket."""

import gc
import os

from channels.routing import ProtocolTypeRouter
from django.core.asgi import get_asgi_application

from config.static_files import with_static_files

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
pages = get_asgi_application()

from campaigns.live.routing import websocket_application  # noqa: E402 (it needs the models)
from config.serving.bodies import with_limited_bodies  # noqa: E402

application = ProtocolTypeRouter(
    {"http": with_static_files(with_limited_bodies(pages)), "websocket": websocket_application}
)

# What is loaded by now lasts as long as the process, so no collection need pause to look at it.
gc.collect()
gc.freeze()
gc.set_threshold(20_000)  # most of a request's objects are then gone before any collection
