"""The open connections on one port, and who gives way when there are too many."""

import asyncio
import socket
import sys
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

_MOST_PLAIN = 1200
# Guests have no use for HTTPS, and each such connection holds a buffer of 256 KB.
_MOST_SECURE = 120
_OTHER_FILES = 100
# A browser opens up to six connections to a host.
_FAIR_SHARE = 6

Ends = tuple[tuple[str, int], tuple[str, int]]
"""The client's address and port, then the server's."""


@dataclass(eq=False)
class Connection:
    socket: socket.socket
    ip: str
    transport: asyncio.Transport | None = None
    device_id: str | None = None
    """Set once it has shown a paired device's cookie."""
    busy: bool = False

    def close(self) -> None:
        if self.socket.fileno() < 0:
            return
        if self.transport is not None:
            self.transport.abort()
        else:
            with suppress(OSError):
                self.socket.shutdown(socket.SHUT_RDWR)


class ConnectionLimiter:
    """A newcomer is always let in, since nobody can tell that it is the console until it has spoken."""

    def __init__(self, capacity: int) -> None:
        self._capacity = capacity
        # The rest is for connections that have not yet said what they want.
        self._slots = capacity * 5 // 6
        self._connections: dict[Ends, Connection] = {}
        self._busy: Counter[str] = Counter()

    def join(self, ends: Ends, connection: Connection) -> None:
        for closed in [key for key, each in self._connections.items() if each.socket.fileno() < 0]:
            del self._connections[closed]
        if len(self._connections) >= self._capacity:
            self._make_room()
        self._connections[ends] = connection

    def find(self, ends: Ends) -> Connection | None:
        return self._connections.get(ends)

    def has_slot_for(self, ip: str) -> bool:
        """Whether it may have another request open. Its fair share is there however greedy others are."""
        return self._busy[ip] < _FAIR_SHARE or self._busy.total() < self._slots

    @contextmanager
    def slot(self, connection: Connection) -> Iterator[None]:
        connection.busy = True
        self._busy[connection.ip] += 1
        try:
            yield
        finally:
            connection.busy = False
            self._busy -= Counter([connection.ip])

    def close_all_but(self, device_ids: Collection[str | None]) -> None:
        """Closes all but those devices' connections. None stands for those of no paired device."""
        for connection in self._connections.values():
            if connection.device_id not in device_ids:
                connection.close()

    def close_all(self) -> None:
        for connection in self._connections.values():
            connection.close()

    def _make_room(self) -> None:
        """Closes one public connection of the address that has most: its oldest, an idle one for choice."""
        held = Counter(each.ip for each in self._connections.values() if each.device_id is None)
        for greediest, _ in held.most_common(1):
            theirs = [
                (key, each)
                for key, each in self._connections.items()
                if each.ip == greediest and each.device_id is None
            ]
            ends = next((key for key, each in theirs if not each.busy), theirs[0][0])
            self._connections.pop(ends).close()


def limiters() -> tuple[ConnectionLimiter, ConnectionLimiter]:
    """For HTTP and for HTTPS, small enough that the process never runs out of files to save a move with."""
    room = max(24, _allow_files(_MOST_PLAIN + _MOST_SECURE + _OTHER_FILES) - _OTHER_FILES)
    secure = min(_MOST_SECURE, room // 4)
    return ConnectionLimiter(room - secure), ConnectionLimiter(secure)


def _allow_files(wanted: int) -> int:
    """Asks that so many files may be open, and returns how many of them may. macOS starts at 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if hard != resource.RLIM_INFINITY:
            wanted = min(wanted, hard)
        if soft != resource.RLIM_INFINITY and soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
    return wanted
