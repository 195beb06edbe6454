"""The exhibit that has the big screen, and the briefing's way from sentence to sentence."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from games.announcement import Line
from games.options import Options
from games.protocol import Game
from moderator.common.changes import Changes
from moderator.stage.timing import BREATH, reading_time
from moderator.views.exhibits import Exhibit, Slide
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
        self._show(exhibit)

    def take_down(self) -> None:
        self._stop_telling()
        self._show(None)

    def brief(self, game: Game[Any], options: Options) -> None:
        chapters = game.briefing(options)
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
        self._show(slides[0] if slides else None)
        if slides:
            self._telling = asyncio.create_task(self._tell(slides))

    async def _tell(self, slides: Sequence[Slide]) -> None:
        now = asyncio.get_running_loop().time
        lines = [Line(slide.text) for slide in slides]
        for number, slide in enumerate(slides):
            self._show(slide)
            read_by = now() + reading_time(slide.text)
            self._announcer.expect(lines[number : number + 2])
            heard = await self._announcer.say(lines[number])
            await asyncio.sleep(BREATH if heard else read_by - now())
        self._show(None)

    def _stop_telling(self) -> None:
        if self._telling:
            self._telling.cancel()

    def _show(self, exhibit: Exhibit | None) -> None:
        if exhibit != self._public_state.exhibit:
            self._public_state.show(exhibit)
            self._changes.notify()
