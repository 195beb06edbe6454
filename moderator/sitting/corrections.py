"""What the room hears when steps are undone or redone. Secret steps play no part in it."""

from dataclasses import dataclass, replace

from games.announcement import Announcement, Line, announce, line
from games.play import Play
from games.text import by_number, tr

CORRECTION = line("The Moderator has a correction.")


@dataclass(frozen=True)
class Retraction:
    """An undo: the game as it was, and how many of its steps were kept."""

    before: Play
    kept: int
    revealed_steps: int | None
    """How many of the game's steps the room had learnt the outcome of, if not all."""

    @property
    def after(self) -> Play:
        return replace(self.before, history=self.before.history[: self.kept])

    @property
    def states(self) -> list[object]:
        return [self.after.state, *(played.step.state for played in self.before.history[self.kept :])]


def correction(before: Play, after: Play, revealed_steps: int | None) -> tuple[Announcement, ...]:
    """It brings back only losers whom the room has heard of, as to name another would tell the result."""
    undone = [played for played in before.history[len(after.history) :] if not played.step.secret]
    if not undone:
        return ()
    if len(undone) > 1 and undone[0].move.get("for") == after.game.vocabulary.kind(undone[1].move):
        del undone[0]  # To the room, a duel and the call for it are one step.
    steps = [played.step for played in undone]
    wording = tr("We take back {step}.") if len(steps) == 1 else tr("We go back to just before {step}.")
    back = returning(replace(before, history=before.history[:revealed_steps]), after)
    return (announce("correction", CORRECTION, line(wording, step=steps[0].summary), *back),)


def restoration(after: Play) -> tuple[Announcement, ...]:
    step = after.history[-1].step
    if step.secret:
        return ()
    return announce(
        "correction", CORRECTION, line("We restore {step}.", step=step.summary)
    ), *step.announcements


def returning(before: Play, after: Play) -> tuple[Line, ...]:
    then, now = before.result, after.result
    names = [name for name in then.out if name in now.players and name not in now.out]
    wording = by_number("{players} is back in the game.", "{players} are back in the game.")
    return (line(wording, players=tuple(names), n=len(names)),) if names else ()
