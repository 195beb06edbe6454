"""A small app behind the real server, in a process of its own on loopback."""

import asyncio
import os
import queue
import ssl
import subprocess
import sys
import threading
from pathlib import Path

import httpx
from websockets.sync.client import connect

from tests.ports import free_ports
from tests.running import ROOT
from tests.waiting import PATIENCE

# Or else every start compiles every library again.
_KEEP_BYTECODE = {"PYTHONDONTWRITEBYTECODE": ""}


class Serving:
    def __init__(self, data, *, port=None, files=0, flet=False, stdin=subprocess.PIPE, encoding="utf-8"):
        self.port = port or free_ports()
        self.url = f"http://127.0.0.1:{self.port}"
        self.secure_url = f"https://127.0.0.1:{self.port + 1}"
        self.client = httpx.Client(base_url=self.url, trust_env=False, timeout=PATIENCE)
        self.printed = []
        self._lines = queue.Queue()
        arguments = map(str, (data, self.port, files, "flet" if flet else "echo"))
        terminal = {"PYTHONIOENCODING": encoding, "COLUMNS": "40", "FORCE_COLOR": ""}
        self.process = subprocess.Popen(
            [sys.executable, "-m", __name__, *arguments],
            cwd=ROOT,
            stdin=stdin,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding=encoding,
            env=os.environ | terminal | _KEEP_BYTECODE,
        )
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self._reader.join()
        self.client.close()
        for pipe in filter(None, (self.process.stdin, self.process.stdout)):
            pipe.close()
        assert "Traceback" not in "\n".join(self.printed)

    def says(self, start):
        """Waits for the next line that starts so, and returns the rest of it."""
        while (line := self._lines.get(timeout=PATIENCE)) is not None:
            if line.startswith(start):
                return line.removeprefix(start)
        raise AssertionError("\n".join(self.printed))

    def link(self):
        return self.says("Pair the console: ")

    def fresh_link(self):
        """Presses Enter. Any link printed before must have been read."""
        print(file=self.process.stdin, flush=True)
        return self.link()

    def socket(self, headers, path="/console/echo", **options):
        url = f"wss://127.0.0.1:{self.port + 1}" if "ssl" in options else f"ws://127.0.0.1:{self.port}"
        return connect(url + path, additional_headers=headers, proxy=None, **options)

    def trust(self):
        """Trusts the issuer alone, as a tablet does once it has installed it."""
        context = ssl.create_default_context(cadata=self.client.get("/pair/grand-emperor.crt").content)
        context.verify_flags |= ssl.VERIFY_X509_STRICT
        return context

    def stop(self, signal):
        self.process.send_signal(signal)
        status = self.process.wait(PATIENCE)
        self._reader.join()
        return status

    def _read(self):
        for line in self.process.stdout:
            self.printed.append(line.rstrip("\n"))
            self._lines.put(self.printed[-1])
        self._lines.put(None)


def _app(server, console):
    from fastapi import FastAPI, Request, WebSocket
    from fastapi.staticfiles import StaticFiles
    from sse_starlette import EventSourceResponse

    from moderator.common.paths import ASSETS

    async def lifespan(app):
        print("The app starts", flush=True)
        yield
        print("The app stops", flush=True)

    app = FastAPI(lifespan=lifespan)
    app.include_router(server.routes)
    app.mount("/assets", StaticFiles(directory=ASSETS))

    @app.api_route("/screen", methods=["GET", "POST"])
    async def screen(request: Request):
        return len(await request.body())

    @app.get("/screen/events")
    async def events():
        async def forever():
            yield "hail"
            await asyncio.Event().wait()

        return EventSourceResponse(forever())

    @app.get("/console/devices")
    async def devices():
        return server.paired

    @app.post("/console/invite")
    async def invite():
        return server.invite(by="")

    @app.post("/console/drop")
    async def drop(device: str):
        await server.drop(device)

    @app.websocket("/screen/echo")
    @app.websocket("/console/echo")
    async def echo(websocket: WebSocket):
        await websocket.accept()
        async for message in websocket.iter_bytes():
            await websocket.send_text(str(len(message)))
        await asyncio.Event().wait()  # A handler that outstays its socket must not hold up stopping.

    if console == "flet":
        import flet

        from moderator.laptop.console_host.flet_host import mount_console

        async def main(page):
            page.add(flet.Text("Hail, Moderator"))

        mount_console(app, main, lambda languages: asyncio.sleep(0))
    return app


async def _serve(data, port, files, console):
    from moderator.laptop.server import Server
    from storage.folder import DataFolder

    if int(files):
        import resource

        resource.setrlimit(resource.RLIMIT_NOFILE, (int(files), int(files)))
    with DataFolder(Path(data)) as folder:
        server = Server(folder, host="127.0.0.1", port=int(port))
        await server.serve(_app(server, console), open_browser=False, screen_is_open=lambda: False)
    print("Serving is over")


if __name__ == "__main__":
    asyncio.run(_serve(*sys.argv[1:]))
