"""Runs uvicorn, in this process or in several, until a signal stops it."""

import multiprocessing
import signal
from collections.abc import Callable
from socket import socket

from uvicorn import Config, Server
from uvicorn.supervisors import Multiprocess

from config.systems import EVENT_LOOP

# Each takes up to 12 of the embedded database's 200 connections.
MOST_WORKERS = 12


def serve(listener: socket, workers: int, announce: Callable[[], None]) -> None:
    config = Config(
        "config.asgi:application",
        workers=workers,
        loop=EVENT_LOOP,
        lifespan="off",
        ws="websockets-sansio",
        ws_max_size=4096,  # Pages send their commands by POST, and nothing by socket.
        log_config=None,
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=5,
        timeout_worker_healthcheck=30,
        callback_notify=_stop_if_orphaned,
        timeout_notify=0,
    )
    if workers == 1:
        config.load()
        announce()
        Server(config).run([listener])
    else:
        announce()
        Multiprocess(config, [listener]).run()


async def _stop_if_orphaned() -> None:
    """After `kill -9` of the main process, its workers would hold the port for ever."""
    parent = multiprocessing.parent_process()
    if parent and not parent.is_alive():
        signal.raise_signal(signal.SIGTERM)
