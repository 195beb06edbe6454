"""Says one sentence at a time, once, on one device. The stage decides what is said, and when."""

import asyncio
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress

from games.announcement import Line, Sting
from games.text import ENGLISH, Language
from moderator.common.changes import Changes
from moderator.voice.clip import Clip
from moderator.voice.names import speakable
from moderator.voice.phrases import phrases
from moderator.voice.remote import RemoteScreens
from moderator.voice.speakers import Place, Speaker, Speakers
from moderator.voice.stings import RECIPES, sting
from moderator.voice.synthesizer import Synthesizer

RELOAD_SECONDS = 5.0
"""How long a sentence waits once the last speaker has left: enough for its page to reload."""
GRACE_SECONDS = 4.0
"""How long past the end of a clip a speaker may stay silent before it is given up."""

Made = Mapping[str, Clip | None]
"""Clips by their phrase. The voice's own cache keeps none that a stand-in engine has made."""
_NOTHING_MADE: Made = {}


class Announcer:
    def __init__(self, voice: Synthesizer) -> None:
        self.voice = voice
        self.changes = Changes()
        """Told when `place`, `muted`, `refused` or `remote` changes."""
        self.remote = RemoteScreens(self.changes)
        self.refused: set[Place] = set()
        """Where the last clip was not played to its end, through no wish of ours."""
        self.stings = False
        self.language = ENGLISH
        self.say_as: Callable[[str], str] = str
        """Gives the host's spelling of how a name sounds."""
        self.say_briefly: Callable[[str], str] = str
        """The same, for a brief line."""
        self._muted = False
        self._speakers = Speakers()
        self._turn = asyncio.Lock()
        self._unsaid: list[str] = []
        """The rest of the sentence that is being said."""
        self._playing: tuple[Speaker, asyncio.Task[bool]] | None = None
        self._expected: Sequence[Line] = ()
        self._stock: Sequence[Line] = ()
        self._wanted = Changes()
        """Told when there may be other phrases to make."""

    # Speaking. Cancelling a call stops its sound.

    async def ready_for(self, line: Line) -> Made:
        """Returns once `say`, given what this has made, would begin at once or give up at once."""
        first = self._phrases([line])[:1] if await self._can_be_heard() else []
        return {phrase: await self.voice.say(phrase) for phrase in first}

    async def say(self, line: Line, made: Made = _NOTHING_MADE) -> bool:
        """Returns when the line is over, with whether all of it was heard."""
        async with self._turn:
            whole, speaker, unsaid = True, None, self._phrases([line])
            self._unsaid = unsaid
            while await self._can_be_heard() and unsaid:
                clip = made.get(unsaid[0]) or await self.voice.say(unsaid[0])
                # A sentence ends where it began, even if a better speaker has come.
                speaker = speaker if speaker in self._speakers else self._speakers.chosen
                if speaker and unsaid:
                    begun, ended = await self._play(speaker, clip) if clip else (True, False)
                    whole &= ended
                    if begun:
                        del unsaid[:1]
                    if not unsaid:
                        return whole
            return False

    async def play_sting(self, name: Sting) -> None:
        async with self._turn:
            if await self._can_be_heard() and (speaker := self._speakers.chosen):
                await self._play(speaker, sting(name))

    @property
    def muted(self) -> bool:
        return self._muted

    @muted.setter
    def muted(self, muted: bool) -> None:
        if muted != self._muted:
            self._muted = muted
            self._cut_off()
            self.changes.notify()

    def use_language(self, language: Language) -> None:
        """The sentence under way is cut off, as the new voice would mangle the old language."""
        if language is not self.language:
            self.language = language
            self._cut_off()
            self.voice.use_language(language.code)
            self._wanted.notify()

    # Making phrases before they are needed.

    def expect(self, lines: Sequence[Line]) -> None:
        """These are likely to be said next."""
        self._expected = lines if self._speakers and not self._muted else ()
        self._wanted.notify()

    def keep_ready(self, lines: Sequence[Line]) -> None:
        """These are said in most games."""
        if lines != self._stock:
            self._stock = lines
            self._wanted.notify()

    async def make_ahead(self) -> None:
        """Has the voice make one phrase at a time, the expected ones first. Runs until cancelled."""
        for name in RECIPES:
            sting(name)
            await asyncio.sleep(0)
        with self._wanted.watch() as changed:
            stop = self.voice.changes.listen(changed.set)
            try:
                while True:
                    changed.clear()
                    # Asking for the stock again after each announcement keeps it in the voice's cache.
                    for phrase in self._phrases((*self._expected, *self._stock)):
                        await self.voice.say(phrase)
                        if changed.is_set():
                            break
                    await changed.wait()
            finally:
                stop()

    # Speakers.

    @property
    def place(self) -> Place | None:
        """Where the next sentence goes, muted or not."""
        return self._speakers.place

    def attach(
        self, speaker: Speaker, place: Place, *, on_laptop: bool = False, given: bool = False
    ) -> Callable[[], None]:
        """Returns the call that detaches it. Attaching again makes it the newest."""
        before = self.place
        self._speakers.add(speaker, place, on_laptop, given)
        if place == "screen":  # A screen attaches only once its browser has played something.
            self._note_refusal(place, False)
        if self.place != before:
            self.changes.notify()
        return lambda: self._detach(speaker)

    def _detach(self, speaker: Speaker) -> None:
        before = self.place
        if speaker in self._speakers:
            self._speakers.remove(speaker, asyncio.get_running_loop().time())
            if self._playing and self._playing[0] is speaker:
                self._playing[1].cancel()
            if self.place != before:
                self.changes.notify()

    async def _can_be_heard(self) -> bool:
        """Waits for a speaker only if one has just left."""
        patience = self._speakers.last_left + RELOAD_SECONDS - asyncio.get_running_loop().time()
        if patience > 0 and not (self._muted or self._speakers):
            with self.changes.watch() as changed, suppress(TimeoutError):
                async with asyncio.timeout(patience):
                    while not (self._muted or self._speakers):
                        await changed.wait()
                        changed.clear()
        return bool(self._speakers) and not self._muted

    async def _play(self, speaker: Speaker, clip: Clip) -> tuple[bool, bool]:
        """Whether the clip was begun, and whether it ended. In doubt it was begun: a repeat would mislead."""
        place = self._speakers.place_of(speaker)
        playing = asyncio.create_task(speaker.play(clip))
        self._playing = speaker, playing
        try:
            done, _ = await asyncio.wait([playing], timeout=clip.seconds + GRACE_SECONDS)
        finally:
            self._playing = None
            playing.cancel()
        if playing.cancelled():
            return True, False
        answered = bool(done) and playing.exception() is None
        ended = answered and playing.result()
        self._note_refusal(place, not ended)
        # A screen comes back by itself. A slow console would be silent until its next tap, so the last stays.
        if ended or (len(self._speakers) == 1 and speaker in self._speakers and self.place == "console"):
            return True, ended
        self._detach(speaker)
        speaker.close()
        return not answered, False

    def _cut_off(self) -> None:
        self._unsaid.clear()
        if self._playing:
            self._playing[1].cancel()

    def _phrases(self, lines: Iterable[Line]) -> list[str]:
        return [phrase for line in lines for phrase in phrases(self._spoken(line))]

    def _spoken(self, line: Line) -> str:
        say_as = self.say_briefly if line.brief else self.say_as
        return line.spoken(lambda name: speakable(say_as(name), self.language), self.language)

    def _note_refusal(self, place: Place, refused: bool) -> None:
        if refused != (place in self.refused):
            self.refused ^= {place}
            self.changes.notify()
