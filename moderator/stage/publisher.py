"""Publishing: everything that reaches the room passes through here."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace

from games.announcement import Announcement
from games.registry import game_called
from moderator.guests import roster
from moderator.saved.names import Names
from moderator.saved.settings import Settings
from moderator.sitting.corrections import CORRECTION
from moderator.sitting.sitting import Sitting
from moderator.stage.beat_player import BeatPlayer
from moderator.stage.exhibit_player import ExhibitPlayer
from moderator.stage.speech import Speech
from moderator.views.clock import Clock
from moderator.views.exhibits import Standings, Timeline
from moderator.views.portrait import Portrait
from moderator.views.public_state import Bulletin, PublicState


class Publisher:
    """`pace` is as in `BeatPlayer`."""

    def __init__(self, public_state: PublicState, speech: Speech, pace: float = 0) -> None:
        self.latest: Sequence[Announcement] = ()
        self.portraits: Mapping[str, Portrait] = {}
        """By the guest's id."""
        self.beat_player = BeatPlayer(speech, self._post, pace)
        self.exhibit_player = ExhibitPlayer(public_state, speech.recite)
        self.exhibit_player.changes.listen(self._make_way_for_exhibit)
        self._public_state = public_state
        self._speech = speech
        self._settings = Settings()
        self._sitting: Sitting | None = None
        self._prepared_for = ""
        self._spotlight = ""

    @property
    def shown(self) -> Sitting | None:
        """The game as far as the room has been told it."""
        sitting, known = self._sitting, self.beat_player.known
        if sitting is None or known is None:
            return sitting
        return replace(sitting, play=replace(sitting.play, history=sitting.play.history[:known]))

    def start_afresh(self, sitting: Sitting | None = None) -> None:
        """Drops what has been said. A game taken up again shows its last announcement, in silence."""
        self._speech.hush()
        self.exhibit_player.take_down()
        self._sitting, self.latest = sitting, sitting.last_told if sitting else ()
        self.beat_player.start_afresh(self.latest)

    def rename(self, names: Mapping[str, str]) -> None:
        """What has been said takes the new names. A caption keeps its number, so it is no news."""
        self.beat_player.rename(names)
        self.latest = [said.renamed(names) for said in self.latest]
        if isinstance(self.exhibit_player.exhibit, Standings | Timeline):
            self.exhibit_player.take_down()

    def spotlight(self, name: str) -> None:
        self._spotlight = name
        self._post()

    def brief(self, settings: Settings, sitting: Sitting | None) -> None:
        """What is still being said would hold the voice back from the pictures."""
        self._speech.hush()
        if sitting:
            self.exhibit_player.brief(sitting.play.game, sitting.play.options)
        else:
            self.exhibit_player.brief(game_called(settings.game), settings.next_options)

    def publish(self, settings: Settings, sitting: Sitting | None, told: Sequence[Announcement]) -> None:
        known = _steps_before_news(self._sitting, sitting)
        if sitting and self._sitting and sitting.version.game_id != self._sitting.version.game_id:
            self.beat_player.restage(sitting.play.history)  # A player has been renamed.
        self._settings, self._sitting, self.latest = settings, sitting, told or self.latest
        if self._speech.muted != settings.muted:
            self._speech.muted = settings.muted
        self._speech.stings = settings.stings and self.beat_player.pace > 0
        corrections = told[:1] if told and told[0].kind == "correction" else ()
        made = math.floor(sitting.clock.elapsed(self._public_state.now())) if sitting else None
        if corrections:
            self.beat_player.correct(corrections, len(sitting.play.history) if sitting else 0, made)
        if news := told[len(corrections) :]:
            self.beat_player.add(news, known, made=made)
        was, running = self._public_state.bulletin, self._public_state.clock.running
        self._post()
        now, resumed = self._public_state.bulletin, self._public_state.clock.running and not running
        # The game takes the big screen back as soon as there is anything for the room to know.
        if told or resumed or (now.view, now.rules) != (was.view, was.rules):
            self.exhibit_player.take_down()
        game = sitting.play.game if sitting else game_called(settings.game)
        if self._prepared_for != game.id:
            self._prepared_for = game.id
            self._speech.prepare((*game.stock_lines, CORRECTION))

    def _post(self) -> None:
        settings, sitting, beats = self._settings, self.shown, self.beat_player
        game = sitting.play.game if sitting else game_called(settings.game)
        names = Names(settings, self._sitting).by_id if self.portraits else {}
        bulletin = Bulletin(
            game=game.id if sitting else None,
            title=game.title,
            credit=game.credit,
            rules=game.briefing(sitting.play.options if sitting else settings.next_options),
            view=(beats.view or sitting.play.public) if sitting else None,
            guests=() if sitting else roster.players(settings.guests),
            captions=beats.captions,
            spotlight=self._spotlight if sitting else "",
            portraits={name: self.portraits[key] for key, name in names.items() if key in self.portraits},
            language=settings.language,
        )
        clock = sitting.clock if sitting else Clock()
        if beats.behind and self._sitting and self._sitting.play.result.over:
            clock = self._public_state.clock  # Its stopping would tell that the game is over.
        self._public_state.post(bulletin, replace(clock, told=beats.told))
        beats.report()

    def _make_way_for_exhibit(self) -> None:
        """A timeline or the standings would be ahead of whatever the voice had yet to say."""
        if self.exhibit_player.exhibit and self.beat_player.busy:
            self.beat_player.catch_up()


def _steps_before_news(before: Sitting | None, after: Sitting | None) -> int | None:
    """If one more step has been made and is announced: how many came before it."""
    if before and after and len(after.play.history) > len(before.play.history):
        return len(after.play.history) - 1 if after.play.history[-1].step.announcements else None
    return None
