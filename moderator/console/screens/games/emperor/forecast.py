"""What to tap next, or what the move that is being tried would do."""

from games.emperor.board import NAMES, RING, TERRAINS, Space
from games.emperor.position import Position
from games.text import joined, listed, plural, tr
from moderator.console.screens.games.emperor.selection import Selection
from moderator.look.art.emperor import heraldry


def forecast(selection: Selection) -> str:
    piece, target, outcome = selection.pick.piece, selection.pick.target, selection.outcome
    if piece is None:
        return (
            tr("Tap a waiting piece.")
            if selection.position.waiting
            else tr("Tap one of your pawns to start a rumour.")
        )
    if target is None or outcome is None:
        terrain = TERRAINS[RING[piece]]
        return tr(
            "{name}: {movement} movement. Tap a lit space. A bold one spreads the rumour.",
            name=terrain.name,
            movement=terrain.movement,
        )
    flips = listed([_piece_name(selection.position, space) for space in selection.flips(target)])
    said = [tr("{0} flips {1}.", NAMES[target], flips) if flips else tr("{0} flips nothing.", NAMES[target])]
    houses = zip(selection.state.players, selection.position.pawns, outcome.pawns, strict=True)
    if fallen := [name for name, had, has in houses if had and not has]:
        said.append(plural("{0} would fall.", "{0} would fall.", len(fallen), listed(fallen)))
    if outcome.winner is not None:
        said.append(tr("{winner} would win.", winner=selection.state.players[outcome.winner]))
    elif outcome.turn is None:
        said.append(tr("Nobody would win."))
    elif not outcome.waiting:
        said.append(tr("The turn would end."))
    return joined(*said)


def _piece_name(position: Position, space: Space) -> str:
    return tr("the {name} on {space}", name=heraldry.arms(position.house_at(space)).name, space=NAMES[space])
