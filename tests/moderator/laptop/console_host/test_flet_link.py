"""The laptop's end of a stream that outlives its sockets, under a small Flet app on the real host."""

import asyncio
import json
import logging
from contextlib import contextmanager

import flet as ft
import msgpack
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from moderator.console.context import use_task
from moderator.laptop.console_host import flet_link, flet_socket
from moderator.laptop.console_host.flet_link import FAREWELL, GONE, LATE, STATUS
from tests.browser.small_console import SmallConsole
from tests.tablet import controls
from tests.waiting import PATIENCE, until

GREETING = [1, {"session_id": "", "page_name": "console", "page": {"route": "/"}}]
TICKS = []
TICK_SECONDS = 0.01


@ft.component
def Clock(log):
    ticks, set_ticks = ft.use_state(0)

    async def tick():
        try:
            while True:
                await asyncio.sleep(TICK_SECONDS)
                TICKS.append(None)
                set_ticks(lambda count: count + 1)
        finally:
            log.append("clock stopped")

    use_task(tick, [])
    field = ft.TextField(on_click=lambda: log.append("tap"), on_change=lambda event: log.append(event.data))
    return ft.Column([ft.Text(f"{ticks} ticks"), field])


class ConsolePage:
    """Does by hand what assets/scripts/console/link.js does."""

    def __init__(self, server):
        self._url = server.url.replace("http", "ws") + "ws"
        self.token, self.frames, self.status = "", [], None

    @contextmanager
    def socket(self, seen=None):
        address = f"{self._url}?link={self.token}&seen={len(self.frames) if seen is None else seen}"
        with connect(address, proxy=None, max_size=None, max_queue=None, close_timeout=1) as self.open:
            self.status = json.loads(self.open.recv(PATIENCE)[1:])
            if not self.token:
                self.token = self.status["token"]
                self.send(GREETING)
                self.read(8)
            yield self

    def send(self, message, kind=b"\0"):
        self.open.send(kind + msgpack.packb(message))

    def read(self, count):
        while len(self.frames) < count:
            if not (frame := self.open.recv(PATIENCE)).startswith(STATUS):
                self.frames.append(frame)

    def event(self, name, data=None, kind=b"\0"):
        sent = [msgpack.unpackb(frame[1:], strict_map_key=False) for frame in self.frames]
        field = next(each for each in controls(sent) if each["_c"] == "TextField")
        self.send([3, {"target": field["_i"], "name": name, "data": data}], kind)

    def is_refused(self, seen=None):
        try:
            with self.socket(seen):
                return False
        except ConnectionClosed as closed:
            return closed.rcvd.code == GONE


def let_it_tick(times):
    enough = len(TICKS) + times
    until(lambda: len(TICKS) >= enough)


@pytest.fixture
def log():
    return []


@pytest.fixture
def server(log, caplog):
    async def main(page):
        page.on_connect = lambda: log.append("back")
        page.on_disconnect = lambda: log.append("away")
        page.render(Clock, log)
        try:
            await page.get_device_info()  # It is never answered.
        finally:
            log.append("call ended")

    with SmallConsole(main) as server:
        yield server
    assert [each for each in caplog.get_records("call") if each.levelno >= logging.WARNING] == []


def test_unconfirmed_frames_come_again_in_order_and_nothing_is_drawn_meanwhile(server, log):
    page = ConsolePage(server)
    with page.socket():
        page.open.send(STATUS + b"3")
        page.event("change", "Ana")
    until(lambda: "away" in log)
    assert page.is_refused(seen=2), "What has been confirmed is no longer kept."
    assert page.is_refused(seen=10**6)
    waiting = flet_socket._links[page.token]._unconfirmed
    let_it_tick(30)  # A drawing that had begun has gone out by then.
    kept = len(waiting)
    let_it_tick(30)
    assert len(waiting) == kept

    first, page.frames = page.frames, page.frames[:5]
    with page.socket():
        assert page.status["seen"] == 2
        page.read(kept + 10)
    assert page.frames[:8] == first
    assert log[:3] == ["Ana", "away", "back"]


def test_a_new_socket_takes_over_from_one_that_seems_alive_and_only_late_taps_are_dropped(server, log):
    page = ConsolePage(server)
    with page.socket(), page.socket():
        page.event("click", kind=LATE)
        page.event("change", "typed long ago", kind=LATE)
        page.event("click")
        page.event("change", "typed now")
        until(lambda: "typed now" in log)
        assert log == ["away", "back", "typed long ago", "tap", "typed now"]


def test_a_redraw_as_the_session_ends_is_no_error(server, log, monkeypatch, caplog):
    monkeypatch.setitem(globals(), "TICK_SECONDS", 0)
    for ended in range(1, 6):
        with ConsolePage(server).socket() as page:
            page.open.send(FAREWELL)
        until(lambda ended=ended: log.count("clock stopped") == ended)
    assert "AttributeError" not in caplog.text


@pytest.mark.parametrize("ending", ["farewell", "lapse", "crowding"])
def test_a_session_ends_with_its_tasks_and_its_page_is_told_to_reload(server, log, monkeypatch, ending):
    monkeypatch.setattr(flet_socket, "MOST_AWAY", 1)
    if ending == "lapse":
        monkeypatch.setattr(flet_link, "LAPSE_SECONDS", 0.05)
    page = ConsolePage(server)
    with page.socket():
        if ending == "farewell":
            page.open.send(FAREWELL)
    if ending == "crowding":
        with ConsolePage(server).socket():
            assert "clock stopped" not in log
    until(lambda: {"clock stopped", "call ended"} <= set(log))
    assert page.is_refused()
