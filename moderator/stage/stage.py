"""The way in to the stage: everything that reaches the room passes through here."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from games.announcement import Announcement
from games.chapter import Chapter
from games.options import Options
from games.protocol import Game
from games.refusal import require
from games.registry import game_called
from games.text import tr
from moderator.common.changes import Changes
from moderator.guests import roster
from moderator.language import language_or_english
from moderator.saved.names import Names
from moderator.saved.settings import Settings
from moderator.sitting.corrections import CORRECTION
from moderator.sitting.sitting import Sitting
from moderator.stage.beat_player import BeatPlayer
from moderator.stage.exhibit_player import ExhibitPlayer
from moderator.stage.queue import Queue
from moderator.stage.summons import Summons
from moderator.views.exhibits import Exhibit, Finale, Standings, Timeline
from moderator.views.portrait import Portrait
from moderator.views.public_state import Bulletin, LineUp, PublicState
from moderator.voice import Announcer


class Stage:
    """It is given the table's state after each command, and never asks the table for anything."""

    def __init__(self, public_state: PublicState, announcer: Announcer, pace: float) -> None:
        self.changes = Changes()
        """Told when there is something new for a console to draw."""
        self.queue = Queue()
        self.beat_player = BeatPlayer(self.queue, public_state, announcer, self.changes, pace)
        self.exhibit_player = ExhibitPlayer(public_state, announcer, self.changes)
        self.last_said: Sequence[Announcement] = ()
        """What Repeat says again."""
        self.line_up = LineUp()
        self._public_state = public_state
        self._announcer = announcer
        self._settings = Settings()
        self._sitting: Sitting | None = None
        self._bulletin = Bulletin()
        self._spotlight: tuple[str, ...] = ()
        self._seconds_left = 0
        self._summons = Summons()

    # What the table does.

    def publish(
        self,
        settings: Settings,
        portraits: Mapping[str, Portrait],
        sitting: Sitting | None,
        news: Sequence[Announcement],
    ) -> None:
        """`portraits` are by the guest's id."""
        before, self._settings, self._sitting = self._sitting, settings, sitting
        if before and sitting and before.version.game_id != sitting.version.game_id:
            self.queue.take_from_replay(sitting.play.history)  # A player has been renamed.
        names, (game, options) = Names(settings, sitting), self._game_and_options()
        self._announcer.use_language(language_or_english(settings.language))
        self._announcer.muted, self._announcer.stings = settings.muted, settings.stings
        self._announcer.say_as, self._announcer.say_briefly = names.say_as, names.say_briefly
        self._announcer.keep_ready((*game.stock_lines, CORRECTION))
        self._bulletin = Bulletin(
            game=game.id if sitting else None,
            title=game.title,
            credit=game.credit,
            rules=game.rules(options),
            guests=() if sitting else roster.in_order(roster.players(settings.guests)),
            portraits={name: portraits[key] for key, name in names.by_id.items() if key in portraits},
            crests=names.crests,
            language=settings.language,
        )
        if (step := _announced_step(before, sitting)) is not None:
            self._spotlight = ()  # Or the last voter would seem to be called for a card.
        self._tell(news, step)

    def start_afresh(self, sitting: Sitting | None) -> None:
        """Drops what has been said. A game taken up again shows its last announcement, in silence."""
        self._sitting, self.last_said = sitting, sitting.last_told if sitting else ()
        self._spotlight, self.line_up = (), LineUp()
        self.queue.clear()
        self.queue.add(self.last_said, None, None)
        self.queue.show_all()
        self.beat_player.held = False
        self.exhibit_player.take_down()

    def rename(self, names: Mapping[str, str]) -> None:
        """What has been said takes the new names. A caption keeps its number, so it is no news."""
        self.queue.rename(names)
        self.line_up = self.line_up.renamed(names)
        self.last_said = [said.renamed(names) for said in self.last_said]
        if isinstance(self.exhibit_player.exhibit, Standings | Timeline | Finale):
            self.exhibit_player.take_down()

    # What is no part of the game, and is not saved.

    def say(self, announcement: Announcement) -> None:
        self._tell([announcement])

    def repeat(self) -> None:
        require(self.last_said, tr("Nothing has been announced yet."))
        require(not self._settings.muted, tr("The voice is muted."))
        self._tell(self.last_said)

    def interject(self, aside: Announcement) -> None:
        """Says what is no news. Whatever is announced next cuts it off."""
        self.queue.interject(aside)
        self._play()

    def call_up(self, call: Announcement) -> None:
        """Calls a guest to the Moderator. It never talks over an exhibit."""
        sitting = None if self.exhibit_player.exhibit else self._sitting
        if sitting and (worded := self._summons.worded((sitting.id, sitting.play.heard), call)):
            self.interject(worded)

    def spotlight(self, *names: str) -> None:
        """Shows the room what the Moderator is attending to: see `Bulletin.spotlight`."""
        self._spotlight = names
        self._play()

    def set_line_up(self, line_up: LineUp) -> None:
        if line_up != self.line_up:
            self.line_up = line_up
            self._play()
            self.changes.notify()

    def count_down(self, seconds_left: int) -> None:
        self._seconds_left = seconds_left
        self._play()

    def brief(self, chapters: tuple[Chapter, ...] = ()) -> None:
        """Starts the briefing, or those chapters, for the game on the table or else the one being set up."""
        game, options = self._game_and_options()
        self.beat_player.catch_up()
        self.exhibit_player.brief(game, chapters or game.briefing(options))

    def put_up(self, exhibit: Exhibit) -> None:
        """The room is first shown what it has yet to hear, since the exhibit may give that away."""
        self.beat_player.catch_up()
        self.exhibit_player.put_up(exhibit)

    def _game_and_options(self) -> tuple[Game[Any], Options]:
        if self._sitting:
            return self._sitting.play.game, self._sitting.play.options
        return game_called(self._settings.game), self._settings.next_options

    def _tell(self, news: Sequence[Announcement], step: int | None = None) -> None:
        sitting, public = self._sitting, self._public_state
        self.last_said = news or self.last_said
        made_at = math.floor(sitting.clock.elapsed(public.now())) if sitting else None
        rest = news
        if news and news[0].kind == "correction":
            correction, *rest = news
            self.queue.correct(correction, len(sitting.play.history) if sitting else 0, made_at)
        if rest:
            self.queue.add(rest, step, made_at)
        was, was_running = public.bulletin, public.clock.running
        self._play()
        # The game takes the big screen back as soon as there is anything for the room to know.
        changed = (public.bulletin.view, public.bulletin.rules) != (was.view, was.rules)
        if news or changed or (public.clock.running and not was_running):
            self.exhibit_player.take_down()
        self.changes.notify()

    def _play(self) -> None:
        bulletin = replace(
            self._bulletin, spotlight=self._spotlight, line_up=self.line_up, seconds_left=self._seconds_left
        )
        self.beat_player.play(bulletin, self._sitting)


def _announced_step(before: Sitting | None, after: Sitting | None) -> int | None:
    """If one more step has been made and is announced: its place in the game's history."""
    if before and after and len(after.play.history) > len(before.play.history):
        return len(after.play.history) - 1 if after.play.history[-1].step.announcements else None
    return None
