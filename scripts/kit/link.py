"""A relay between loopback ports, which can be cut and healed."""

import asyncio
import threading
from asyncio import StreamReader, StreamWriter
from collections.abc import Coroutine
from contextlib import suppress
from functools import partial


class Link:
    """While it is entered, it relays each key of `routes` to that key's value."""

    def __init__(self, routes: dict[int, int]) -> None:
        self._routes = routes
        self._is_cut = False
        self._servers: list[asyncio.Server] = []
        self._open: set[StreamWriter] = set()
        self._loop = asyncio.new_event_loop()

    def __enter__(self) -> "Link":
        threading.Thread(target=self._loop.run_forever, daemon=True).start()
        self._run(self._listen())
        return self

    def __exit__(self, *_: object) -> None:
        self.cut()
        for server in self._servers:
            self._loop.call_soon_threadsafe(server.close)

    def cut(self) -> None:
        """Once this returns, nothing passes."""
        self._run(self._cut())

    def heal(self) -> None:
        self._is_cut = False

    def _run(self, work: Coroutine[None, None, None]) -> None:
        asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def _listen(self) -> None:
        for port, target in self._routes.items():
            relay = partial(self._relay, target)
            self._servers.append(await asyncio.start_server(relay, "127.0.0.1", port))

    async def _cut(self) -> None:
        self._is_cut = True
        for writer in self._open:
            writer.transport.abort()

    async def _relay(self, target: int, reader: StreamReader, writer: StreamWriter) -> None:
        try:
            answers, requests = await asyncio.open_connection("127.0.0.1", target)
        except OSError:
            writer.close()
            return
        await asyncio.gather(self._copy(reader, requests), self._copy(answers, writer))

    async def _copy(self, reader: StreamReader, writer: StreamWriter) -> None:
        self._open.add(writer)
        with suppress(OSError):
            while not self._is_cut and (data := await reader.read(1 << 16)):
                writer.write(data)
                await writer.drain()
        self._open.remove(writer)
        writer.close()
