"""The one thread in which notices touch the database, and a loop that outlasts failures."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from django.db import connections

P = ParamSpec("P")
T = TypeVar("T")

TICK = 1.0  # seconds; it is also the least time between two messages to one reader
LONGEST_PAUSE = 60.0

logger = logging.getLogger(__name__)
_desk = ThreadPoolExecutor(1, "notices")


async def at_the_desk(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Runs work on the database in one thread, so that a tap never races a letter being written."""

    def run() -> T:
        try:
            return work(*args, **kwargs)
        finally:
            connections.close_all()

    return await asyncio.get_running_loop().run_in_executor(_desk, run)


async def repeat(step: Callable[[], Awaitable[None]], pause: float) -> None:
    """A step that fails is tried again, ever less often. Only its first failure is logged."""
    failures = 0
    while True:
        try:
            await step()
            failures = 0
        except Exception as error:
            if not failures:
                logger.warning("Notices are held up: %s: %s", type(error).__name__, error)
            failures += 1
        await asyncio.sleep(
            min(LONGEST_PAUSE, TICK * 2 ** min(failures, 10)) if failures else pause
        )
