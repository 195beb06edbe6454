"""Reporting a bug on a terminal that may be on the projector."""

import logging
import traceback
from pathlib import Path


def report(error: BaseException) -> None:
    """Logs the kind of error and where it came from. Its text could name a card, so that is left out."""
    frames = traceback.extract_tb(error.__traceback__)
    trail = " < ".join(f"{Path(frame.filename).name}:{frame.lineno}" for frame in reversed(frames))
    logging.getLogger("moderator").error("Unexpected %s at %s", type(error).__name__, trail)
