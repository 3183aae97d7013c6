"""The port that the server listens on."""

import errno
import os
import socket

from config.errors import HostingError


def listen(port: int, *, lan: bool) -> socket.socket:
    try:
        listener = socket.create_server(("0.0.0.0" if lan else "127.0.0.1", port), backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise HostingError(
                f"Port {port} is taken. Close the program that uses it, or choose another port "
                "with --port; --port 0 takes any that is free."
            ) from error
        # Windows keeps some ports for itself, and has no words for its sockets' error numbers.
        refused = isinstance(error, PermissionError)
        cause = "the system reserves it" if refused else os.strerror(error.errno or 0)
        raise HostingError(
            f"Cannot listen on port {port} ({cause}). Choose another with --port."
        ) from error
    # Connections inherit this. Without it, a small reply can wait 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
