"""Noticing a device that has gone without a word, as one does that sleeps or leaves the Wi-Fi."""

import socket
import sys
from contextlib import suppress

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

PING_SECONDS = 1
PONG_SECONDS = 4
UNACKNOWLEDGED_SECONDS = 8

# macOS's TCP_RXT_CONNDROPTIME and Windows' TCP_MAXRT, which Python does not name, and Linux's own.
_OPTION, _PER_SECOND = {"darwin": (0x80, 1), "win32": (5, 1)}.get(
    sys.platform, (getattr(socket, "TCP_USER_TIMEOUT", 0), 1000)
)


def limit_silence(connection: socket.socket) -> None:
    """Has TCP give up on a silent device in seconds, not a quarter of an hour. Events get no reply."""
    with suppress(OSError):
        connection.setsockopt(socket.IPPROTO_TCP, _OPTION, UNACKNOWLEDGED_SECONDS * _PER_SECOND)


class PingedSocket(WebSocketsSansIOProtocol):
    """Takes any byte for a pong, since on slow Wi-Fi the pong may be stuck behind a photo."""

    def data_received(self, data: bytes) -> None:
        if self.pong_timer is not None:
            self.stop_keepalive()
            self.start_keepalive()
        super().data_received(data)
