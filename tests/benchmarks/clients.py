"""Clients that cost as little as they can, since they share the machine with the server."""

import asyncio
import re
from contextlib import suppress
from dataclasses import dataclass
from time import perf_counter
from urllib.parse import urlencode

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

from campaigns.rules.names import new_key

TOKEN = "t" * 32
PATIENCE = 30  # seconds, after which a push counts as lost


@dataclass(frozen=True)
class Request:
    path: str
    session: str = ""
    fields: dict | None = None  # with these it is a POST

    def written(self):
        body = urlencode(self.fields or {})
        return (
            f"{'GET' if self.fields is None else 'POST'} {self.path} HTTP/1.1\r\n"
            f"Host: 127.0.0.1\r\nCookie: sessionid={self.session}; csrftoken={TOKEN}\r\n"
            f"X-CSRFToken: {TOKEN}\r\nHX-Request: true\r\nIdempotency-Key: {new_key()}\r\n"
            f"Accept-Encoding: gzip\r\nContent-Type: application/x-www-form-urlencoded\r\n"
            f"Content-Length: {len(body)}\r\n\r\n{body}"
        ).encode()


async def timed(port, request, viewers=()):
    """Milliseconds from the first byte sent to the reply, or to the last viewer's push."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    start = perf_counter()
    writer.write(request.written())
    head = (await reader.readuntil(b"\r\n\r\n")).decode().lower()
    await reader.readexactly(int(re.search(r"content-length: (\d+)", head)[1]))
    ends = [perf_counter()]
    writer.close()
    assert head.startswith("http/1.1 200"), head
    if viewers:
        number = int(re.search(r"hearthside-number: (\d+)", head)[1])
        ends = [await viewer.reached(number) for viewer in viewers]
    return 1000 * (max(ends) - start)


async def weighed(port, request):
    """The bytes of a page as the server writes it, before compression."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    writer.write(request.written().replace(b"Accept-Encoding: gzip", b"Connection: close"))
    body = (await reader.read()).partition(b"\r\n\r\n")[2]
    writer.close()
    return len(body)


class _Counting(ClientConnection):
    received = 0

    def data_received(self, data):
        self.received += len(data)
        super().data_received(data)


class Viewer:
    """Notes when each number first arrived."""

    @classmethod
    async def open(cls, port, path="/", session=""):
        viewer = cls()
        viewer.arrivals, viewer.news, viewer.last = [], asyncio.Event(), ""
        viewer.socket = await connect(
            f"ws://127.0.0.1:{port}{path}",
            additional_headers={"Cookie": f"sessionid={session}"},
            create_connection=_Counting,
            proxy=None,
            open_timeout=PATIENCE,
        )
        viewer.reading = asyncio.create_task(viewer._read())
        return viewer

    async def _read(self):
        with suppress(ConnectionClosed):
            async for frame in self.socket:
                number = int(frame[len('{"number":') : frame.index(",")])
                if not self.arrivals or number > self.arrivals[-1][0]:
                    self.arrivals.append((number, perf_counter()))
                    self.last = frame
                    self.news.set()

    async def reached(self, number):
        while not self.arrivals or self.arrivals[-1][0] < number:
            self.news.clear()
            await asyncio.wait_for(self.news.wait(), PATIENCE)
        return next(at for seen, at in self.arrivals if seen >= number)


async def close(viewers):
    await asyncio.gather(*(viewer.socket.close() for viewer in viewers))
