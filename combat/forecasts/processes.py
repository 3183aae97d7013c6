"""Runs forecasts in other processes, so that pages and live updates never wait for one."""

import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from enum import Enum, auto
from functools import cache
from typing import TypeVar

from campaigns.rules.refusals import Refusal, gettext_noop

T = TypeVar("T")

NICENESS = 5


class Lane(Enum):
    """Each is one process, so that a quick forecast never waits for long work.

    Prices rely on there being one, since it keeps the fights that it has played.
    """

    QUICK = auto()
    LONG = auto()


def within(seconds: float, play: Callable[..., T], lane: Lane = Lane.QUICK) -> T:
    """Runs `play(go_on=...)` in another process. `go_on()` turns false when the time is up."""
    try:
        return _pool(lane).submit(_play_until, time.time() + seconds, seconds, play).result()
    except BrokenProcessPool as error:
        _pool.cache_clear()
        raise Refusal(gettext_noop("The forecast was cut short. Ask for it again.")) from error


@cache
def _pool(lane: Lane) -> ProcessPoolExecutor:
    # A fork would share the server's sockets and database connections.
    context = multiprocessing.get_context("spawn")
    return ProcessPoolExecutor(1, context, initializer=_prepare_worker)


def _play_until(deadline: float, seconds: float, play: Callable[..., T]) -> T:
    """Plays until the deadline, so that a queue drains, but for at least half of `seconds`."""
    end = time.monotonic() + min(seconds, max(seconds / 2, deadline - time.time()))
    return play(go_on=lambda: time.monotonic() < end)


def _prepare_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which stops us
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    threading.Thread(target=_leave_with_the_server, daemon=True).start()


def _leave_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
