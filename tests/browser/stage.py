"""A small Flet app on the console's real host, behind a link that a test can break."""

import asyncio
import socket
import threading
import time
from contextlib import suppress

import uvicorn
from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles
from starlette.responses import PlainTextResponse

from moderator.paths import ASSETS
from moderator.server.flet_host import mount_console


class Stage:
    """Serves `main` from a thread, on the same loopback port each time it is started."""

    def __init__(self, main):
        self._app = FastAPI()
        self._app.mount("/assets", StaticFiles(directory=ASSETS))
        mount_console(self._app, main)
        self.port = 0
        self.paired = True
        self.allows_sockets = True

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}/console/"

    def start(self):
        listener = socket.create_server(("127.0.0.1", self.port))
        self.port = listener.getsockname()[1]
        config = uvicorn.Config(self._gate, interface="asgi3", log_config=None, timeout_graceful_shutdown=2)
        self._server = uvicorn.Server(config)
        self._thread = threading.Thread(target=self._server.run, args=([listener],), daemon=True)
        self._thread.start()
        while not self._server.started and self._thread.is_alive():
            time.sleep(0.01)
        return self

    def stop(self):
        self._server.should_exit = True
        self._thread.join(10)

    async def _gate(self, scope, receive, send):
        if scope["type"] == "http" and not self.paired:
            await PlainTextResponse("Not paired", 403)(scope, receive, send)
        elif scope["type"] == "websocket" and not self.allows_sockets:
            await send({"type": "websocket.close"})
        else:
            await self._app(scope, receive, send)


class Link:
    """A loopback proxy. `silence` loses every connection without closing it, as Wi-Fi does, until `mend`."""

    def __init__(self, port):
        self._target = port
        self._silent = False
        self._era = 0
        self._joins = []
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}/console/"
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

    def mend(self):
        self._silent = False

    async def _serve(self):
        server = await asyncio.start_server(self._join, sock=self._listener)
        await asyncio.to_thread(self._done.wait)
        server.close()

    async def _join(self, reader, writer):
        self._joins.append(asyncio.current_task())  # Nothing else holds on to a silenced connection.
        era = None if self._silent else self._era
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._target)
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
                    writer.write(data)
                    await writer.drain()
        if era == self._era:
            writer.close()
