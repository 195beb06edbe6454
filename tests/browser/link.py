"""A link to the laptop that a test can break."""

import asyncio
import socket
import threading
from contextlib import suppress


class Link:
    """A loopback proxy. Until `mend`, `silence` loses every connection without closing it, as Wi-Fi does,
    and `cut` closes them all, as Android does. `carried` counts the bytes that it has passed on, either way.
    With another loopback address as its `source`, a browser behind it is another device than the laptop.
    """

    def __init__(self, port, source="127.0.0.1"):
        self._source = source
        self._target = port
        self._silent = False
        self._era = 0
        self.carried = 0
        self._joins = []
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        self._done = threading.Event()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._serve()), daemon=True)

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._done.set()
        self._thread.join(10)

    def silence(self):
        self._silent = True
        self._era += 1

    def cut(self):
        self.silence()
        self._loop.call_soon_threadsafe(lambda: [join.cancel() for join in self._joins])

    def mend(self):
        self._silent = False

    async def _serve(self):
        self._loop = asyncio.get_running_loop()
        server = await asyncio.start_server(self._join, sock=self._listener)
        await asyncio.to_thread(self._done.wait)
        server.close()

    async def _join(self, reader, writer):
        self._joins.append(asyncio.current_task())  # Nothing else holds on to a silenced connection.
        era = None if self._silent else self._era
        try:
            far_reader, far_writer = await asyncio.open_connection(
                "127.0.0.1", self._target, local_addr=(self._source, 0)
            )
        except ConnectionError:
            writer.close()
            return
        try:
            with suppress(asyncio.CancelledError):
                await asyncio.gather(
                    self._carry(reader, far_writer, era), self._carry(far_reader, writer, era)
                )
        finally:
            writer.close()
            far_writer.close()

    async def _carry(self, reader, writer, era):
        with suppress(ConnectionError):
            while data := await reader.read(65536):
                if era == self._era:
                    self.carried += len(data)
                    writer.write(data)
                    await writer.drain()
        if era == self._era:
            writer.close()
