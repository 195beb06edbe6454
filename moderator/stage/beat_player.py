"""Takes the queue to the pages and the voice beat by beat, at the pace of the voice or else of reading."""

import asyncio
import math
from collections.abc import Iterable
from dataclasses import replace

from games.announcement import Beat
from moderator.common import faults
from moderator.common.changes import Changes
from moderator.sitting.sitting import Sitting
from moderator.stage.queue import Queue, Telling
from moderator.stage.timing import BREATH, GLANCE, LINGER, LONGEST_BRIEF, LONGEST_WAIT, reading_time
from moderator.views.clock import Clock
from moderator.views.public_state import Bulletin, PublicState
from moderator.voice import Announcer

MOST_WAITING = 3
"""With more spoken announcements than this behind it, an announcement is only captioned."""


class BeatPlayer:
    """`pace` multiplies every wait but the voice's own. `changes` hears of `busy`, `held` and reveals."""

    def __init__(
        self, queue: Queue, public_state: PublicState, announcer: Announcer, changes: Changes, pace: float
    ) -> None:
        self.held = False
        self._queue = queue
        self._public_state = public_state
        self._announcer = announcer
        self._changes = changes
        self._pace = pace
        self._bulletin = Bulletin()
        self._sitting: Sitting | None = None
        self._playing: asyncio.Task[None] | None = None
        self._under_way: Telling | None = None
        self._cutting: asyncio.TimerHandle | None = None
        self._reported: tuple[bool, bool, int | None] = (False, False, None)

    @property
    def busy(self) -> bool:
        return self._queue.first is not None

    @property
    def behind(self) -> bool:
        """Whether a move has been made that the room has yet to learn the outcome of."""
        return self._queue.revealed_steps is not None

    @property
    def shown(self) -> Sitting | None:
        """The game as far as the room has been told it, which is all that a guest may be shown."""
        sitting, steps = self._sitting, self._queue.revealed_steps
        if sitting is None or steps is None:
            return sitting
        return replace(sitting, play=replace(sitting.play, history=sitting.play.history[:steps]))

    async def finished(self) -> None:
        with self._changes.watch() as changed:
            while self.busy:
                await changed.wait()
                changed.clear()

    def play(self, bulletin: Bulletin, sitting: Sitting | None) -> None:
        """Goes on with the queue as it now is. The bulletin lacks only the game's view and the captions."""
        self._bulletin, self._sitting = bulletin, sitting
        if self._under_way and self._under_way is not self._queue.first:
            self._stop()
        self._time_backlog(each for each in self._queue.backlog if each.waiting_since is None)
        self._go_on()
        self._post()

    def hold(self, holding: bool) -> None:
        """The sentence that has begun is finished, and all others wait, even those of later moves."""
        self.held = holding
        self._time_backlog(self._queue.backlog)
        self._go_on()
        self._post()

    def skip(self) -> None:
        """Goes on to the next beat. While held, it lets just that one through."""
        telling = self._under_way
        self._stop()
        if telling:
            telling.pass_over_run()
            self._show(telling)
        self._go_on(despite_hold=True)

    def catch_up(self) -> None:
        """Shows at once all that is still to come, and says none of it."""
        self._stop()
        self._queue.show_all()
        self._post()

    def _time_backlog(self, waiting: Iterable[Telling]) -> None:
        for telling in waiting:
            telling.waiting_since = asyncio.get_running_loop().time()
        self._plan_cut()

    @property
    def _brisk(self) -> bool:
        return bool(self._sitting and self._sitting.play.game.brisk)

    @property
    def _spare(self) -> float:
        """Seconds until the voice must turn to the next move. Only a brisk game sets it a limit."""
        waiting = (each.waiting_since for each in self._queue.backlog if each.step is not None)
        since = next(waiting, None)
        if since is None or self.held or not self._brisk:
            return math.inf
        return since + LONGEST_WAIT - asyncio.get_running_loop().time()

    def _plan_cut(self) -> None:
        """Has the sentence under way cut short, if it is still going when there is no time to spare."""
        if self._cutting:
            self._cutting.cancel()
        if (spare := self._spare) < math.inf:
            self._cutting = asyncio.get_running_loop().call_later(spare, self.skip)

    def _go_on(self, despite_hold: bool = False) -> None:
        if self.busy and not self._playing:
            self._playing = asyncio.create_task(self._play_queue(despite_hold))

    def _stop(self) -> None:
        if self._playing:
            self._playing.cancel()
        self._playing = self._under_way = None

    async def _play_queue(self, despite_hold: bool) -> None:
        try:
            while (telling := self._queue.first) and (despite_hold or not self.held):
                if telling.begun == telling.length:
                    asyncio.get_running_loop().call_later(LINGER * self._pace, self._lapse, self._queue.pop())
                else:
                    self._under_way = telling
                    await self._play_beat(telling, despite_hold)
                    despite_hold = False
        except Exception as error:
            faults.report(error)
            self._queue.show_all()  # The room must not be left looking at an old game.
        self._playing = self._under_way = None
        self._post()

    async def _play_beat(self, telling: Telling, despite_hold: bool) -> None:
        beat, backlog = telling.announcement.beats[telling.begun], self._queue.backlog
        telling.begun += 1
        hurried = bool(backlog or self._bulletin.line_up.waiting)
        self._plan_cut()
        if not beat.spoken or (hurried and beat.flourish) or self._spare < reading_time(beat.line.text):
            self._show(telling)
        elif sum(any(b.spoken for b in each.announcement.beats) for each in backlog) > MOST_WAITING:
            telling.begun = telling.length
            self._show(telling)
            await asyncio.sleep(GLANCE * self._pace)
        elif hurried or self._late(telling):
            await self._say(telling, replace(beat, sting=None))
        else:
            if beat.pause:
                await asyncio.sleep(beat.pause * self._pace)
            if self.held and not despite_hold:  # Its sentence has not begun.
                telling.begun -= 1
            else:  # A player may have been renamed during the pause.
                await self._say(telling, telling.announcement.beats[telling.begun - 1])

    def _late(self, telling: Telling) -> bool:
        """Whether a brisk game's news has waited too long to begin with a sting."""
        since, said = telling.waiting_since, telling.announcement.beats[: telling.begun - 1]
        if since is None or any(beat.spoken for beat in said) or not self._brisk:
            return False
        return asyncio.get_running_loop().time() - since > LONGEST_WAIT / 2

    async def _say(self, telling: Telling, beat: Beat) -> None:
        """The pages get the beat as its sentence begins, or a flourish as its sting does."""
        now, announcer = asyncio.get_running_loop().time, self._announcer
        announcer.expect([beat.line, *self._queue.next_lines])
        if beat.sting and announcer.stings:
            if beat.flourish:
                self._show(telling)
            await announcer.play_sting(beat.sting)
        made = await announcer.ready_for(beat.line)
        self._show(telling)
        began = now()
        heard = await announcer.say(beat.line, made)
        reading = reading_time(beat.line.text) / (2 if self._queue.backlog else 1)
        reading = min(reading, LONGEST_BRIEF) if beat.line.brief else reading
        await asyncio.sleep(BREATH * self._pace if heard else began + reading * self._pace - now())

    def _show(self, telling: Telling) -> None:
        self._queue.show(telling, telling.begun)
        self._post()

    def _lapse(self, telling: Telling) -> None:
        telling.lapsed = True
        self._post()

    def _post(self) -> None:
        shown, first = self.shown, self._queue.first
        view = (self._queue.view or shown.play.public) if shown else None
        clock = shown.clock if shown else Clock()
        if self.behind and self._sitting and self._sitting.play.result.over:
            clock = self._public_state.clock  # Its stopping would tell that the game is over.
        told = self._public_state.clock.told
        # It moves on with a caption, or else a secret step could be the one to move it.
        if not first or first.shown or told is None:
            told = first.made_at if first else None
        self._public_state.post(
            replace(self._bulletin, view=view, captions=self._queue.captions),
            replace(clock, told=told),
        )
        if (state := (self.busy, self.held, self._queue.revealed_steps)) != self._reported:
            self._reported = state
            self._changes.notify()
