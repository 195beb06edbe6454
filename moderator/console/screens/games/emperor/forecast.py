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
            "{terrain}: {movement} movement. Tap a lit space. A gold one spreads the rumour.",
            terrain=terrain.name,
            movement=terrain.movement,
        )
    flips = listed([_piece_name(selection.position, space) for space in selection.flips(target)])
    said = [
        tr("{space} flips {pieces}.", space=NAMES[target], pieces=flips)
        if flips
        else tr("{space} flips nothing.", space=NAMES[target])
    ]
    houses = zip(selection.state.players, selection.position.pawns, outcome.pawns, strict=True)
    if fallen := [name for name, had, has in houses if had and not has]:
        said.append(
            plural("{players} would fall.", "{players} would fall.", len(fallen), players=listed(fallen))
        )
    if outcome.winner is not None:
        said.append(tr("{winner} would win.", winner=selection.state.players[outcome.winner]))
    elif outcome.turn is None:
        said.append(tr("Nobody would win."))
    elif not outcome.waiting:
        said.append(tr("The turn would end."))
    return joined(*said)


def _piece_name(position: Position, space: Space) -> str:
    return tr(
        "the {piece} on {space}", piece=heraldry.arms(position.house_at(space)).name, space=NAMES[space]
    )
