import asyncio
import socket
import struct
from asyncio.proactor_events import _ProactorBasePipeTransport
from unittest.mock import Mock

import pytest

from moderator.laptop.network.limiter import ConnectionLimiter
from moderator.laptop.network.listener import Listener, Port, bind


@pytest.mark.anyio
async def test_windows_transport_closes_a_connection_that_was_reset_and_raises_nothing():
    """The transport is the one that asyncio uses on Windows. The reset is real."""
    accepted = asyncio.Queue()
    listener = Listener(Mock(), [], Mock())
    listener._hand_over = lambda _, connection: accepted.put(connection.socket)
    with bind("127.0.0.1", 0) as listening, socket.create_connection(listening.getsockname()) as phone:
        accepting = asyncio.create_task(listener._accept(Port(listening, ConnectionLimiter(10))))
        ours = await asyncio.wait_for(accepted.get(), 10)
        accepting.cancel()
        phone.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    ours.settimeout(10)
    with pytest.raises(ConnectionResetError) as reset:
        ours.recv(1)
    _ProactorBasePipeTransport(Mock(), ours, Mock())._call_connection_lost(reset.value)
    assert ours.fileno() == -1
