"""Part of the laptop's server on real uvicorn, in a thread, for a test that reaches into it."""

import asyncio
import socket
import threading

import uvicorn
from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles

from moderator.common.paths import ASSETS
from moderator.laptop.server import compressing
from tests.ports import free_ports
from tests.waiting import PATIENCE, until


class ThreadedServer:
    """Serves the assets, and what `add_routes` adds. Each start has the same port, as after a restart."""

    def __init__(self):
        self.port = free_ports()
        self.origin = f"http://127.0.0.1:{self.port}"

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    def start(self):
        app = FastAPI()
        app.mount("/assets", StaticFiles(directory=ASSETS))
        self.add_routes(app)
        listener = socket.create_server(("127.0.0.1", self.port))
        # Small, so that a page which stops reading soon fills it.
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 65536)
        config = uvicorn.Config(compressing(app), log_config=None, timeout_graceful_shutdown=1)
        self.server = uvicorn.Server(config)

        async def serve():
            self.loop = asyncio.get_running_loop()
            await self.server.serve([listener])

        self._thread = threading.Thread(target=lambda: asyncio.run(serve()), daemon=True)
        self._thread.start()
        until(lambda: self.server.started)
        return self

    def stop(self):
        self.server.should_exit = True
        self._thread.join(PATIENCE)

    def call(self, work, *arguments):
        """Returns when the server's event loop has done it."""

        async def on_the_loop():
            work(*arguments)

        asyncio.run_coroutine_threadsafe(on_the_loop(), self.loop).result(PATIENCE)
