"""The tablet as a speaker. Its voice says the sentences, and other clips play as on any console."""

import asyncio

import flet as ft

from moderator.console.speaker import ConsoleSpeaker
from moderator.tablet.speech.voice import DeviceVoice, Sentence
from moderator.voice import Announcer, Clip


class TabletSpeaker(ConsoleSpeaker):
    def __init__(self, voice: DeviceVoice, page: ft.Page, announcer: Announcer) -> None:
        super().__init__(page, announcer)
        self._voice = voice
        self._trial: asyncio.Task[bool] | None = None

    def close(self) -> None:
        super().close()
        self._end_trial()

    async def play(self, clip: Clip) -> bool:
        if not isinstance(clip, Sentence):
            return await super().play(clip)
        self._end_trial()  # A device has one voice, and the room comes first.
        return await self._voice.speak(clip)

    async def _try_out(self, clip: Clip) -> None:
        assert isinstance(clip, Sentence)
        self._end_trial()
        self._trial = asyncio.create_task(self._voice.speak(clip))
        await asyncio.wait([self._trial])

    def _end_trial(self) -> None:
        if self._trial:
            self._trial.cancel()
