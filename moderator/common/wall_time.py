"""The time of day, except that it does not leap when the device's clock is set."""

import sys
import time
from collections.abc import Callable
from functools import partial

LULL = 6 * 3600
"""An evening is over once nothing has happened for this many seconds. The date plays no part."""
LEEWAY = 2.0
"""Seconds by which two clocks may drift apart before that counts as a jump."""

# A clock that nobody can set, and whether it runs on while the device sleeps.
if sys.platform == "linux":
    _STEADY, _COUNTS_SLEEP = partial(time.clock_gettime, time.CLOCK_BOOTTIME), True
elif sys.platform == "darwin":
    _STEADY, _COUNTS_SLEEP = partial(time.clock_gettime, time.CLOCK_MONOTONIC), True
else:
    _STEADY, _COUNTS_SLEEP = time.monotonic, sys.platform == "win32"


class WallTime:
    """It keeps to the old time until `shift`, so that the game's clock can be moved in the same instant."""

    def __init__(
        self,
        wall: Callable[[], float] = time.time,
        steady: Callable[[], float] = _STEADY,
        counts_sleep: bool = _COUNTS_SLEEP,
    ) -> None:
        self._wall, self._steady, self._counts_sleep = wall, steady, counts_sleep
        self._offset = wall() - steady()

    def __call__(self) -> float:
        now = self._steady() + self._offset
        # In a browser, a sleep and a clock set forward look alike, and a sleep is far the likelier.
        if not self._counts_sleep and (slept := self._wall() - now) > LEEWAY:
            self._offset += slept
            return now + slept
        return now

    @property
    def jump(self) -> float:
        """How far the device's clock has been set forward, or 0."""
        now = self()
        ahead = self._wall() - now
        return ahead if abs(ahead) > LEEWAY else 0

    def shift(self, seconds: float) -> None:
        self._offset += seconds
