"""The public pages' routes on real uvicorn, in a thread."""

import asyncio
import socket
import threading
from contextlib import nullcontext

import uvicorn
from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles

from moderator.common.changes import Changes
from moderator.common.paths import ASSETS
from moderator.laptop.routes import lettering, phone, portraits, screen
from moderator.views.clock import Clock
from moderator.views.phone import Stranger
from moderator.views.public_state import PublicState
from tests.ports import free_ports


def _ignore(token, value):
    pass


class OneSeat:
    """Every phone has the standing that was last given."""

    def __init__(self, given):
        self.changes = Changes()
        self.given = given

    def standing(self, token):
        return self.given


class Laptop:
    """Each start has the same loopback port and a new room, as after a restart."""

    def __init__(self):
        self.port = free_ports()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}/screen"

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    def start(self):
        self.public_state, self.seats = PublicState(), OneSeat(Stranger(()))
        app = FastAPI()
        app.include_router(screen.routes(self.public_state))
        app.include_router(phone.routes(self.public_state, self.seats, nullcontext, _ignore, _ignore))
        app.include_router(portraits.routes(self.public_state))
        app.mount("/assets", StaticFiles(directory=ASSETS))
        app.include_router(lettering.routes())
        listener = socket.create_server(("127.0.0.1", self.port))
        # Small, so that a page which stops reading soon fills it.
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 65536)
        self._server = uvicorn.Server(uvicorn.Config(app, log_config=None, timeout_graceful_shutdown=0))
        running = threading.Event()

        async def serve():
            self._loop = asyncio.get_running_loop()
            running.set()
            await self._server.serve([listener])

        self._thread = threading.Thread(target=lambda: asyncio.run(serve()), daemon=True)
        self._thread.start()
        running.wait()
        return self

    def stop(self):
        self._server.should_exit = True
        self._thread.join(10)

    def post(self, bulletin, clock=None):
        async def on_the_loop():
            self.public_state.post(bulletin, clock or Clock())

        asyncio.run_coroutine_threadsafe(on_the_loop(), self._loop).result(10)

    def show(self, exhibit):
        self._loop.call_soon_threadsafe(self.public_state.show, exhibit)
