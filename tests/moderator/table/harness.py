"""A table on real files, with its stage at the true pace. It is meant for tests/virtual_time.py."""

import asyncio
from collections import namedtuple

from games.text import ENGLISH
from moderator.laptop.routes.phone import PhonePage
from moderator.phones import PhoneSeats
from moderator.stage.stage import Stage
from moderator.table.table import Table
from moderator.views.public_state import PublicState
from moderator.voice import Announcer
from moderator.voice.announcer import GRACE_SECONDS
from moderator.voice.stings import RECIPES, sting
from storage.folder import DataFolder
from tests.moderator.voice.scribe import Scribe

Sound = namedtuple("Sound", "at what")
LETTER = 0.0625
"""Seconds for which the voice speaks each."""


class TableHarness:
    """`now` is the wall clock, which only the test moves. A phone's token is any word.

    `sounds` has each phrase and "(sting)" as it starts, and `posts` each bulletin, with their times.
    """

    def __init__(self, data, now=1_000_000.0, wall_time=None):
        self.data, self.now, self.sounds, self.posts, self._new = data, now, [], [], 0
        self.public_state = public = PublicState(now=wall_time or (lambda: self.now))
        self.announcer = Announcer(Scribe())
        self.detach = self.announcer.attach(_Loudspeaker(self), "screen")
        self.stage = Stage(public, self.announcer, pace=1)
        self.table = Table(DataFolder(data), self.stage, public.now)
        self.phone_seats, self.beats = PhoneSeats(self.table), self.stage.beat_player
        public.changes.listen(lambda: self.posts.append((self.time, public.bulletin, public.clock)))

    def restarted(self):
        return TableHarness(self.data, self.now)

    @property
    def version(self):
        return self.table.sitting.version

    @property
    def elapsed(self):
        return self.public_state.clock.elapsed(self.now)

    @property
    def time(self):
        return round(asyncio.get_running_loop().time(), 4)

    @property
    def heard(self):
        return [sound.what for sound in self.sounds]

    async def news(self):
        """Lets the voice finish. Returns the words that it has said since the last call."""
        await self.beats.finished()
        heard, self._new = self.heard[self._new :], len(self.sounds)
        return " ".join(each for each in heard if not each.startswith("("))

    async def pass_time(self, seconds):
        """Moves the wall clock on, and gives the notices that have fallen due, as the running app does."""
        self.now += seconds
        keeping = asyncio.create_task(self.table.keep_time())
        await asyncio.sleep(0)
        keeping.cancel()

    async def rush(self, *moves):
        """Makes the moves in one instant, and leaves them to be announced."""
        for move in moves:
            await self.table.move(self.version, move)

    async def play(self, *moves):
        """Lets the room hear out each move. Returns what it heard of the last."""
        said = await self.news()
        for move in moves:
            await self.rush(move)
            said = await self.news()
        return said

    async def edit_roster(self, edit):
        await self.table.change(lambda settings: settings.changed(guests=edit(settings.guests)))

    async def seat(self, *names):
        """Each name's token is the name in lower case."""
        for name in names:
            self.phone_seats.ask(name.lower(), name, "127.0.0.1")
        await self.phone_seats.admit(self.phone_seats.waiting)

    def page(self, token):
        return "".join(PhonePage(self.public_state, self.phone_seats, token, ENGLISH).parts().values())

    def key(self, token, label):
        choices = self.phone_seats.standing(token).choices
        return next(each.key for each in choices if f"{each.group} {each.label}".strip() == label)

    async def tap(self, token, label):
        """On a phone. It then lets the room hear the move out."""
        await self.phone_seats.act(token, self.key(token, label))
        await self.beats.finished()


class _Loudspeaker:
    def __init__(self, harness):
        self._harness = harness

    async def play(self, clip):
        name = next((f"({name})" for name in RECIPES if clip.seconds and clip is sting(name)), None)
        self._harness.sounds.append(Sound(self._harness.time, name or clip.wav.decode()))
        # A scribe's clip claims to take no time, and the announcer gives up on a speaker after its grace.
        await asyncio.sleep(clip.seconds or min(len(clip.wav) * LETTER, GRACE_SECONDS - 0.5))
        return True

    def close(self):
        pass
