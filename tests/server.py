"""The real server, in a thread of the tests' process, so that they can script its dice."""

import asyncio
import json
import socket
import threading
import time
from urllib.parse import urlencode

from asgiref.sync import sync_to_async
from django.conf import settings
from django.db import connections
from uvicorn import Config, Server
from websockets.sync.client import connect

from campaigns.live import hub

PATIENCE = 30  # seconds


class LiveServer:
    def __init__(self):
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.port = self.listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.loop = asyncio.new_event_loop()
        config = Config(
            "config.asgi:application", lifespan="off", log_config=None, ws="websockets-sansio"
        )
        self.server = Server(config)
        # From now on any thread publishes through this loop, even one that holds Playwright's.
        self.loop.call_soon(hub.current_hub)
        serving = self.server.serve([self.listener])
        self.thread = threading.Thread(
            target=self.loop.run_until_complete, args=[serving], daemon=True
        )
        self.thread.start()
        while self.thread.is_alive() and not self.server.started:
            time.sleep(0.01)

    def run(self, work, *args):
        """As a view would run it: in a thread of this server, which then hears its news."""

        def and_tidy():
            try:
                return work(*args)
            finally:
                connections.close_all()

        started = sync_to_async(and_tidy, thread_sensitive=False)()
        return asyncio.run_coroutine_threadsafe(started, self.loop).result()

    def settle(self):
        """Waits for requests and sockets to end, so that none outlives its test's rows."""
        deadline = time.monotonic() + 5
        while self.server.server_state.tasks and time.monotonic() < deadline:
            time.sleep(0.01)
        # A rendering that has begun runs on after its sockets have gone.
        idle = threading.Barrier(hub.THREADS, timeout=PATIENCE)
        list(hub._threads.map(lambda _: idle.wait(), range(hub.THREADS)))

    def stop(self):
        self.server.should_exit = True
        self.thread.join(PATIENCE)


class Listener:
    """A page's socket, without the page."""

    def __init__(self, url, regions, *, seat=None, language="en", **options):
        query = urlencode({"regions": ",".join(regions), "language": language})
        name = settings.SESSION_COOKIE_NAME
        headers = {"Cookie": f"{name}={seat.client.cookies[name].value}"} if seat else {}
        address = f"{url.replace('http', 'ws', 1)}?{query}"
        opening = connect(address, additional_headers=headers, proxy=None, **options)
        self.socket = opening.__enter__()
        self.frames = []
        self.regions = {}
        self.number = -1
        self.ended = None

    def until(self, number):
        """Reads until it has seen this entry, or the server has said why it will not."""
        deadline = time.monotonic() + PATIENCE
        while self.number < number and not self.ended:
            self.frames.append(self.socket.recv(deadline - time.monotonic()))
            frame = json.loads(self.frames[-1])
            self.ended = frame.get("ended")
            self.number = frame.get("number", self.number)
            self.regions |= frame.get("regions", {})
        return self
