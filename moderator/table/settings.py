"""What the app remembers between games. Part of format 1: a new field needs a default."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, StringConstraints

from games.options import Options, settle
from games.registry import GAMES, game_called
from moderator.roster import Roster

GameId = Annotated[str, StringConstraints(pattern=r"^[^/\\:\x00]+$")]
"""A file's name, which a host may have copied or changed, and never a path."""


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True)

    guests: Roster = ()
    game: str = next(iter(GAMES))
    """The game that the lobby is setting up."""
    options: dict[str, dict[str, Any]] = {}
    """The options last chosen for each game."""
    muted: bool = False
    camera: bool = False
    lens: Literal["front", "back"] = "back"
    current: GameId | None = None
    """The saved game that is on the table."""
    previous: GameId | None = None
    """The one last cleared from it, in case that was a mis-tap."""

    @property
    def next_options(self) -> Options:
        """Every option of the game that the lobby is setting up."""
        return settle(game_called(self.game).options, self.options.get(self.game, {}))

    def changed(self, **fields: object) -> "Settings":
        changed = Settings.model_validate({**dict(self), **fields})
        if changed.game == self.game or self.game not in GAMES:
            return changed
        # Computer players know one game, and leave with it.
        staying = tuple(guest for guest in changed.guests if guest.name not in GAMES[self.game].computers)
        return changed.model_copy(update={"guests": staying})
