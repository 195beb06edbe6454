"""Tonight's crowns and wins. Nothing is tallied as it happens, so an undo or a deletion needs no mending."""

from collections import Counter
from collections.abc import Iterable, Sequence

from games.names import folded
from moderator.exhibits import Standing, Standings
from moderator.roster import Roster, current_name
from moderator.table.archive import PastGame, look_up
from storage.folder import DataFolder

LULL = 6 * 3600
"""An evening is over once no game has ended for this many seconds. The date plays no part."""


def standings(folder: DataFolder, now: float, guests: Roster = ()) -> Standings:
    """Blocks on the disk."""
    games = _tonight(folder, now)
    today = {name: current_name(guests, name) for game in games for name in game.players}

    def tally(groups: Iterable[Sequence[str]]) -> Counter[str]:
        return Counter(folded(today[name]) for group in groups for name in group)

    # The latest spelling of a name is the one shown.
    names = {folded(today[name]): today[name] for game in games for name in game.players}
    played = tally(game.players for game in games)
    wins = tally(game.winners for game in games)
    crowns = tally([game.crowned] for game in games if game.crowned)
    order = sorted(names, key=lambda key: (-crowns[key], -wins[key], key))
    scores = [(crowns[key], wins[key]) for key in order]
    rows = (
        Standing(scores.index(score) + 1, names[key], *score, played[key])
        for key, score in zip(order, scores, strict=True)
    )
    return Standings(tuple(Counter(game.title for game in games).items()), tuple(rows))


def _tonight(folder: DataFolder, now: float) -> list[PastGame]:
    """Earliest first. No game ends after its file was last written, so older files stay shut."""
    endings: list[tuple[float, PastGame]] = []
    since = now
    for written, game_id in sorted(folder.games_written(), reverse=True):
        if written < since - LULL:
            break
        game = look_up(folder, game_id)
        # A game from the far future was played while the laptop's date was wrong.
        if isinstance(game, PastGame) and game.ended is not None and game.ended < now + LULL:
            endings.append((game.ended, game))
            endings.sort(key=lambda ending: ending[0])
            for ended, _ in reversed(endings):
                if since - LULL <= ended < since:
                    since = ended
    return [game for ended, game in endings if ended >= since]
