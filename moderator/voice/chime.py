"""The sound of a card being taken. There is only one, so it says nothing about the card."""

import math
from array import array
from functools import cache

from moderator.voice.clip import Clip

_RATE = 22050
_SECONDS = 0.3
_NOTES = ((0.0, 1047), (0.07, 1568))  # When each is struck, and its pitch: a rising fifth.


def _bell(age: float, pitch: int) -> float:
    loudness = min(1, age / 0.004) * math.exp(-18 * age) if age > 0 else 0
    return loudness * math.sin(math.tau * pitch * age)


@cache
def chime() -> Clip:
    times = (at / _RATE for at in range(int(_RATE * _SECONDS)))
    samples = (sum(_bell(time - struck, pitch) for struck, pitch in _NOTES) for time in times)
    return Clip.trimmed(array("h", (int(12000 * sample) for sample in samples)).tobytes(), _RATE)
