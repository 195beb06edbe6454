"""A table whose beats keep their true pace through the real announcer, on a clock that never has to wait."""

import asyncio
import selectors
from collections import namedtuple

from moderator.phones import PhoneSeats
from moderator.stage.publisher import Publisher
from moderator.table.table import Table
from moderator.views.public_state import PublicState
from moderator.voice import Announcer, Clip
from moderator.voice.announcer import GRACE_SECONDS
from moderator.voice.stings import RECIPES, sting
from storage.folder import DataFolder
from tests.moderator.phones.harness import PhoneHarness
from tests.moderator.voice.test_announcer import Scribe

Sound = namedtuple("Sound", "at what")
LETTER = 0.0625
"""Seconds for which the voice speaks each."""


class _Hasty(asyncio.SelectorEventLoop):
    """Jumps to its next timer. Work for a thread is done on the spot, and so takes no time."""

    def __init__(self):
        loop, self._time = self, 0.0

        class Selector(selectors.DefaultSelector):
            def select(self, timeout):
                assert timeout is not None, "Everything is waiting, and nothing is due."
                loop._time += timeout
                return super().select(0)

        super().__init__(Selector())

    def time(self):
        return self._time

    def run_in_executor(self, executor, work, *arguments):
        async def done():
            return work(*arguments)

        return self.create_task(done())


def run_hastily(work):
    with asyncio.Runner(loop_factory=_Hasty) as runner:
        return runner.run(work)


class PacedHarness(PhoneHarness):
    """`sounds` has each sentence and sting as it starts, and `posts` each bulletin, with their times."""

    def __init__(self, data, now=1_000_000.0, speaker=True):
        self.data, self.now, self.sounds, self.posts = data, now, [], []
        self.public_state, self.announcer = PublicState(now=lambda: self.now), Announcer(Scribe(), str)
        self.public_state.changes.listen(
            lambda: self.posts.append((self.time, self.public_state.bulletin, self.public_state.clock))
        )
        self.table = Table(
            DataFolder(data), Publisher(self.public_state, self.announcer, 1), lambda: self.now
        )
        self.phone_seats, self.beats = PhoneSeats(self.table), self.table.beat_player
        self.speaking = asyncio.create_task(self.announcer.run())
        self.detach = self.announcer.attach(_Loudspeaker(self), "screen") if speaker else None

    @property
    def time(self):
        return round(asyncio.get_running_loop().time(), 4)

    @property
    def heard(self):
        return [sound.what for sound in self.sounds]


class _Loudspeaker:
    def __init__(self, harness):
        self._harness = harness

    async def play(self, clip: Clip):
        name = next((f"({name})" for name in RECIPES if clip.seconds and clip is sting(name)), None)
        self._harness.sounds.append(Sound(self._harness.time, name or clip.wav.decode()))
        # A scribe's clip claims to take no time, and the announcer gives up on a speaker after its grace.
        await asyncio.sleep(clip.seconds or min(len(clip.wav) * LETTER, GRACE_SECONDS - 0.5))
        return True

    def close(self):
        pass
