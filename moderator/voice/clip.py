"""A piece of sound, ready for a browser to play."""

import io
import wave
from array import array
from dataclasses import dataclass, field
from typing import Self

_AUDIBLE = 200
_LEAD_SECONDS = 0.01
_BREATH_SECONDS = 0.08


@dataclass(frozen=True)
class Clip:
    wav: bytes = field(repr=False)
    seconds: float

    @classmethod
    def trimmed(cls, pcm: bytes, rate: int) -> Self:
        """From 16-bit mono samples, less the silence at either end."""
        samples = array("h", pcm)
        positions = range(len(samples))
        first = next((at for at in positions if abs(samples[at]) > _AUDIBLE), 0)
        last = next((at for at in reversed(positions) if abs(samples[at]) > _AUDIBLE), 0)
        kept = samples[max(0, first - int(rate * _LEAD_SECONDS)) : last + int(rate * _BREATH_SECONDS)]
        file = io.BytesIO()
        with wave.open(file, "wb") as wav:
            wav.setnchannels(1)
            wav.setsampwidth(2)
            wav.setframerate(rate)
            wav.writeframes(kept.tobytes())
        return cls(file.getvalue(), len(kept) / rate)
