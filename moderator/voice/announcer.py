"""Speaks every announcement in order, once, on one device."""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import chain, islice

from games.announcement import Announcement, Beat, Line
from games.text import ENGLISH, Language
from moderator.common.changes import Changes
from moderator.voice.clip import Clip
from moderator.voice.names import speakable
from moderator.voice.phrases import phrases
from moderator.voice.remote import RemoteScreens
from moderator.voice.speakers import Place, Speaker, Speakers
from moderator.voice.stings import RECIPES, sting
from moderator.voice.synthesizer import Synthesizer

LAPSE_SECONDS = 5.0
"""How long an announcement waits when there is no speaker: enough for a page to reload."""
GRACE_SECONDS = 4.0
"""How long past the end of a clip a speaker may stay silent before it is given up."""
_MADE_AHEAD = 4


@dataclass
class _Pending:
    phrases: deque[str]
    since: float = field(default_factory=time.monotonic)
    speaker: Speaker | None = None
    following: Sequence[str] = ()
    """Phrases that are likely to be asked for next."""
    whole: bool = True
    """So far, every phrase has played to its end."""
    over: asyncio.Event = field(default_factory=asyncio.Event)
    sting: Clip | None = None
    """To be played before the phrases."""
    reached: Callable[[], None] = lambda: None
    """Called as each phrase starts to play."""


