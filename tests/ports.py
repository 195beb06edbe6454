"""Ports that stay free until a test's server takes them, and while it restarts.

A port that the system picks is no good for that: once let go, it may go to any outgoing connection.
"""

import atexit
import socket
from contextlib import suppress
from functools import cache
from itertools import cycle

_BLOCK = 200
# Linux picks its own from 32768 up, and macOS and Windows from 49152.
_BLOCKS = range(20_000, 32_000, _BLOCK)


def _listen(port):
    return socket.create_server(("127.0.0.1", port))


@cache
def _own_ports():
    """Listening on a block's first port keeps every other test process out of that block."""
    for first in _BLOCKS:
        with suppress(OSError):
            atexit.register(_listen(first).close)
            return cycle(range(first + 2, first + _BLOCK, 2))
    raise OSError("Every block of test ports is taken.")


def free_ports():
    """A port whose neighbour, for HTTPS, is free too."""
    for _ in range(_BLOCK):
        port = next(_own_ports())
        with suppress(OSError), _listen(port), _listen(port + 1):
            return port
    raise OSError("No two free ports in a row.")
