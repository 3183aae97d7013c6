"""A bare WebSocket server that sends whatever one client says to all the others."""

import asyncio
import sys

from websockets.asyncio.server import broadcast, serve


async def relay(socket):
    async for message in socket:
        broadcast(socket.server.connections - {socket}, message)


async def main(port):
    async with serve(relay, "127.0.0.1", port, backlog=1024) as server:
        await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1])))
