"""The console as a speaker: announcements when no big screen has its sound on, names, and the chime."""

import asyncio
import contextvars
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any, TypeVar

import flet as ft
from flet_audio import Audio, AudioState, AudioStateChangeEvent, ReleaseMode

from games.text import Text
from moderator.voice import Announcer, Clip, speakable
from moderator.voice.chime import chime
from moderator.voice.phrases import phrases

_T = TypeVar("_T")

_LOAD_SECONDS = 3.5  # Within the announcer's grace, so that an unplayed sentence can be handed on.


class _Channel:
    """Plays one clip at a time. Call it in the session's context.

    It keeps one Audio for good: Flet drops the whole socket if an answer comes for one that has gone.
    """

    def __init__(self) -> None:
        self._audio: Audio | None = None
        self._turn = asyncio.Lock()
        self._loaded = asyncio.Event()
        self._ended = asyncio.Event()

    async def play(self, clip: Clip) -> bool:
        async with self._turn:
            try:
                async with asyncio.timeout(_LOAD_SECONDS):
                    audio = await self._load(clip)
            except TimeoutError:
                return False
            self._ended.clear()
            try:
                await audio.play()
                await self._ended.wait()
            except asyncio.CancelledError:
                await _pause(audio)
                raise
            except RuntimeError:
                # The browser refused. Unless paused, the player starts its next clip unasked.
                await _pause(audio)
                return False
            return True

    async def _load(self, clip: Clip) -> Audio:
        if self._audio is None:
            self._audio = Audio(
                src=clip.wav,
                release_mode=ReleaseMode.STOP,
                on_loaded=lambda: self._loaded.set(),
                on_state_change=self._on_state,
            )
        elif self._audio.src != clip.wav:  # The same sound is not loaded again, and no event would come.
            self._loaded.clear()
            self._audio.src = clip.wav
            self._audio.update()
        await self._loaded.wait()
        return self._audio

    def _on_state(self, event: AudioStateChangeEvent) -> None:
        if event.state is AudioState.COMPLETED:
            self._ended.set()


async def _pause(audio: Audio) -> None:
    with suppress(TimeoutError, RuntimeError):
        await asyncio.wait_for(audio.pause(), _LOAD_SECONDS)  # type: ignore[no-untyped-call]


class ConsoleSpeaker:
    """One for each session. Make it in the session's `main`."""

    def __init__(self, page: ft.Page, announcer: Announcer) -> None:
        assert ft.context.page is page
        self._announcer = announcer
        # The announcer calls from its own task, where Flet would not know whose socket to use.
        self._context = contextvars.copy_context()
        # assets/scripts/console/sound.js has a player for each.
        self._speech, self._names, self._chimes = _Channel(), _Channel(), _Channel()
        self._asides: dict[_Channel, asyncio.Task[None]] = {}
        self._detach: Callable[[], None] | None = None

    def touched(self) -> None:
        """Call at every tap: a browser plays nothing before one, and the console in use should speak."""
        self._detach = self._announcer.attach(self, "console")

    def close(self) -> None:
        if self._detach:
            self._detach()
        for aside in self._asides.values():
            aside.cancel()

    async def play(self, clip: Clip) -> bool:
        playing = self._in_session(self._speech.play(clip))
        try:
            # Shielded so that the announcer does not wait for a lost tablet to confirm that it has stopped.
            return await asyncio.shield(playing)
        finally:
            playing.cancel()

    async def listen(self, text: str) -> None:
        """Says a name here as the room would hear it, even when muted. A `Text` has its names ready."""
        language = self._announcer.language
        sentence = language.say(text) if isinstance(text, Text) else f"{speakable(text, language)}."
        if clip := await self._announcer.voice.say(phrases(sentence)[0]):
            await self._try_out(clip)

    def chime(self) -> None:
        self._aside(self._chimes, chime())

    async def _try_out(self, clip: Clip) -> None:
        await asyncio.wait([self._aside(self._names, clip)])

    def _aside(self, channel: _Channel, clip: Clip) -> asyncio.Task[None]:
        """Plays beside the announcements, in place of whatever the channel was playing."""

        async def play() -> None:
            with suppress(TimeoutError, RuntimeError):
                await asyncio.wait_for(channel.play(clip), clip.seconds + 2 * _LOAD_SECONDS)

        if channel in self._asides:
            self._asides[channel].cancel()
        self._asides[channel] = self._in_session(play())
        return self._asides[channel]

    def _in_session(self, work: Coroutine[Any, Any, _T]) -> asyncio.Task[_T]:
        return asyncio.create_task(work, context=self._context.copy())
