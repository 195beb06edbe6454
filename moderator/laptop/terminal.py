"""Printing to, and hearing from, the laptop's terminal."""

import asyncio
import os
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress

import qrcode
from rich.console import Console
from rich.text import Text

# The party goes on when nobody reads its output. At a closed pipe, Rich would exit.
_UNREAD = (OSError, SystemExit)


def say(*lines: str) -> None:
    """Each line as it is: not wrapped, so that a link can be copied."""
    console = Console()
    text = "\n".join(lines).encode(console.encoding, "replace").decode(console.encoding)
    with suppress(*_UNREAD):
        console.out(text, highlight=False)


def draw_qr(text: str) -> None:
    """Draws it dark on light whatever the terminal's theme, as a scanner wants."""
    code = qrcode.QRCode(border=2, error_correction=qrcode.ERROR_CORRECT_L)
    code.add_data(text)
    rows = code.get_matrix()
    console = Console()
    drawing = Text()
    if "█▀▄".encode(console.encoding, "ignore"):
        for upper, lower in zip(rows[::2], [*rows[1::2], [False] * len(rows)], strict=True):
            blocks = "".join("█▀▄ "[2 * above + below] for above, below in zip(upper, lower, strict=True))
            drawing.append(blocks, "bright_white on black").append("\n")
    else:
        for row in rows:
            for dark in row:
                drawing.append(*(("  ", "on black") if dark else ("##", "bright_white on bright_white")))
            drawing.append("\n")
    with suppress(*_UNREAD):
        console.print(drawing, soft_wrap=True, end="")


def listen(heard: Callable[[str], None]) -> None:
    """Calls `heard` on the event loop with each line typed. With no keyboard, it is never called."""
    loop = asyncio.get_running_loop()

    def read() -> None:
        if sys.platform != "win32":
            # Or else a job in the background would be stopped for reading.
            signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGTTIN})
        # Not sys.stdin itself: a thread that holds its lock makes the interpreter abort on exit.
        with suppress(OSError, RuntimeError):
            while line := os.read(sys.stdin.fileno(), 1024):
                loop.call_soon_threadsafe(heard, line.decode(errors="replace").strip())

    if sys.stdin is not None:
        threading.Thread(target=read, daemon=True).start()
