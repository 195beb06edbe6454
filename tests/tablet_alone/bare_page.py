"""One of the tablet's scripts in a page of its own, joined to Python here. It needs no Pyodide or Flutter."""

import asyncio
import base64
import json
import shutil
import threading
from contextlib import contextmanager
from pathlib import Path
from queue import SimpleQueue
from tempfile import TemporaryDirectory

from moderator.common.paths import ASSETS
from moderator.tablet.channel import Channel
from moderator.tablet.publishing.gathering import write_files
from tests.tablet_alone.site import served

_HERE = Path(__file__).parent


@contextmanager
def bare_site(script, files=None):
    with TemporaryDirectory() as folder:
        shutil.copytree(ASSETS / "scripts", Path(folder, "assets", "scripts"))
        page = (
            f"<!doctype html><button>Tap</button><script>{(_HERE / 'bare_page.js').read_text()}</script>"
            f'<script src="assets/scripts/tablet/{script}"></script>'
        )
        write_files(Path(folder), {"index.html": page.encode(), **(files or {})})
        with served(folder) as site:
            yield site


class BarePage:
    """`evaluate` is any browser's. Playwright has this thread's event loop, so Python's runs in another."""

    def __init__(self, evaluate):
        self.evaluate = evaluate
        self._outbox = SimpleQueue()
        self._errands = SimpleQueue()

    def run(self, work, seconds=60):
        """Returns what `await work(channel)` does."""
        channel, loop = Channel(self._outbox.put), asyncio.new_event_loop()
        threading.Thread(target=_keep_running, args=(loop,), daemon=True).start()
        running = asyncio.run_coroutine_threadsafe(asyncio.wait_for(work(channel), seconds), loop)
        try:
            while not running.done():
                sent = [self._outbox.get() for _ in range(self._outbox.qsize())]
                for message in self.evaluate(f"exchange({json.dumps(sent, default=_bytes)})"):
                    loop.call_soon_threadsafe(channel.receive, message)
                while not self._errands.empty():
                    errand, answer = self._errands.get()
                    loop.call_soon_threadsafe(answer.set_result, errand())
            return running.result()
        finally:
            loop.call_soon_threadsafe(loop.stop)

    async def do(self, errand):
        """For `work` to drive the browser, which only the first thread may."""
        answer = asyncio.get_running_loop().create_future()
        self._errands.put((errand, answer))
        return await answer

    async def value(self, expression):
        return await self.do(lambda: self.evaluate(expression))


def _keep_running(loop):
    with asyncio.Runner(loop_factory=lambda: loop) as runner:  # It cancels what is left at the end.
        runner.get_loop().run_forever()


def _bytes(data):
    return {"base64": base64.b64encode(data).decode()}
