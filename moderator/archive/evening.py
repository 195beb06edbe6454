"""Tonight's crowns and wins. Nothing is tallied as it happens, so an undo or a deletion needs no mending."""

from collections import Counter
from collections.abc import Callable, Container

from games.names import folded
from moderator.archive import versions
from moderator.archive.archive import PastGame, look_up
from moderator.common.wall_time import LULL
from moderator.guests.people import People
from moderator.views.exhibits import Standings, StandingsRow
from storage.folder import DataFolder


def standings(folder: DataFolder, now: float, people: People) -> Standings:
    """Blocks on the disk."""
    games = _tonight(folder, now, people)

    def tally(group: Callable[[PastGame], Container[str | None]]) -> Counter[str]:
        seats = ((game, *seat) for game in games for seat in zip(game.guests, game.players, strict=True))
        return Counter(guest for game, guest, name in seats if name in group(game))

    names = people.labels(
        {g: name for game in games for g, name in zip(game.guests, game.players, strict=True)}
    )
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


def _tonight(folder: DataFolder, now: float, people: People) -> list[PastGame]:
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
    # An earlier version's restore could keep one ending in two files.
    once = {(versions.original(game.id), ended): game for ended, game in endings if ended >= since}
    return list(once.values())
