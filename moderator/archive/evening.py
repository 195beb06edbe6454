"""Crowns and wins. Nothing is tallied as it happens, so an undo or a deletion needs no mending."""

import math
from collections import Counter
from collections.abc import Callable, Container, Iterable, Sequence
from dataclasses import replace
from itertools import pairwise

from games.names import folded
from games.steps import Steps
from moderator.archive import versions
from moderator.archive.archive import PastGame, look_up
from moderator.common.wall_time import LULL
from moderator.guests.people import People
from moderator.views.exhibits import Standings, StandingsRow
from storage.folder import DataFolder


def standings(folder: DataFolder, now: float, people: People) -> Standings:
    """Blocks on the disk."""
    return standings_in(tonight(folder, now, people), people)


def hall_of_fame(folder: DataFolder, people: People) -> Steps[Standings]:
    """The same for every evening. It opens every saved game."""
    endings = []
    for game_id in folder.game_ids():
        if isinstance(game := look_up(folder, game_id, people), PastGame) and game.ended is not None:
            endings.append((game.ended, game))
        yield
    times = sorted(ended for ended, _ in endings)
    nights = sum(later - earlier > LULL for earlier, later in pairwise([-math.inf, *times]))
    return replace(standings_in(_each_once(endings), people), nights=nights)


def names_in(games: Sequence[PastGame], people: People) -> dict[str, str]:
    """Today's name for each player, by their id."""
    return people.labels(
        {g: name for game in games for g, name in zip(game.guests, game.players, strict=True)}
    )


def standings_in(games: Sequence[PastGame], people: People) -> Standings:
    def tally(group: Callable[[PastGame], Container[str | None]]) -> Counter[str]:
        seats = ((game, *seat) for game in games for seat in zip(game.guests, game.players, strict=True))
        return Counter(guest for game, guest, name in seats if name in group(game))

    names = names_in(games, people)
    played = tally(lambda game: game.players)
    wins = tally(lambda game: game.winners)
    crowns = tally(lambda game: [game.crowned])
    order = sorted(names, key=lambda key: (-crowns[key], -wins[key], folded(names[key])))
    scores = [(crowns[key], wins[key]) for key in order]
    rows = (
        StandingsRow(scores.index(score) + 1, names[key], *score, played[key])
        for key, score in zip(order, scores, strict=True)
    )
    return Standings(tuple(Counter(game.title for game in games).items()), tuple(rows))


def tonight(folder: DataFolder, now: float, people: People) -> list[PastGame]:
    """The games that ended tonight, earliest first. A file last written before tonight is not opened."""
    endings: list[tuple[float, PastGame]] = []
    since = now
    for written, game_id in sorted(folder.games_written(), reverse=True):
        if written < since - LULL:
            break
        game = look_up(folder, game_id, people)
        # A game from the far future was played while the laptop's date was wrong.
        if isinstance(game, PastGame) and game.ended is not None and game.ended < now + LULL:
            endings.append((game.ended, game))
            endings.sort(key=lambda ending: ending[0])
            for ended, _ in reversed(endings):
                if since - LULL <= ended < since:
                    since = ended
    return _each_once(ending for ending in endings if ending[0] >= since)


def _each_once(endings: Iterable[tuple[float, PastGame]]) -> list[PastGame]:
    """An earlier version's restore could keep one ending in two files."""
    return [*{(versions.original(game.id), ended): game for ended, game in endings}.values()]
