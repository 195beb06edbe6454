"""Sentences into sound, by the best engine that there is at the moment."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from moderator.changes import Changes
from moderator.voice import espeak, piper
from moderator.voice.clip import Clip

CACHED_SENTENCES = 128


@dataclass(frozen=True)
class VoiceStatus:
    engine: Literal["espeak", "piper"]
    progress: float | None
    """From 0 to 1 while Piper is downloading."""
    sentence: str


def _plain(reason: str, progress: float | None = None) -> VoiceStatus:
    return VoiceStatus("espeak", progress, f"A plain voice is speaking {reason}.")


class Voice:
    """Use it on the event loop. eSpeak speaks until `start()` has brought Piper."""

    def __init__(self) -> None:
        self.status = _plain("while the natural one loads")
        self.changes = Changes()
        self._engines: tuple[Callable[[str], Clip], ...] = (espeak.speak,)
        # Holding the futures means that a sentence asked for twice at once is made once.
        self._cache: OrderedDict[str, asyncio.Future[Clip | None]] = OrderedDict()
        self._worker = ThreadPoolExecutor(1, "voice")
        self._loading: asyncio.Task[None] | None = None
        self._closed = False

    def start(self) -> None:
        self._loading = self._loading or asyncio.create_task(self._load())

    async def settled(self) -> None:
        """Waits until Piper has arrived, or is known not to be coming."""
        if self._loading:
            await asyncio.wait([self._loading])

    async def say(self, text: str) -> Clip | None:
        """None if there is nothing to say, or no engine can say it."""
        text = " ".join(text.replace("\0", " ").split())
        if self._closed or not any(map(str.isalnum, text)):
            return None
        if text not in self._cache:
            loop = asyncio.get_running_loop()
            self._cache[text] = loop.run_in_executor(self._worker, self._make, text)
            if len(self._cache) > CACHED_SENTENCES:
                self._cache.popitem(last=False)
        self._cache.move_to_end(text)
        return await asyncio.shield(self._cache[text])

    def close(self) -> None:
        self._closed = True
        if self._loading:
            self._loading.cancel()
        self._worker.shutdown(wait=False)

    def _make(self, text: str) -> Clip | None:
        for speak in self._engines:
            with suppress(Exception):
                return None if self._closed else speak(text)
        return None

    async def _load(self) -> None:
        if not piper.is_installed():
            self._report(_plain("because the natural one, Piper, is not installed"))
            return
        trouble = "could not be downloaded. Start the app once with internet to get it"
        try:
            files = await piper.download(self._report_progress)
            trouble = "would not load"
            self._report(_plain("while the natural one loads"))
            natural = await asyncio.to_thread(piper.Piper, *files)
        except Exception:
            self._report(_plain(f"because the natural one {trouble}"))
            return
        self._engines = (natural.speak, espeak.speak)
        self._cache.clear()
        self._report(VoiceStatus("piper", None, "The natural voice is ready."))

    def _report_progress(self, progress: float) -> None:
        self._report(_plain(f"while the natural one downloads ({progress:.0%})", round(progress, 2)))

    def _report(self, status: VoiceStatus) -> None:
        if status != self.status:
            self.status = status
            self.changes.tell()
