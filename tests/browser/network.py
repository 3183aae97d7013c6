"""A home network for a browser: a SOCKS5 proxy that leads to the tests' server and nowhere else."""

import selectors
import socket
import struct
import threading
from contextlib import suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer

from tests.browser.screens import INSECURE_HOST

_NO_PASSWORD = b"\5\0"
_BY_NAME = 3
_GRANTED, _NOT_ALLOWED = (b"\5%c\0\1" % code + bytes(6) for code in (0, 2))


class Network(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, server_port):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.port = self.server_address[1]
        self.server_port = server_port
        self.origin = f"http://{INSECURE_HOST}:{server_port}"
        self.is_up = True
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def __exit__(self, *error):
        self.is_up = False
        self.shutdown()
        self.server_close()


class _Relay(BaseRequestHandler):
    def handle(self):
        with suppress(OSError, struct.error):
            network = self.server
            if self._destination() != (INSECURE_HOST, network.server_port) or not network.is_up:
                self.request.sendall(_NOT_ALLOWED)
                return
            with socket.create_connection(("127.0.0.1", network.server_port)) as server:
                self.request.sendall(_GRANTED)
                self._carry({self.request: server, server: self.request})

    def _read(self, shape):
        return struct.unpack(shape, self.request.recv(struct.calcsize(shape), socket.MSG_WAITALL))

    def _destination(self):
        (methods,) = self._read("xB")
        self._read(f"{methods}x")
        self.request.sendall(_NO_PASSWORD)
        kind, length = self._read("3xBB")
        if kind != _BY_NAME:
            return None
        name, port = self._read(f">{length}sH")
        return name.decode(), port

    def _carry(self, other_end):
        with selectors.DefaultSelector() as selector:
            for end in other_end:
                selector.register(end, selectors.EVENT_READ)
            while self.server.is_up:
                for ready, _ in selector.select(0.1):
                    if not (sent := ready.fileobj.recv(2**16)) or not self.server.is_up:
                        return
                    other_end[ready.fileobj].sendall(sent)
