"""eSpeak NG: a plain voice that needs no download."""

import ctypes
import os
import threading
from functools import cache
from pathlib import Path

from moderator.laptop.speech.espeak_data import readable
from moderator.laptop.speech.kana import in_kana
from moderator.voice.clip import Clip
from moderator.voice.languages import ENGLISH_VOICES

# From eSpeak's speak_lib.h.
_SYNCHRONOUS = 2
_DONT_EXIT = 0x8000
_BY_CHARACTER = 1
_UTF8 = 1
_RATE = 1

_WORDS_A_MINUTE = 160

# The library has one global state, whoever calls it. Piper links a separate copy.
_lock = threading.Lock()
_heard = bytearray()


@ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_int, ctypes.c_void_p)  # type: ignore[untyped-decorator]
def _collect(samples: int | None, count: int, _events: int | None) -> int:
    if samples:
        _heard.extend(ctypes.string_at(samples, 2 * count))
    return 0


@cache
def _library() -> tuple[ctypes.CDLL, int]:
    import espeakng_loader  # Here, so that the party goes on without it.

    library = ctypes.CDLL(espeakng_loader.get_library_path())
    data = os.fsencode(readable(Path(espeakng_loader.get_data_path())))
    rate = library.espeak_Initialize(_SYNCHRONOUS, 0, data, _DONT_EXIT)
    if rate <= 0 or library.espeak_SetVoiceByName(ENGLISH_VOICES.espeak.encode()):
        raise OSError("eSpeak could not read its data.")
    library.espeak_SetParameter(_RATE, _WORDS_A_MINUTE, 0)
    library.espeak_SetSynthCallback(_collect)
    return library, rate


def speak(text: str, voice: str) -> Clip:
    encoded = (in_kana(text) if voice == "ja" else text).encode()
    with _lock:
        library, rate = _library()
        if library.espeak_SetVoiceByName(voice.encode()):
            raise OSError("eSpeak has no such voice.")
        _heard.clear()
        size = ctypes.c_size_t(len(encoded) + 1)
        if library.espeak_Synth(encoded, size, 0, _BY_CHARACTER, 0, _UTF8, None, None):
            raise OSError("eSpeak could not speak.")
        return Clip.trimmed(bytes(_heard), rate)
