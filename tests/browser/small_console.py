"""A small Flet app on the console's real host."""

import socket
import threading
import time

import uvicorn
from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles
from starlette.responses import PlainTextResponse

from moderator.common.paths import ASSETS
from moderator.laptop.console_host.flet_host import mount_console
from tests.ports import free_ports


class Stage:
    """Serves `main` from a thread, on the same loopback port each time it is started."""

    def __init__(self, main):
        self._app = FastAPI()
        self._app.mount("/assets", StaticFiles(directory=ASSETS))
        mount_console(self._app, main)
        self.port = free_ports()
        self.paired = True
        self.allows_sockets = True

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}/console/"

    def start(self):
        listener = socket.create_server(("127.0.0.1", self.port))
        config = uvicorn.Config(
            self._guarded, interface="asgi3", log_config=None, timeout_graceful_shutdown=2
        )
        self._server = uvicorn.Server(config)
        self._thread = threading.Thread(target=self._server.run, args=([listener],), daemon=True)
        self._thread.start()
        while not self._server.started and self._thread.is_alive():
            time.sleep(0.01)
        return self

    def stop(self):
        self._server.should_exit = True
        self._thread.join(10)

    async def _guarded(self, scope, receive, send):
        if scope["type"] == "http" and not self.paired:
            await PlainTextResponse("Not paired", 403)(scope, receive, send)
        elif scope["type"] == "websocket" and not self.allows_sockets:
            await send({"type": "websocket.close"})
        else:
            await self._app(scope, receive, send)
