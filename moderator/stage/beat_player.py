"""Takes announcements to the room beat by beat, at the pace of the voice or else of reading."""

import asyncio
import os
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import chain, count, dropwhile, groupby, islice
from typing import Any

from games.announcement import Announcement, Line
from games.play import Played
from moderator.common import faults
from moderator.common.changes import Changes
from moderator.stage.exhibit_player import BREATH, GLANCE, reading_time
from moderator.stage.speech import Speech
from moderator.stage.telling import Telling
from moderator.views.public_state import Caption

CAPTIONS_KEPT = 3
LINGER = 3.0
"""Seconds for which the last picture stays up."""
MOST_WAITING = 3
"""With more spoken announcements than this behind it, an announcement is only captioned."""


def chosen_pace() -> float:
    return float(os.environ.get("GRAND_EMPEROR_PACE", 1))


class BeatPlayer:
    """`pace` multiplies every wait but the voice's own. At 0 the pages do not wait even for the voice."""

    def __init__(self, speech: Speech, post: Callable[[], None], pace: float) -> None:
        self.changes = Changes()
        """Told when `busy`, `held` or `behind` changes, and so not at every beat."""
        self.pace = pace
        self.held = False
        self._speech = speech
        self._post = post
        self._numbers = count(1)
        self._queue: deque[Telling] = deque()
        self._captioned: deque[Telling] = deque(maxlen=CAPTIONS_KEPT)
        self._playing: asyncio.Task[None] | None = None
        self._aside: Telling | None = None
        self._viewed: tuple[Telling, int] | None = None
        self._reported = (False, False, False)

    @property
    def busy(self) -> bool:
        return bool(self._queue)

    @property
    def behind(self) -> bool:
        """Whether a move has been made that the room has yet to learn the outcome of."""
        return self.known is not None

    @property
    def known(self) -> int | None:
        """How many of the game's steps the room may see, if not all."""
        return next((each.known for each in self._queue if each.last and each.withheld), None)

    @property
    def view(self) -> Any:
        """A beat's own public view, which stands in for the game's until the reveal."""
        return self._viewed and self._viewed[0].announcement.beats[self._viewed[1]].view

    @property
    def told(self) -> float | None:
        """As in `Clock`."""
        return self._queue[0].made if self._queue else None

    @property
    def captions(self) -> tuple[Caption, ...]:
        return tuple(each.caption for each in self._captioned)

    async def finished(self) -> None:
        with self.changes.watch() as changed:
            while self.busy:
                await changed.wait()
                changed.clear()

    # What the publisher asks. It posts the bulletin itself afterwards.

    def add(
        self,
        told: Sequence[Announcement],
        known: int | None = None,
        *,
        whole: bool = False,
        made: float | None = None,
    ) -> None:
        """`known` and `made` are as in `Telling`. With `whole`, the captions do not wait for the voice."""
        self._drop_aside()
        for place, announcement in enumerate(told, 1):
            telling = Telling(next(self._numbers), announcement, known, len(told) - place, made=made)
            telling.lapsed = not self.pace
            if whole or not self.pace:
                self._caption(telling, len(announcement.lines))
            if self.pace:
                self._queue.append(telling)
            else:
                self._speech.announce(announcement)
        self._go_on()

    def correct(self, corrections: Sequence[Announcement], standing: int, made: float | None) -> None:
        """Says these at once. Then it starts again on any outcome that is untold, of the steps that stand."""
        moves = [[*tellings] for _, tellings in groupby(self._queue, lambda each: each.known)]
        self._forget()
        self.add(corrections, whole=True, made=made)
        for tellings in moves:
            last = tellings[-1]
            if last.known is not None and last.known < standing and last.withheld:
                self.add([each.announcement for each in tellings], last.known, made=last.made)

    def interject(self, aside: Announcement) -> None:
        """Says what is no news. Whatever is announced next cuts it off, so it keeps nothing waiting."""
        self.add([aside])
        self._aside = self._queue[-1] if self._queue else None
        self._post()

    def start_afresh(self, told: Sequence[Announcement] = ()) -> None:
        """Drops all that was said or was to be said, and shows these in silence."""
        self._forget()
        self.held = False
        for announcement in told:
            self._caption(Telling(next(self._numbers), announcement, lapsed=True), len(announcement.lines))

    def rename(self, names: Mapping[str, str]) -> None:
        for telling in {each.number: each for each in (*self._captioned, *self._queue)}.values():
            telling.announcement = telling.announcement.renamed(names)

    def restage(self, history: Sequence[Played]) -> None:
        """Takes what is still to be told from a replay of the game, whose views have today's names."""
        for telling in self._queue:
            told = () if telling.known is None else history[telling.known].step.announcements
            if telling.to_come < len(told):
                telling.announcement = told[-1 - telling.to_come]

    def report(self) -> None:
        if (now := (self.busy, self.held, self.behind)) != self._reported:
            self._reported = now
            self.changes.notify()

    # What the Moderator asks.

    def hold(self, holding: bool) -> None:
        """The sentence that has begun is finished, and all others wait, even those of later moves."""
        self.held = holding
        self._go_on()
        self.report()

    def skip(self) -> None:
        """On to the next beat. While held, it lets just that one through."""
        if self._playing:
            self._stop()
            self._show(self._queue[0], self._queue[0].begun)
        self._go_on(despite_hold=True)

    def catch_up(self) -> None:
        """Shows at once all that is still to come, and says none of it."""
        self._stop()
        while self._queue:
            telling = self._queue.popleft()
            telling.lapsed = True
            self._caption(telling, len(telling.announcement.lines))
        self._post()

    def _go_on(self, despite_hold: bool = False) -> None:
        if self._queue and not self._playing:
            self._playing = asyncio.create_task(self._play(despite_hold))

    def _drop_aside(self) -> None:
        if self._aside and self._aside in self._queue:
            if self._aside is self._queue[0]:
                self._stop()
            self._queue.remove(self._aside)
            self._aside.lapsed = True

    def _forget(self) -> None:
        self._stop()
        self._queue.clear()
        self._captioned.clear()
        self._viewed = None

    def _stop(self) -> None:
        if self._playing:
            self._playing.cancel()
            self._playing = None

    async def _play(self, despite_hold: bool) -> None:
        try:
            while self._queue:
                telling = self._queue[0]
                if self.held and not despite_hold:
                    break
                if telling.begun == len(telling.announcement.lines):
                    asyncio.get_running_loop().call_later(
                        LINGER * self.pace, self._lapse, self._queue.popleft()
                    )
                else:
                    telling.begun += 1
                    await self._play_beat(telling, despite_hold)
                    despite_hold = False
        except Exception as error:
            faults.report(error)
            self.catch_up()  # The room must not be left looking at an old game.
        self._playing = None
        self._post()

    async def _play_beat(self, telling: Telling, despite_hold: bool) -> None:
        now, place = asyncio.get_running_loop().time, telling.begun
        beat, shown_at = telling.announcement.beats[place - 1], None
        waiting = self._waiting()
        swamped = sum(any(b.spoken for b in each.announcement.beats) for each in waiting) > MOST_WAITING

        def show() -> None:
            nonlocal shown_at
            shown_at = shown_at or now()
            self._show(telling, place)

        if not beat.spoken or (waiting and beat.flourish):
            show()
            return
        if swamped:
            telling.begun = place = len(telling.announcement.lines)
            show()
            await asyncio.sleep(GLANCE * self.pace)
            return
        if waiting:
            beat = replace(beat, sting=None)
        elif beat.pause:
            await asyncio.sleep(beat.pause * self.pace)
            if self.held and not despite_hold:  # Its sentence has not begun.
                telling.begun -= 1
                return
            beat = telling.announcement.beats[place - 1]  # A player may have been renamed meanwhile.
        heard = await self._speech.perform(beat, self._coming(), show)
        show()
        reading = reading_time(beat.line.text)
        if self._waiting():
            reading /= 2
        await asyncio.sleep(BREATH * self.pace if heard else (shown_at or 0) + reading * self.pace - now())

    def _lapse(self, telling: Telling) -> None:
        telling.lapsed = True
        self._post()

    def _waiting(self) -> list[Telling]:
        """The backlog. Announcements that were made together with the one under way are no part of it."""
        return [*dropwhile(lambda each: not each.last, self._queue)][1:]

    def _coming(self) -> list[Line]:
        beats = chain.from_iterable(each.announcement.beats[each.begun :] for each in self._queue)
        return [*islice((beat.line for beat in beats if beat.spoken), 2)]

    def _show(self, telling: Telling, beats: int) -> None:
        if beats > telling.shown and telling in self._queue:
            self._caption(telling, beats)
            self._post()

    def _caption(self, telling: Telling, beats: int) -> None:
        if beats and not telling.shown:
            self._captioned.append(telling)
        telling.shown = beats
        if telling.known is None or not beats:
            return
        if telling.last and not telling.withheld:
            self._viewed = None
        elif telling.announcement.beats[beats - 1].view is not None:
            self._viewed = telling, beats - 1
