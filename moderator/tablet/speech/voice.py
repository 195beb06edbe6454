"""The device's own voice. It is said to have spoken only once the browser has reported that it started."""

import asyncio
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass

from moderator.common.changes import Changes
from moderator.tablet.channel import Channel, PageError
from moderator.tablet.speech import advice
from moderator.tablet.speech.choice import OfferedVoice, ranked
from moderator.voice import Clip
from moderator.voice.status import VoiceStatus

LOADING_SECONDS = 4.0
"""How long a browser may take to list its voices before the host is told that it has none."""
_START_SECONDS = 3.5  # Within the announcer's grace.
_TRIES = 3
# The errors which show that this voice made no sound, and that another might.
_VOICE_AT_FAULT = ("network", "synthesis-failed", "synthesis-unavailable", "voice-unavailable")


@dataclass(frozen=True)
class Sentence(Clip):
    """It has no sound yet, and `seconds` is the longest that it should take."""

    text: str


class DeviceVoice:
    def __init__(self, channel: Channel) -> None:
        self.status = advice.LOOKING
        self.changes = Changes()
        self._channel = channel
        self._language = "en"
        self._voices: list[OfferedVoice] = []
        self._system: advice.System = "other"
        self._agreed = False
        """The host lets a voice that needs the internet have the guests' names."""
        self._failures: Counter[str] = Counter()
        self._spoke: OfferedVoice | None = None
        self._unspoken = False
        self._listed = asyncio.Event()
        self._stale = asyncio.Event()
        self._turn = asyncio.Lock()
        self._listing: asyncio.Task[None] | None = None

    def start(self) -> None:
        self._channel.on("voices-changed", lambda _: self._stale.set())
        self._listing = self._listing or asyncio.create_task(self._keep_listed())

    def close(self) -> None:
        if self._listing:
            self._listing.cancel()

    def use_language(self, tag: str) -> None:
        """Such as "de" or "pt-BR"."""
        self._language = tag
        self._listed.clear()
        self._stale.set()

    async def say(self, text: str) -> Clip | None:
        await self._listed.wait()
        if not self._usable() or not any(map(str.isalnum, text)):
            return None
        # About half the usual pace. A script with more to a character also has more bytes to it.
        return Sentence(b"", 1.5 + len(text.encode()) / 8, text)

    async def speak(self, sentence: Sentence) -> bool:
        """Returns when it is over, with whether it was started. Stops it if cancelled."""
        async with self._turn:
            started, error = False, ""
            for voice in self._usable()[:_TRIES]:
                if voice not in self._usable():  # The host has just turned it off.
                    break
                started, error = await self._utter(sentence, voice)
                if started:
                    self._spoke = voice
                    break
                if error in (*_VOICE_AT_FAULT, "no-start"):
                    self._failures[voice.id] += 1
                if error not in _VOICE_AT_FAULT:  # In doubt it was heard, and a repeat would mislead.
                    break
            self._unspoken = not started or bool(error)
            self._report()
            return started

    def _usable(self) -> list[OfferedVoice]:
        """The voices that may speak, best first. It takes two failures to lose a place: one may be chance."""
        allowed = (voice for voice in self._voices if voice.local or self._agreed)
        return sorted(allowed, key=lambda voice: self._failures[voice.id] // 2)

    def _agree(self) -> None:
        self._set_agreed(True)

    def _withdraw(self) -> None:
        self._set_agreed(False)

    def _set_agreed(self, agreed: bool) -> None:
        self._agreed, self._unspoken = agreed, False
        self._channel.tell("voice-agreed", agreed)
        self._report()

    async def _utter(self, sentence: Sentence, voice: OfferedVoice) -> tuple[bool, str]:
        timing = {"patience": _START_SECONDS, "seconds": sentence.seconds}
        try:
            answer = await self._channel.call("speak", {"text": sentence.text, "voice": voice.id, **timing})
        except PageError:
            return False, "synthesis-failed"
        except asyncio.CancelledError:
            self._channel.tell("hush")
            raise
        if answer["started"]:
            del self._failures[voice.id]
        return answer["started"], answer["error"]

    async def _keep_listed(self) -> None:
        """Voices load late, and Safari may not say when they have, so it goes on asking while it has none."""
        clock = asyncio.get_running_loop().time
        patience = clock() + LOADING_SECONDS
        with suppress(PageError):
            self._agreed = await self._channel.call("was-voice-agreed") is True
        while True:
            self._stale.clear()
            language = self._language
            with suppress(PageError):
                found = await self._channel.call("voices", language.partition("-")[0].lower())
                offered = [OfferedVoice(**voice) for voice in found["voices"]]
                self._voices = ranked(offered, language, found["preferred"])
                self._system = found["system"]
            if language == self._language and (self._voices or clock() > patience):
                self._listed.set()
                self._report()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._stale.wait(), None if self._voices else LOADING_SECONDS / 4)

    def _report(self) -> None:
        status = self._status()
        if status != self.status:
            self.status = status
            self.changes.notify()

    def _status(self) -> VoiceStatus:
        if not self._voices:
            return advice.no_voice(self._system)
        if not (allowed := self._usable()):
            return advice.not_agreed(self._voices[0], self._system, self._agree)
        voice = self._spoke if self._spoke in allowed else allowed[0]
        if not voice.local:
            return advice.agreed(voice, self._unspoken, self._withdraw)
        return advice.UNSPOKEN if self._unspoken else advice.local(voice, self._system, voice == self._spoke)
