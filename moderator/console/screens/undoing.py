"""Undo and redo as the host means them, where one step of play is several in the journal.

Undo, Cancel and "Go back to it" all come here. A move that leads up to another names its kind under `for`,
and goes with it. A correction is still true after an undo, so it is made again, marked `kept`.
"""

from collections.abc import Sequence

from games.play import Play, Played
from games.protocol import Move
from moderator.table import Sitting, Table


def lead_up(play: Play, kind: str, before: int = 0) -> int:
    """How many steps back the lead-up to a move of that kind begins, not counting the last `before`."""
    furthest = before
    for back, played in enumerate(reversed(play.history[: len(play.history) - before]), before + 1):
        if played.move.get("for") == kind:
            furthest = back
        elif not _corrects(play, played):
            break
    return furthest


def reach(play: Play, steps: int) -> int:
    """`steps`, and those that led up to the earliest of them. One card's entry is undone by itself."""
    earliest = play.history[-steps]
    if earliest.step.secret:
        return steps
    return lead_up(play, earliest.move.get("for", earliest.move["do"]), steps)


def latest_step(play: Play) -> int:
    """How far back the host's own last step is. Kept corrections were made by the console."""
    return next((back for back, each in enumerate(reversed(play.history), 1) if "kept" not in each.move), 1)


def keeps(play: Play, steps: int, back: int) -> bool:
    """Whether an undo of `steps` keeps the step that is so far back."""
    return _corrects(play, play.history[-back]) and not _corrects(play, play.history[-steps])


async def undo(table: Table, seen: Sitting, steps: int, corrections: Sequence[Move] | None = None) -> None:
    """Without `corrections`, it keeps those that it sweeps away, unless it was asked to undo one."""
    play = (table.sitting or seen).play  # A mirrored console has not seen the cards.
    swept = reach(seen.play, steps)
    await table.undo(seen.version, swept)
    if corrections is None:
        corrections = [] if _corrects(play, play.history[-steps]) else _corrections(play, swept)
    await _keep(table, corrections)


def to_redo(sitting: Sitting) -> tuple[int, Played]:
    """How many steps the next redo restores, and the one that the host knows them by."""
    play, undone = sitting.play, sitting.undone
    steps = (at for at, each in enumerate(undone) if "for" not in each.move and not _corrects(play, each))
    main = next(steps, 0)
    if undone[0].move.get("for") != undone[main].move["do"]:
        main = 0
    # The corrections that the undo kept need no redo of their own.
    count, kept = main + 1, {move["player"] for move in _corrections(play, sitting.kept)}
    while count < len(undone) and _corrects(play, undone[count]) and undone[count].move["player"] in kept:
        count += 1
    return count, undone[main]


async def redo(table: Table, seen: Sitting) -> None:
    """The steps come back as they were played, and so from under the corrections that were kept."""
    before, (count, _) = table.sitting or seen, to_redo(seen)
    if seen.kept:
        await table.undo(seen.version, seen.kept)
    for made in range(count):
        await table.redo(seen.version._replace(length=seen.length + bool(seen.kept) + made))
    restored = _corrections((table.sitting or seen).play, count)
    await _keep(table, [move for move in _corrections(before.play, seen.kept) if move not in restored])


def _corrects(play: Play, played: Played) -> bool:
    return bool(played.move["do"] == play.game.vocabulary.correction)


def _corrections(play: Play, steps: int) -> list[Move]:
    """Each player's last, among that many of the latest steps."""
    moves = [each.move for each in play.history[len(play.history) - steps :] if _corrects(play, each)]
    latest = {move["player"]: move for move in moves}
    return [
        {field: value for field, value in move.items() if field not in ("at", "kept")}
        for move in moves
        if move is latest[move["player"]]
    ]


async def _keep(table: Table, corrections: Sequence[Move]) -> None:
    for move in corrections:
        if (sitting := table.sitting) and move["player"] in sitting.play.result.players:
            await table.move(sitting.version, {**move, "kept": True})
