"""The processes that a test or a benchmark has started."""

from contextlib import suppress

import psutil

RENDERER = "--type=renderer"


def started_with(sign):
    """The descendants of this process whose command holds that text, parents first."""
    found = []
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            if sign in " ".join(child.cmdline()):
                found.append(child)
    return found
