"""One game at the table: the replay of its journal."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import reduce
from typing import Self, assert_never

from games.announcement import Announcement
from games.play import Kind, Play, Played, checked
from games.refusal import require
from games.registry import game_called
from games.text import tr
from moderator.guests.people import People
from moderator.sitting.cast import Cast
from moderator.sitting.corrections import Retraction, correction
from moderator.sitting.entries import Clocked, Entry, Head, Moved, Redone, Undone
from moderator.views.clock import Clock


@dataclass(frozen=True)
class GameVersion:
    """What a screen had seen when it gave a command."""

    game_id: str
    """After a rename it has a suffix, since a name on an older screen may mean somebody else by now."""
    length: int
    """The journal's, without its asides, so that a guest's guess spoils no tap of the host's."""
    asides: int = field(compare=False)


@dataclass(frozen=True)
class Sitting:
    id: str
    play: Play
    clock: Clock
    undone: tuple[Played, ...] = field(default=(), repr=False)
    """What can be redone, next first."""
    kept: int = 0
    """How many of the latest steps are asides or kept corrections. `undone` goes on from before them."""
    length: int = 0
    asides: int = 0
    undos: int = 0
    began: float = 0
    imported: int = 0
    """As in its `Head`."""
    ended: float | None = None
    """The wall time of its ending, if that stands and was played at this table."""
    undone_ending: float | None = None
    """What `ended` was before the ending was undone. A redo brings it back, so the game keeps its date."""
    cast: Cast = field(default_factory=Cast, repr=False)
    """Entries call the players by their keys, and `play` by today's names."""
    retraction: Retraction | None = field(default=None, repr=False)
    """The last undo that the room heard of, until it hears of another step."""
    retractions: int = 0
    """How many undos the room has heard of."""

    @classmethod
    def begin(cls, game_id: str, head: Head, people: People) -> Self:
        cast = Cast.of(head, people)
        play = cast.begin(game_called(head.game), [cast.by_key[key] for key in head.players], head.options)
        play = replace(play, wording=head.wording)
        clock = Clock() if play.game.timed else Clock(0, head.time, started=True)
        return cls(game_id, play, clock, began=head.time, imported=head.imported, cast=cast)

    @property
    def version(self) -> GameVersion:
        return GameVersion(self.id + self.cast.rename_suffix, self.length - self.asides, self.asides)

    def with_current_names(self, people: People) -> "Sitting":
        """The same game, under the names that its players have among these people."""
        cast = replace(self.cast, people=people)
        if cast.names == self.cast.names:
            return replace(self, cast=cast)
        labels = {name: cast.names[guest_id] for guest_id, name in self.cast.names.items()}
        opening = cast.begin(self.play.game, [labels[name] for name in self.play.players], self.play.options)
        opening = replace(opening, wording=self.play.wording)

        def replayed(start: Play, history: Sequence[Played]) -> Play:
            return reduce(Play.after, (cast.relabelled(played.move, labels) for played in history), start)

        fork, retraction = len(self.play.history) - self.kept, self.retraction
        common = replayed(opening, self.play.history[:fork])
        play, undone = (
            replayed(common, self.play.history[fork:]),
            replayed(common, self.undone).history[fork:],
        )
        if retraction:
            retraction = replace(retraction, before=replayed(opening, retraction.before.history))
        return replace(self, play=play, undone=undone, cast=cast, retraction=retraction)

    @property
    def last_told(self) -> tuple[Announcement, ...]:
        """What the room last heard of the moves and their undoing."""
        if self.retraction:
            return correction(self.retraction.before, self.retraction.after, self.retraction.revealed_steps)
        steps = (played.step for played in reversed(self.play.history))
        return next((step.announcements for step in steps if step.announcements), ())

    @property
    def taken_back(self) -> list[object]:
        """Just after an undo: the state that stands again, and then each that was undone. Otherwise empty."""
        if self.retraction:
            return self.retraction.states
        return [self.play.state] if self.undone and self.undone[0].step.secret else []

    def taken_back_as(self, kind: type[Kind]) -> list[Kind]:
        return [checked(state, kind) for state in self.taken_back]

    def at(self, now: float) -> float:
        """The time for a move made now. It never goes down, even if the laptop's clock is set back."""
        return max(int(self.clock.elapsed(now)), self.play.at)

    def after(self, entry: Entry) -> "Sitting":
        after, retraction = self._after(entry), self.retraction
        kept = len(after.play.history)
        if any(not played.step.secret for played in self.play.history[kept:]):
            retraction = Retraction(self.play, kept, entry.known if isinstance(entry, Undone) else None)
            after = replace(after, retractions=self.retractions + 1)
        elif any(played.step.announcements for played in after.play.history[len(self.play.history) :]):
            retraction = None
        undos, asides = self.undos + isinstance(entry, Undone), self.asides + self._is_aside(entry)
        return replace(after, length=self.length + 1, undos=undos, asides=asides, retraction=retraction)

    def _is_aside(self, entry: Entry) -> bool:
        return isinstance(entry, Moved) and entry.move["do"] == self.play.game.vocabulary.aside

    def _after(self, entry: Entry) -> "Sitting":
        history = self.play.history
        match entry:
            case Moved():
                ended = entry.time if self.length >= self.imported else None
                cast = self.cast.with_latecomer(entry)
                play = self.play.after(cast.shown(entry.move))
                kept = entry.move.get("kept") is True or self._is_aside(entry)
                if self.undone and kept and play.history[-1].step.secret:
                    return replace(self._with(play, self.undone, entry.time), kept=self.kept + 1)
                return replace(self._with(play, (), entry.time, ended), cast=cast, kept=0)
            case Undone():
                require(entry.steps <= len(history), tr("There is nothing more to undo."))
                play = replace(self.play, history=history[: -entry.steps])
                undone = history[-entry.steps : len(history) - self.kept] + self.undone
                return replace(self._with(play, undone, entry.time), kept=max(0, self.kept - entry.steps))
            case Redone():
                require(self.undone and not self.kept, tr("There is nothing to redo."))
                play = self.play.after(self.undone[0].move)
                return self._with(play, self.undone[1:], entry.time, self.undone_ending)
            case Clocked():
                require(not self.play.result.over, tr("The game is over."))
                running, stopped = tr("The clock is already running."), tr("The clock is already stopped.")
                require(entry.running != self.clock.running, running if entry.running else stopped)
                return replace(self, clock=self._clock(entry.time, entry.running))
            case _:
                assert_never(entry)

    def _with(
        self, play: Play, undone: tuple[Played, ...], now: float, ended: float | None = None
    ) -> "Sitting":
        """The clock stops when the game ends, and runs again if the ending is undone."""
        over = play.result.over
        if over == self.play.result.over:
            return replace(self, play=play, undone=undone)
        clock = self._clock(now, not over) if self.clock.started else self.clock
        ended = ended if over else None
        return replace(self, play=play, undone=undone, clock=clock, ended=ended, undone_ending=self.ended)

    def _clock(self, now: float, running: bool) -> Clock:
        return Clock(max(self.clock.elapsed(now), self.play.at), now if running else None, started=True)
