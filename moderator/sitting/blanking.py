"""The game as a mirrored console is given it: the same play, with every hidden card blank."""

from dataclasses import dataclass, field, replace
from typing import Any

from games.play import Play, Played
from games.protocol import NO_SECRETS, GameView, Result, Secrets
from moderator.sitting.sitting import Sitting


@dataclass(frozen=True)
class _BlankPlay(Play):
    """Who won follows from the true cards, so what the room knows is read from the true states."""

    _true_states: tuple[Any, ...] = field(default=(), repr=False, compare=False)

    @property
    def result(self) -> Result:
        return self.game.result(self._true_states[len(self.history)])

    @property
    def public(self) -> GameView:
        return self.game.public(self._true_states[len(self.history)])


def blanked(sitting: Sitting) -> Sitting:
    """Its version is the true game's, so commands may be given against it."""
    secrets, retraction = sitting.play.game.secrets, sitting.retraction
    if secrets is NO_SECRETS:
        return sitting
    return replace(
        sitting,
        play=_play(sitting.play, secrets),
        undone=tuple(_played(each, secrets) for each in sitting.undone),
        retraction=retraction and replace(retraction, before=_play(retraction.before, secrets)),
    )


def is_blank(play: Play) -> bool:
    return isinstance(play, _BlankPlay)


def _play(play: Play, secrets: Secrets[Any]) -> Play:
    history = tuple(_played(each, secrets) for each in play.history)
    true_states = (play.opening, *(each.step.state for each in play.history))
    return _BlankPlay(
        play.game,
        play.players,
        play.options,
        secrets.blanked(play.opening),
        history,
        play.wording,
        true_states,
    )


def _played(played: Played, secrets: Secrets[Any]) -> Played:
    """A secret step's advice may be about its card."""
    step = played.step
    return replace(
        played,
        move={key: value for key, value in played.move.items() if key not in secrets.move_fields},
        step=replace(step, state=secrets.blanked(step.state), advice="" if step.secret else step.advice),
    )
