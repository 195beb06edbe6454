"""Plays a game on the console with no laptop's library, web server or thread. test_bare_party.py runs it."""

import asyncio
import queue
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace

from tests.labels import BACK, DEVICES, MENU, MORE, PRINT, READY

ABSENT = "zxingcpp PIL pillow_heif filelock fontTools piper espeakng_loader reportlab fastapi starlette"


class Socket:
    """Between a `Tablet` and the connection that Flet uses in a browser."""

    def __init__(self, loop, page):
        self._loop, self._page = loop, page
        self.frames = queue.Queue()

    def __enter__(self):
        return self

    def __iter__(self):
        return iter(self.frames.get, None)

    def send(self, frame):
        self._loop.call_soon_threadsafe(self._page.send, SimpleNamespace(to_py=lambda: frame))

    def close(self):
        self.frames.put(None)


def play(socket):
    from tests import tablet as driver
    from tests.hosting import make
    from tests.seeding import backs, cards, duel, move

    driver.connect = lambda *_, **__: socket
    with driver.Tablet(SimpleNamespace(port=0, cookie={}), menu="No TV") as tablet:
        tablet.tap("No TV", MENU, MORE)
        tablet.sees(PRINT)
        assert b"Phones" not in tablet.received and DEVICES not in tablet.text
        tablet.tap(BACK, READY)
        tablet.sees("Games kept for good")
        tablet.tap(BACK, "Enter cards")
        make(tablet, *cards(Ana="KH", Ben="5S", Cleo="9D", Dev="AC"), duel("Ana", "Dev"))
        make(tablet, move("declare", "Ana"), move("stand", "Cleo"), *backs("Ana", "Ben"), move("count"))
        assert b"the laptop" not in tablet.received.lower()


async def main(data):
    """Returns the winners, as the mock browser has kept them."""
    worker = SimpleNamespace(documentUrl="http://localhost/")
    sys.modules.update(dict.fromkeys(ABSENT.split()), flet_js=worker)
    from moderator.tablet import main as entry
    from tests.tablet_alone.mock_page import MockPage

    loop = asyncio.get_running_loop()
    loop.run_in_executor = None
    import_module("flet.app").is_pyodide = lambda: True
    entry._DATA = data.with_name("memory")
    saved = {path.relative_to(data).as_posix(): path.read_bytes() for path in data.rglob("*.json")}
    page = MockPage(
        {name: {"name": name, "content": content, "written": 0} for name, content in saved.items()}
    )
    await entry.start(page.channel)
    sys.excepthook = sys.__excepthook__
    socket = Socket(loop, worker)
    await worker.start_connection(socket.frames.put)
    with ThreadPoolExecutor(1) as finger:
        await asyncio.wrap_future(finger.submit(play, socket))
    await entry._open.aclose()
    async with entry.tablet_party(MockPage(page.files).channel, data.with_name("again")) as services:
        return services.table.sitting.play.result.winners


if __name__ == "__main__":
    print(*sorted(asyncio.run(main(Path(sys.argv[1])))))
