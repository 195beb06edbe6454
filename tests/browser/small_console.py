"""A small Flet app on the console's real host."""

from unittest.mock import AsyncMock

from starlette.responses import PlainTextResponse

from moderator.laptop.console_host.flet_host import mount_console
from tests.threaded import ThreadedServer


class SmallConsole(ThreadedServer):
    paired = allows_sockets = True

    def __init__(self, main):
        super().__init__()
        self._main, self.url = main, f"{self.origin}/console/"

    def add_routes(self, app):
        mount_console(app, self._main, AsyncMock())
        app.add_middleware(self._guarded)

    def _guarded(self, app):
        async def guard(scope, receive, send):
            if scope["type"] == "http" and not self.paired:
                await PlainTextResponse("Not paired", 403)(scope, receive, send)
            elif scope["type"] == "websocket" and not self.allows_sockets:
                await send({"type": "websocket.close"})
            else:
                await app(scope, receive, send)

        return guard
