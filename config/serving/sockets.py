"""uvicorn's WebSocket protocol, with compression that keeps nothing between two frames."""

from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.extensions.permessage_deflate import ServerPerMessageDeflateFactory

# A compressor that is kept costs each socket 40 kB. Its window would not reach the last frame's
# copy of a region anyway, while a wider one finds the repeats within a frame.
_DEFLATE = ServerPerMessageDeflateFactory(
    server_no_context_takeover=True,
    client_no_context_takeover=True,
    server_max_window_bits=14,
    compress_settings={"memLevel": 5, "level": 4},
)


class LeanSockets(WebSocketsSansIOProtocol):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.conn.available_extensions = [_DEFLATE]