class Announcer:
    def __init__(self, voice: Synthesizer, say_as: Callable[[str], str]) -> None:
        self.voice = voice
        self.changes = Changes()
        """Told when `place`, `muted`, `refused` or `remote` changes."""
        self.remote = RemoteScreens(self.changes)
        self.refused: set[Place] = set()
        """Where the last clip was not played to its end, through no wish of ours."""
        self.stings = False
        self.language = ENGLISH
        self._say_as = say_as
        self._muted = False
        self._speakers = Speakers()
        self._queue: deque[_Pending] = deque()
        self._stock_lines: list[Line] = []
        self._stock: dict[str, None] = {}
        self._playing: tuple[Speaker, asyncio.Task[bool]] | None = None
        self._work = Changes()

    def announce(self, announcement: Announcement) -> None:
        if not self._muted:
            spoken = (beat.line for beat in announcement.beats if beat.spoken)
            self._queue.append(_Pending(deque(self._phrases(spoken))))
            self._work.notify()

    async def recite(self, line: Line, following: Sequence[Line] = ()) -> bool:
        """Returns when the line is over, with whether all of it was heard. Stops it if cancelled."""
        if self._muted or not self._speakers:
            return False
        return await self._heard(
            _Pending(deque(self._phrases([line])), following=self._phrases(following[:1]))
        )

    async def perform(self, beat: Beat, following: Sequence[Line], reached: Callable[[], None]) -> bool:
        """Like `recite`, after the beat's sting. `reached` is called when the room may see the beat."""
        # It waits for a speaker only if one has just left, as in a reload.
        pending = _Pending(
            deque(self._phrases([beat.line])), 0, following=self._phrases(following), reached=reached
        )
        if self._muted or not (self._speakers or self._patience(pending) > 0):
            return False
        if beat.sting and self.stings:
            pending.sting = sting(beat.sting)
            if beat.flourish:
                reached()
        return await self._heard(pending)

    async def _heard(self, pending: _Pending) -> bool:
        self._queue.append(pending)
        self._work.notify()
        try:
            await pending.over.wait()
        finally:
            self._drop(pending)
        return pending.whole

    async def quiet(self) -> None:
        """Returns when all that is queued has been spoken or dropped."""
        while self._queue:
            await self._queue[-1].over.wait()

    def prepare(self, lines: Iterable[Line]) -> None:
        """Keeps these lines ready made."""
        self._stock_lines = [*dict.fromkeys((*self._stock_lines, *lines))]
        self._stock = dict.fromkeys(self._phrases(self._stock_lines))
        self._work.notify()

    def use_language(self, language: Language) -> None:
        """What is waiting is dropped, as the new voice would mangle the old language."""
        if language is not self.language:
            self.language = language
            self.hush()
            self.voice.use_language(language.code)
            self.prepare(())

    def hush(self) -> None:
        for pending in self._queue:
            self._drop(pending)

    @property
    def muted(self) -> bool:
        return self._muted

    @muted.setter
    def muted(self, muted: bool) -> None:
        if muted != self._muted:
            self._muted = muted
            self.hush()
            self.changes.notify()

    @property
    def place(self) -> Place | None:
        """Where the next announcement goes, muted or not."""
        return self._speakers.place

    def attach(
        self, speaker: Speaker, place: Place, *, on_laptop: bool = False, given: bool = False
    ) -> Callable[[], None]:
        """Returns the call that detaches it. Attaching again makes it the newest."""
        before = self.place
        self._speakers.add(speaker, place, on_laptop, given)
        if place == "screen":  # A screen attaches only once its browser has played something.
            self._note_refusal(place, False)
        self._speakers_changed(before)
        return lambda: self._detach(speaker)

    async def run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._speak())
            tasks.create_task(self._make_ahead())

    def _drop(self, pending: _Pending) -> None:
        if pending.phrases:
            pending.phrases.clear()
            pending.whole = False
            if self._playing and self._queue[0] is pending:
                self._playing[1].cancel()
            self._work.notify()

    def _phrases(self, lines: Iterable[Line]) -> list[str]:
        def say(name: str) -> str:
            return speakable(self._say_as(name), self.language)

        sentences = (line.spoken(say, self.language) for line in lines)
        return [phrase for sentence in sentences for phrase in phrases(sentence)]

    def _detach(self, speaker: Speaker) -> None:
        before = self.place
        if speaker in self._speakers:
            self._speakers.remove(speaker)
            if self._playing and self._playing[0] is speaker:
                self._playing[1].cancel()
            self._speakers_changed(before)

    def _note_refusal(self, place: Place, refused: bool) -> None:
        if refused != (place in self.refused):
            self.refused ^= {place}
            self.changes.notify()

    def _speakers_changed(self, before: Place | None) -> None:
        self._work.notify()
        if self.place != before:
            self.changes.notify()

    async def _speak(self) -> None:
        with self._work.watch() as work:
            while True:
                work.clear()
                if not self._queue:
                    await work.wait()
                elif not self._queue[0].phrases:
                    self._queue.popleft().over.set()
                elif self._speakers:
                    await self._speak_phrase(self._queue[0])
                elif (patience := self._patience(self._queue[0])) > 0:
                    with suppress(TimeoutError):
                        async with asyncio.timeout(patience):
                            await work.wait()
                else:
                    self._drop(self._queue[0])

    def _patience(self, pending: _Pending) -> float:
        return max(pending.since, self._speakers.last_left) + LAPSE_SECONDS - time.monotonic()

    async def _speak_phrase(self, pending: _Pending) -> None:
        clip = pending.sting or await self.voice.say(pending.phrases[0])
        # An announcement ends where it began, even if a better speaker has come.
        if pending.speaker not in self._speakers:
            pending.speaker = self._speakers.chosen
        if pending.phrases and pending.speaker:
            pending.whole &= clip is not None
            if not pending.sting:
                pending.reached()
            spent = clip is None or await self._play(pending, pending.speaker, clip)
            if pending.sting:
                pending.sting = None
            elif spent and pending.phrases:
                pending.phrases.popleft()
                self._work.notify()

    async def _play(self, pending: _Pending, speaker: Speaker, clip: Clip) -> bool:
        """Whether the room may have heard any of it. In doubt it has, since a repeat would mislead."""
        place = self._speakers.place_of(speaker)
        playing = asyncio.create_task(speaker.play(clip))
        self._playing = speaker, playing
        try:
            done, _ = await asyncio.wait([playing], timeout=clip.seconds + GRACE_SECONDS)
        finally:
            self._playing = None
            playing.cancel()
        answered = bool(done) and not playing.cancelled() and playing.exception() is None
        if answered and playing.result():
            self._note_refusal(place, False)
            return True
        pending.whole = False
        if playing.cancelled():
            return True
        self._note_refusal(place, True)
        # A screen comes back by itself. A slow console would be silent until its next tap, so the last stays.
        if len(self._speakers) == 1 and speaker in self._speakers and self.place == "console":
            return True
        self._detach(speaker)
        speaker.close()
        return not answered

    async def _make_ahead(self) -> None:
        """One phrase at a time and the queue's first, so a stock line delays an announcement only once."""
        made: set[str] = set()
        unmade_stings = [*RECIPES]
        engine = self.voice.status.engine
        with self._work.watch() as work:
            stop = self.voice.changes.listen(work.set)
            try:
                while True:
                    work.clear()
                    queued = chain.from_iterable((*each.phrases, *each.following) for each in self._queue)
                    coming = [*islice(queued, _MADE_AHEAD if self._speakers else 0)]
                    # Asking for the stock again after each announcement keeps it in the voice's cache.
                    wanted = coming or [*self._stock]
                    made = made.intersection(wanted) if engine == self.voice.status.engine else set()
                    engine = self.voice.status.engine
                    if unmade_stings and self.stings and not self._queue:
                        sting(unmade_stings.pop(0))
                        await asyncio.sleep(0)
                    elif phrase := next((each for each in wanted if each not in made), None):
                        await self.voice.say(phrase)
                        made.add(phrase)
                    else:
                        await work.wait()
            finally:
                stop()
