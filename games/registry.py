"""The games on offer. This is the one place that lists them."""

from typing import Any

from games import coup, emperor, grand_emperor
from games.protocol import Game
from games.refusal import Refusal, quoted
from games.text import tr

GAMES: dict[str, Game[Any]] = {game.id: game for game in (grand_emperor.GAME, coup.GAME, emperor.GAME)}


def game_called(name: str) -> Game[Any]:
    if name not in GAMES:
        raise Refusal(
            tr("There is no game {game}. The games are: {games}.", game=quoted(name), games=", ".join(GAMES))
        )
    return GAMES[name]
