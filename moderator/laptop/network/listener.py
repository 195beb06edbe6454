"""One uvicorn server on two ports.

Connections are accepted here and then handed to uvicorn, so that each is counted from before its TLS
handshake, and gets the certificate for whichever of the laptop's addresses it came to. uvicorn's own loop
has one TLS context, and past `limit_concurrency` it answers 503 to every newcomer, the console included.
It counts only once a request has been read, so it would let idle connections use up the process's files.
"""

import asyncio
import errno
import socket
import ssl
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from types import FrameType

import uvicorn
from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.protocols.http.h11_impl import H11Protocol

from games.refusal import Refusal, quoted
from moderator.laptop.network import silence
from moderator.laptop.network.limiter import Connection, ConnectionLimiter

MOST_MESSAGE_BYTES = 32 * 1024 * 1024
_MOST_HEADER_BYTES = 64 * 1024
_LAST_WORDS_SECONDS = 0.5


@dataclass(frozen=True)
class Port:
    socket: socket.socket
    limiter: ConnectionLimiter
    tls: Callable[[str], Awaitable[ssl.SSLContext]] | None = None


class _Accepted(socket.socket):
    def shutdown(self, how: int, /) -> None:
        """Never raises. On Windows asyncio would otherwise skip `close` once the other end has reset."""
        with suppress(OSError):
            super().shutdown(how)


def bind(host: str | None, port: int) -> socket.socket:
    try:
        listening = socket.create_server((host or "", port), backlog=2048)
    except (OSError, TypeError) as error:  # TypeError is for a name that cannot be encoded.
        code = getattr(error, "errno", None)
        if code == errno.EADDRINUSE:
            raise Refusal(
                f"Port {port} is in use, perhaps by another copy of Grand Emperor. Close that program, "
                "or choose another port with --port (the next one up must be free too)."
            ) from error
        if code == errno.EACCES:
            raise Refusal(
                f"Port {port} is not allowed on this laptop. Choose another with --port."
            ) from error
        raise Refusal(
            f"This laptop cannot listen at {quoted(host)}. "
            "Give --host one of its IPv4 addresses, or leave --host out."
        ) from error
    listening.setblocking(False)
    return listening


class Listener(uvicorn.Server):
    def __init__(self, app: ASGIApp, ports: list[Port], on_open: Callable[[], None]) -> None:
        async def until_cancelled(scope: Scope, receive: Receive, send: Send) -> None:
            # Only stopping cancels a request, and uvicorn would print a traceback for each.
            with suppress(asyncio.CancelledError):
                await app(scope, receive, send)

        config = uvicorn.Config(
            until_cancelled,
            # Unlike httptools, h11 puts a limit on headers.
            http="h11",
            h11_max_incomplete_event_size=_MOST_HEADER_BYTES,
            ws=silence.PingedSocket,
            ws_ping_interval=silence.PING_SECONDS,
            ws_ping_timeout=silence.PONG_SECONDS,
            ws_max_size=MOST_MESSAGE_BYTES,
            ws_per_message_deflate=False,
            lifespan="on",
            log_config=None,
            log_level="error",
            access_log=False,
            proxy_headers=False,
            server_header=False,
        )
        super().__init__(config)
        self._ports = ports
        self._on_open = on_open
        self._accepting: list[asyncio.Task[None]] = []

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets=[])
        self._accepting = [asyncio.create_task(self._accept(port)) for port in self._ports]
        if not self.should_exit:  # Ctrl-C may have come already.
            self._on_open()

    async def main_loop(self) -> None:
        try:
            await super().main_loop()
        except asyncio.CancelledError:
            await self.shutdown()
            raise

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Event streams never end of themselves, so everyone is cut off. Their pages reconnect."""
        for port, accepting in zip(self._ports, self._accepting, strict=True):
            # Or else asyncio fails on a connection that arrives just as accepting is cancelled.
            with suppress(NotImplementedError):  # Windows
                asyncio.get_running_loop().remove_reader(port.socket)
            accepting.cancel()
            port.limiter.close_all()
        if self.server_state.tasks:
            await asyncio.wait(self.server_state.tasks, timeout=_LAST_WORDS_SECONDS)
        for task in self.server_state.tasks:
            task.cancel()
        await super().shutdown()

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """Stops serving. uvicorn's own raises the signal again, which would cut short our tidying up."""
        self.should_exit = True

    async def _accept(self, port: Port) -> None:
        loop = asyncio.get_running_loop()
        while True:
            try:
                accepted, client = await loop.sock_accept(port.socket)
                # On a Mac this fails for a connection that has been reset already.
                here = accepted.getsockname()
            except OSError:
                await asyncio.sleep(0.01)
                continue
            connection = Connection(_Accepted(fileno=accepted.detach()), client[0])
            port.limiter.join((client, here), connection)
            task = asyncio.create_task(self._hand_over(port, connection))
            self.server_state.tasks.add(task)
            task.add_done_callback(self.server_state.tasks.discard)
            # While connections are queued, accepting never yields.
            await asyncio.sleep(0)

    async def _hand_over(self, port: Port, connection: Connection) -> None:
        accepted = connection.socket
        try:
            accepted.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
            silence.limit_silence(accepted)
            connection.transport, _ = await asyncio.get_running_loop().connect_accepted_socket(
                lambda: H11Protocol(self.config, self.server_state, self.lifespan.state),
                accepted,
                ssl=await port.tls(accepted.getsockname()[0]) if port.tls else None,
            )
        except (OSError, Refusal):
            # A browser that does not trust the issuer breaks off its first handshakes.
            accepted.close()
