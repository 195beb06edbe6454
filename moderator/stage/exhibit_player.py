"""The exhibit that has the big screen, and the way of a briefing or a finale from sentence to sentence."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from games.announcement import Beat, Line
from games.chapter import Chapter
from games.protocol import Game
from moderator.common.changes import Changes
from moderator.stage import farewell
from moderator.stage.timing import BREATH, reading_time
from moderator.views.exhibits import Exhibit, Finale, Slide
from moderator.views.public_state import PublicState
from moderator.voice import Announcer


class ExhibitPlayer:
    def __init__(self, public_state: PublicState, announcer: Announcer, changes: Changes) -> None:
        self.number = 0
        """Counts what has been put up. A whole briefing is one."""
        self._public_state = public_state
        self._announcer = announcer
        self._changes = changes
        self._slides: list[Slide] = []
        self._telling: asyncio.Task[None] | None = None

    @property
    def exhibit(self) -> Exhibit | None:
        return self._public_state.exhibit

    def put_up(self, exhibit: Exhibit) -> None:
        self.number += 1
        self._stop_telling()
        if isinstance(exhibit, Finale):
            self._start_telling(farewell.script(exhibit), exhibit)
        else:
            self._show(exhibit)

    def skip_to_farewell(self) -> None:
        if isinstance(finale := self.exhibit, Finale):
            self._stop_telling()
            self._show(replace(finale, at="farewell"))

    def take_down(self) -> None:
        self._stop_telling()
        self._show(None)

    def brief(self, game: Game[Any], chapters: tuple[Chapter, ...]) -> None:
        self.number += 1
        self._slides = [
            Slide(game.id, game.title, chapters, number, sentence)
            for number, chapter in enumerate(chapters)
            for sentence in range(len(chapter.sentences))
        ]
        self._tell_from(0)

    def turn_to(self, chapter: int) -> None:
        """Past the last chapter, the briefing is over."""
        if isinstance(self.exhibit, Slide):
            self._tell_from(chapter)

    def pause(self, pausing: bool) -> None:
        """The picture stays up for questions. Afterwards the sentence that was cut off is said again."""
        if not isinstance(slide := self.exhibit, Slide) or slide.paused == pausing:
            return
        if pausing:
            self._stop_telling()
            self._show(replace(slide, paused=True))
        else:
            self._tell_from(slide.chapter, slide.sentence)

    def _tell_from(self, chapter: int, sentence: int = 0) -> None:
        self._stop_telling()
        slides = [slide for slide in self._slides if (slide.chapter, slide.sentence) >= (chapter, sentence)]
        self._start_telling([(slide, Beat(Line(slide.text))) for slide in slides], None)

    def _start_telling(self, script: Sequence[tuple[Exhibit, Beat]], afterwards: Exhibit | None) -> None:
        self._show(script[0][0] if script else afterwards)
        self._telling = asyncio.create_task(self._tell(script, afterwards)) if script else None

    async def _tell(self, script: Sequence[tuple[Exhibit, Beat]], afterwards: Exhibit | None) -> None:
        now, announcer = asyncio.get_running_loop().time, self._announcer
        for number, (exhibit, beat) in enumerate(script):
            announcer.expect([each.line for _, each in script[number : number + 2]])
            if beat.pause:
                await asyncio.sleep(beat.pause)
            self._show(exhibit)
            if beat.sting and announcer.stings:
                await announcer.play_sting(beat.sting)
            read_by = now() + reading_time(beat.line.text)
            heard = await announcer.say(beat.line)
            await asyncio.sleep(BREATH if heard else read_by - now())
        self._show(afterwards)

    def _stop_telling(self) -> None:
        if self._telling:
            self._telling.cancel()

    def _show(self, exhibit: Exhibit | None) -> None:
        if exhibit != self._public_state.exhibit:
            self._public_state.show(exhibit)
            self._changes.notify()
