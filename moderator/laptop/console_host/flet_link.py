"""A stream of Flet's frames that outlives its sockets. The other end is assets/scripts/console/link.js.

Each end counts the frames that it has received, and keeps those it has sent until the other confirms them.
A new socket takes up both streams from those counts, so Flet never sees a drop. Flet's own frames start
with a byte of 0 or 1; those that start with the bytes below are the link's, and are not counted.
"""

import asyncio
import json
import secrets
from collections import deque
from collections.abc import Callable
from contextlib import suppress

import msgpack
from starlette.websockets import WebSocket, WebSocketDisconnect

from moderator.common import faults

STATUS = b"\x02"
"""From the laptop, JSON at each beat and before a long frame. From the page, its count."""
LATE = b"\x03"
"""In place of the zero of a frame that has waited for some seconds. This one is counted."""
FAREWELL = b"\x04"
GONE = 4000
"""The closing code that makes the page reload."""

LAPSE_SECONDS = 30 * 60
MOST_WAITING_BYTES = 16_000_000
_BEAT_SECONDS = 0.5
_LONG_FRAME_BYTES = 100_000
_TOO_BIG, _RESTARTING = 1009, 1012
_CONTROL_EVENT = 3
_GESTURES = ("click", "submit", "tap", "double_tap", "long_press", "key_down", "key_repeat", "pan")


class Link:
    """As much of a WebSocket as Flet uses. If it is not `resumable`, it ends with its first socket."""

    def __init__(self, first: WebSocket, resumable: bool) -> None:
        self.client, self.url = first.client, first.url
        self.headers, self.cookies = first.headers, first.cookies
        self.token = secrets.token_hex(16)
        self.present = asyncio.Event()
        self.present.set()
        self.on_presence: Callable[[bool], None] = lambda present: None
        self.ended = False
        self._resumable = resumable
        self._inbox: asyncio.Queue[bytes | None] = asyncio.Queue()
        self._greeting = b""
        self._received = 0
        self._unconfirmed: deque[bytes] = deque()
        self._confirmed = 0
        self._more = asyncio.Event()
        self._pumps: list[asyncio.Task[None]] = []
        self._lapse: asyncio.TimerHandle | None = None

    def can_resume(self, seen: int) -> bool:
        return not self.ended and 0 <= seen - self._confirmed <= len(self._unconfirmed)

    async def carry(self, socket: WebSocket, seen: int = 0) -> None:
        """Passes frames both ways until the socket fails, another replaces it, or the link ends."""
        if self._pumps:  # The page may give a socket up before the laptop does.
            self._leave()
        self._confirm(seen)
        self._set_presence(True)
        pumps = self._pumps = [
            asyncio.create_task(self._write(socket)),
            asyncio.create_task(self._read(socket)),
        ]
        try:
            done, _ = await asyncio.wait(pumps, return_when=asyncio.FIRST_COMPLETED)
            for error in [pump.exception() for pump in done if not pump.cancelled()]:
                if error:  # A new socket would only bring the same frame again.
                    faults.report(error)
                    self.end()
        finally:
            if self._pumps is pumps:
                self._leave()

    def end(self) -> None:
        self.ended = True
        self._stop_pumps()
        self._unconfirmed.clear()
        self._inbox.put_nowait(None)
        if self._lapse:
            self._lapse.cancel()

    async def wait_for_greeting(self) -> None:
        self._greeting = await self.receive_bytes()

    async def accept(self) -> None:
        """It is accepted already."""

    async def receive_bytes(self) -> bytes:
        greeting, self._greeting = self._greeting, b""
        if (frame := greeting or await self._inbox.get()) is None:
            raise WebSocketDisconnect
        return frame

    async def send_bytes(self, frame: bytes) -> None:
        if self.ended:
            return
        self._unconfirmed.append(frame)
        self._more.set()
        if not self.present.is_set() and sum(map(len, self._unconfirmed)) > MOST_WAITING_BYTES:
            self.end()

    def _leave(self) -> None:
        self._stop_pumps()
        if self._resumable and self._received:
            self._set_presence(False)
        else:
            self.end()

    def _stop_pumps(self) -> None:
        for pump in self._pumps:
            pump.cancel()
        self._pumps = []

    def _set_presence(self, present: bool) -> None:
        if present == self.present.is_set():
            return
        if self._lapse:
            self._lapse.cancel()
        if present:
            self.present.set()
        else:
            self.present.clear()
            self._lapse = asyncio.get_running_loop().call_later(LAPSE_SECONDS, self.end)
        self.on_presence(present)

    def _confirm(self, count: int) -> None:
        while self._confirmed < count and self._unconfirmed:
            self._unconfirmed.popleft()
            self._confirmed += 1

    async def _read(self, socket: WebSocket) -> None:
        try:
            while (frame := await socket.receive_bytes()) != FAREWELL:
                if frame.startswith(STATUS):
                    self._confirm(int(frame[1:]))
                    continue
                self._received += 1
                if not frame.startswith(LATE):
                    self._inbox.put_nowait(frame)
                elif not _is_gesture(frame[1:]):
                    self._inbox.put_nowait(b"\0" + frame[1:])
        except WebSocketDisconnect as closing:
            if closing.code not in (_TOO_BIG, _RESTARTING):
                return
        except RuntimeError:  # A send has found the socket closed.
            return
        self.end()

    async def _write(self, socket: WebSocket) -> None:
        now = asyncio.get_running_loop().time
        sent, next_beat = self._confirmed, now()
        with suppress(WebSocketDisconnect, RuntimeError):
            while True:
                if now() >= next_beat:
                    await socket.send_bytes(self._status())
                    next_beat = now() + _BEAT_SECONDS
                elif (at := sent - self._confirmed) < len(self._unconfirmed):
                    frame = self._unconfirmed[at]
                    if len(frame) > _LONG_FRAME_BYTES:  # On slow Wi-Fi it would pass for silence.
                        await socket.send_bytes(self._status(coming=len(frame)))
                    await socket.send_bytes(frame)
                    sent += 1
                    if not self._resumable:
                        self._confirm(sent)
                else:
                    self._more.clear()
                    with suppress(TimeoutError):
                        async with asyncio.timeout_at(next_beat):
                            await self._more.wait()

    def _status(self, coming: int = 0) -> bytes:
        if not self._resumable:
            return b""
        return STATUS + json.dumps({"token": self.token, "seen": self._received, "coming": coming}).encode()


def _is_gesture(message: bytes) -> bool:
    """Whether it is a tap or a key, which must not act minutes late. What was typed or chosen may."""
    action, body = msgpack.unpackb(message, strict_map_key=False)  # type: ignore[attr-defined,no-untyped-call]
    return bool(action == _CONTROL_EVENT and body["name"].startswith(_GESTURES))
