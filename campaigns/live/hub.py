"""Keeps every socket of this process up to date with its campaign."""

import asyncio
import logging
from collections import Counter, deque
from collections.abc import Callable, Coroutine, Hashable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from contextvars import Context
from dataclasses import dataclass, field
from typing import Any, ParamSpec, TypeVar
from weakref import WeakKeyDictionary

from channels.layers import get_channel_layer
from django.conf import settings
from django.db import connections

from campaigns.live.drawings import Drawings
from campaigns.live.moments import BACKLOG, News
from campaigns.live.outbox import Outbox
from campaigns.live.screens import Ended, render_screens, take_pulse

GROUP = "campaigns"
HEARTBEAT = 3.0  # seconds
THREADS = 5
SLOW_THREADS = 3  # so that some are always left for fights
HEAD_START = 0.02  # seconds in which a fight's frames leave before its other pages are drawn
REJOIN = 3600.0  # seconds; the in-memory layer forgets who is in a group after a day

P = ParamSpec("P")
T = TypeVar("T")

logger = logging.getLogger(__name__)
_threads = ThreadPoolExecutor(max_workers=THREADS, thread_name_prefix="live")


async def in_database(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Off the event loop, and off the one thread that Channels would share among all sockets."""

    def run() -> T:
        try:
            return work(*args, **kwargs)
        finally:
            connections.close_all()  # hands the connection back to the pool

    return await asyncio.get_running_loop().run_in_executor(_threads, run)


@dataclass
class Room:
    """The sockets that follow one campaign's fight, or those that follow its other pages."""

    campaign: int
    is_urgent: bool
    outboxes: set[Outbox] = field(default_factory=set)
    drawings: Drawings = field(default_factory=Drawings)
    number: int = -1  # that its screens show
    online: frozenset[int] = frozenset()
    stale: set[Outbox] = field(default_factory=set)
    news: deque[News] = field(default_factory=lambda: deque(maxlen=BACKLOG))  # yet to be played
    rendering: asyncio.Task[None] | None = None


class Hub:
    def __init__(self) -> None:
        self.rooms: dict[tuple[int, bool], Room] = {}
        self._slow = asyncio.Semaphore(SLOW_THREADS)
        self._held: Counter[Hashable] = Counter()
        self._tasks: set[asyncio.Task[None]] = set()
        self._check_now = asyncio.Event()

    def has_room_for(self, outbox: Outbox) -> bool:
        most = settings.SOCKETS_A_PERSON if outbox.sign_in else settings.SOCKETS_A_LINK
        return self._held[outbox.holder] < most

    def add(self, outbox: Outbox) -> None:
        self._held[outbox.holder] += 1
        if not self.rooms:
            self._start(self._beat())
            self._start(self._listen())
        place = outbox.screen.campaign, outbox.screen.is_urgent
        room = self.rooms.setdefault(place, Room(*place))
        room.outboxes.add(outbox)
        self._refresh(room, [outbox])

    def discard(self, outbox: Outbox) -> None:
        self._held -= Counter([outbox.holder])
        place = outbox.screen.campaign, outbox.screen.is_urgent
        self.rooms[place].outboxes.discard(outbox)
        if not self.rooms[place].outboxes:
            del self.rooms[place]
        if not self.rooms:
            for task in self._tasks:
                task.cancel()

    def _start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        # A context of its own: the task outlives the socket that happened to start it.
        task = asyncio.create_task(work, context=Context())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def _refresh(self, room: Room, only: Iterable[Outbox] | None = None) -> None:
        """Whatever arrives during a rendering is served by one more, however much it is."""
        room.stale.update(room.outboxes if only is None else only)
        room.rendering = room.rendering or self._start(self._render(room))

    async def _show(self, room: Room) -> None:
        due, room.stale, news = room.stale & room.outboxes, set(), tuple(room.news)
        is_all = len(due) == len(room.outboxes)
        room.news.clear()
        screens = {outbox.screen for outbox in due}
        if is_all:
            room.drawings.keep_only({address for one in screens for address in one.addresses})
        drawn = await in_database(render_screens, room.campaign, screens, news, room.drawings)
        if is_all:
            room.number = drawn.number
        for outbox in due:
            match drawn.regions[outbox.screen]:
                case Ended() as why:
                    outbox.end(why)
                case regions:
                    outbox.show(drawn.number, regions, drawn.cues.get(outbox.screen, ()))

    async def _render(self, room: Room) -> None:
        try:
            while room.stale:
                if room.is_urgent:
                    await self._show(room)
                    continue
                if (fight := self.rooms.get((room.campaign, True))) and fight.rendering:
                    await asyncio.wait([fight.rendering], timeout=HEARTBEAT / 10)
                    await asyncio.sleep(HEAD_START)
                async with self._slow:
                    await self._show(room)
        except Exception as error:
            room.number = -1  # the next heartbeat tries again
            logger.warning("Could not refresh a campaign's screens: %r", error)
        finally:
            room.rendering = None

    async def _listen(self) -> None:
        while layer := get_channel_layer():
            try:
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._receive(layer), REJOIN)
            except Exception as error:
                logger.warning("Following by heartbeat until the channel layer is back: %r", error)
                await asyncio.sleep(HEARTBEAT)

    async def _receive(self, layer: Any) -> None:
        channel = await layer.new_channel()
        try:
            await layer.group_add(GROUP, channel)
            self._check_now.set()  # for whatever was published before we listened
            while True:
                self._heed(await layer.receive(channel))
        finally:
            with suppress(Exception):
                await layer.group_discard(GROUP, channel)

    def _heed(self, message: dict[str, Any]) -> None:
        if message["type"] == "signed_out":
            self._check_now.set()
            return
        rooms = (self.rooms.get((message["campaign"], is_urgent)) for is_urgent in (True, False))
        for room in filter(None, rooms):
            if message["type"] == "read":
                self._refresh(
                    room, (o for o in room.outboxes if o.screen.member == message["member"])
                )
                continue
            room.drawings.note(message["number"], message.get("written"))
            if facts := message.get("facts"):
                room.news.append(News(facts))
            # A rendering may have seen the action before its news came, and so played nothing.
            if facts or message["number"] > room.number:
                self._refresh(room)

    async def _beat(self) -> None:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(HEARTBEAT):
                    await self._check_now.wait()
            self._check_now.clear()
            try:
                await self._check()
            except Exception as error:  # pages notice the silence, and say so
                logger.warning("No heartbeat: %r", error)

    async def _check(self) -> None:
        rooms = list(self.rooms.values())
        outboxes = [outbox for room in rooms for outbox in room.outboxes]
        pulse = await in_database(
            take_pulse,
            {outbox.screen for outbox in outboxes},
            {outbox.sign_in for outbox in outboxes if outbox.sign_in},
        )
        for outbox in outboxes:
            if outbox.sign_in in pulse.signed_out:
                outbox.end(Ended.SIGNED_OUT)
            else:
                outbox.beat()
        for room in rooms:
            online = pulse.online.get(room.campaign, frozenset())
            if pulse.numbers.get(room.campaign) != room.number or online != room.online:
                room.online = online
                self._refresh(room)


_hubs: WeakKeyDictionary[asyncio.AbstractEventLoop, Hub] = WeakKeyDictionary()


def current_hub() -> Hub:
    loop = asyncio.get_running_loop()
    if loop not in _hubs:
        _hubs[loop] = Hub()
    return _hubs[loop]


def serving_loop() -> asyncio.AbstractEventLoop | None:
    """Returns the loop on which this process has had sockets. Any thread may ask."""
    return next((loop for loop in list(_hubs) if loop.is_running()), None)
