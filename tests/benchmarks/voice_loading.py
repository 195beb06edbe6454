"""How long the server's one event loop, and so every page, stands still while a voice is loaded."""

import asyncio
import time

from moderator.laptop.speech.voice import Voice
from tests.benchmarks.figures import Figure, Unavailable

ROUNDS = 3


def run():
    for language, stall in asyncio.run(longest_stalls()).items():
        what = f"the longest stall in {ROUNDS} changes to {language}"
        yield Figure(what, f"{stall * 1000:.0f} ms", "500 ms", stall <= 0.5)


async def longest_stalls():
    voice, stalls = Voice(), {"Japanese": 0.0, "English with Piper": 0.0}
    voice.start()
    await voice.settled()
    if voice.status.engine != "piper":
        raise Unavailable(voice.status.sentence)
    for language, code in [*zip(stalls, ("ja", "en"), strict=True)] * ROUNDS:
        last = time.monotonic()
        voice.use_language(code)
        loading = asyncio.create_task(voice.settled())
        while not loading.done():
            await asyncio.sleep(0.001)
            stalls[language], last = max(stalls[language], time.monotonic() - last), time.monotonic()
    voice.close()
    return stalls
