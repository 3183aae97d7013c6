"""Work that takes much memory, such as decoding a picture, is done one piece at a time."""

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import wraps
from typing import ParamSpec, TypeVar

from campaigns.rules.refusals import Refusal, gettext_noop

P = ParamSpec("P")
T = TypeVar("T")

# Each request in the line holds one of the database's 12 connections, and play needs the rest.
LONGEST_LINE = 8
_THREAD = "heavy-work"

# One thread, not a lock: the allocator keeps freed memory for the thread that used it.
_worker = ThreadPoolExecutor(1, thread_name_prefix=_THREAD)
_places = threading.BoundedSemaphore(LONGEST_LINE)


class Busy(Refusal):
    """Says that too much work is waiting. The file itself may be sound."""


def heavy_work(work: Callable[P, T]) -> Callable[P, T]:
    """Makes a function wait its turn. It runs in another thread, so may not use the database."""

    @wraps(work)
    def in_turn(*args: P.args, **kwargs: P.kwargs) -> T:
        if threading.current_thread().name.startswith(_THREAD):
            return work(*args, **kwargs)
        if not _places.acquire(blocking=False):
            raise Busy(
                gettext_noop("The server is busy with other files. Send yours again in a minute.")
            )
        try:
            return _worker.submit(work, *args, **kwargs).result()
        finally:
            _places.release()

    return in_turn
