"""Sentences into sound, by the best engine that there is at the moment."""

import asyncio
from collections import OrderedDict, deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial

from moderator.common.changes import Changes
from moderator.laptop.speech import espeak, piper
from moderator.voice.clip import Clip
from moderator.voice.languages import ENGLISH_VOICES, voices_for
from moderator.voice.status import STARTING, UNREADABLE, Engine, Natural, describe

CACHED_SENTENCES = 128
_REMEMBERED = 8
"""A failure is reported until this many more sentences have been made, so that the host sees it."""

_Engines = dict[Engine, Callable[[str], Clip]]


class Voice:
    """Use it on the event loop. eSpeak speaks until `start()` has brought Piper."""

    def __init__(self) -> None:
        self.status = STARTING
        self.changes = Changes()
        self._voices = ENGLISH_VOICES
        self._engines = self._plain_engines()
        self._natural: Natural = "loading"
        self._progress: float | None = None
        self._spoken_by: deque[Engine] = deque(maxlen=_REMEMBERED)
        # Holding the futures means that a sentence asked for twice at once is made once.
        self._cache: OrderedDict[str, asyncio.Future[Clip | None]] = OrderedDict()
        self._worker = ThreadPoolExecutor(1, "voice")
        self._loading: asyncio.Task[None] | None = None
        self._closed = False

    def start(self) -> None:
        self._loading = self._loading or asyncio.create_task(self._load())

    def use_language(self, tag: str) -> None:
        """Switches voices, and lets the old model go, as each takes a quarter of a gigabyte."""
        if (voices := voices_for(tag)) == self._voices:
            return
        self._voices = voices
        self._use(self._plain_engines())
        self._report("loading")
        if self._loading and not self._closed:
            self._loading.cancel()
            self._loading = asyncio.create_task(self._load())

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
            self._cache[text] = asyncio.create_task(self._make(text))
            if len(self._cache) > CACHED_SENTENCES:
                self._cache.popitem(last=False)
        self._cache.move_to_end(text)
        return await asyncio.shield(self._cache[text])

    def close(self) -> None:
        self._closed = True
        if self._loading:
            self._loading.cancel()
        self._worker.shutdown(wait=False)
        self._engines = {}  # Piper's process ends with it.

    def _plain_engines(self) -> _Engines:
        return {"espeak": partial(espeak.speak, voice=self._voices.espeak)} if self._voices.espeak else {}

    def _use(self, engines: _Engines) -> None:
        self._engines = engines
        self._cache.clear()
        self._spoken_by.clear()

    async def _make(self, text: str) -> Clip | None:
        if self._closed:
            return None
        engines = self._engines
        engine, clip = await asyncio.get_running_loop().run_in_executor(
            self._worker, self._speak, engines, text
        )
        if engines is self._engines and not self._closed:
            if engine != next(iter(engines), None):  # The best engine gets another try next time.
                self._cache.pop(text, None)
            self._spoken_by.append(engine)
            self._report(self._natural, self._progress)
        return clip

    def _speak(self, engines: _Engines, text: str) -> tuple[Engine, Clip | None]:
        for engine, speak in engines.items():
            with suppress(Exception):  # The status tells of it. The error's own text could hold a name.
                return engine, None if self._closed else speak(text)
        return "none", None

    async def _load(self) -> None:
        await self.say("Ready.")  # Shows whether eSpeak works, before anything is claimed of it.
        self._report(await self._bring_piper())

    async def _bring_piper(self) -> Natural:
        if not self._voices.piper:
            return "unnamed"
        if not piper.is_installed():
            return "absent"
        trouble: Natural = "not-fetched"
        try:
            files = await piper.download(
                lambda progress: self._report("downloading", round(progress, 2)), self._voices.piper
            )
            trouble = "bad-model"
            self._report("loading")
            natural = await asyncio.to_thread(piper.Piper, *files)
        except ImportError:
            return "bad-library"
        except Exception:
            return trouble
        self._use({"piper": natural.speak, **self._engines})
        return "ready"

    def _report(self, natural: Natural, progress: float | None = None) -> None:
        self._natural, self._progress = natural, progress
        status = describe(natural, progress, self._spoken_by) if any(self._voices) else UNREADABLE
        if status != self.status:
            self.status = status
            self.changes.notify()
