"""Surviving a bug, and reporting it on a terminal that may be on the projector."""

import asyncio
import logging
import sys
import threading
import traceback
from collections.abc import Awaitable, Callable
from pathlib import Path

_REST_SECONDS = 1
_log = logging.getLogger("moderator")


def report(error: BaseException) -> None:
    """Logs the kind of error and where it came from. Its text could name a card, so that is left out."""
    if not isinstance(error, KeyboardInterrupt):  # A second Ctrl-C, while the voice's thread ends, is no bug.
        _log.error(_described(error))


async def keep_running(chore: Callable[[], Awaitable[None]]) -> None:
    """Runs a background task, and reports and restarts it whenever a bug would have ended it."""
    while True:
        try:
            return await chore()
        except Exception as error:
            report(error)
        await asyncio.sleep(_REST_SECONDS)


def censor_libraries() -> None:
    """Keeps Flet, uvicorn, asyncio and Python itself from printing an error's text or values."""
    handler = logging.StreamHandler()
    handler.setFormatter(_Censor())
    logging.basicConfig(handlers=[handler])
    sys.excepthook = lambda _kind, error, _traceback: report(error)
    threading.excepthook = lambda failure: report(failure.exc_value or failure.exc_type())
    sys.unraisablehook = lambda failure: report(failure.exc_value or failure.exc_type())


def _described(error: BaseException) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    trail = " < ".join(f"{Path(frame.filename).name}:{frame.lineno}" for frame in reversed(frames))
    return f"Unexpected {type(error).__name__} at {trail}"


class _Censor(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        if record.name == _log.name:
            return record.getMessage()
        if record.exc_info and record.exc_info[1]:
            return _described(record.exc_info[1])
        return f"A complaint from {record.name} at {record.filename}:{record.lineno}"
