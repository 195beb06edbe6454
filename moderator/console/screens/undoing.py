"""Undo and redo as the host means them, where one step of play is several in the journal.

Undo, Cancel and "Go back to it" all come here. A move that leads up to another names its kind under `for`,
and goes with it. A correction is still true after an undo, so it is made again, marked `kept`.
So is an aside, such as a guess, if the rules still allow it.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import takewhile

from games.play import Play, Played
from games.protocol import Move
from games.refusal import Refusal
from moderator.sitting.sitting import Sitting
from moderator.sitting.stale import as_seen
from moderator.table.table import Table


def lead_up(play: Play, kind: str, before: int = 0) -> int:
    """How many steps back the lead-up to a move of that kind begins, not counting the last `before`."""
    furthest = before
    for back, played in enumerate(reversed(play.history[: len(play.history) - before]), before + 1):
        if played.move.get("for") == kind:
            furthest = back
        elif not _comes_between(play, played):
            break
    return furthest


def reach(play: Play, steps: int) -> int:
    """`steps`, and those that led up to the earliest of them. One card's entry is undone by itself."""
    earliest = play.history[-steps]
    if earliest.step.secret:
        return steps
    return lead_up(play, earliest.move.get("for", play.game.vocabulary.kind(earliest.move)), steps)


def hosts_steps(play: Play) -> Iterator[int]:
    """How far back each is, the latest first. Kept corrections and asides are not among them."""
    steps = enumerate(reversed(play.history), 1)
    return (back for back, each in steps if "kept" not in each.move and not _is_aside(play, each))


def outliving(play: Play, steps: int) -> list[int]:
    """How far back each correction is that outlives an undo of `steps`, the earliest first.

    One goes with the entry that it mends, since that card may have been given for the wrong name. To undo a
    correction is to undo the host's later ones too.
    """
    swept, earliest = reach(play, steps), play.history[-steps]
    entered = (
        set() if _corrects(play, earliest) and "for" not in earliest.move else _entered(play.history[:-swept])
    )
    return [
        back
        for back, each in zip(range(swept, 0, -1), play.history[-swept:], strict=True)
        if _corrects(play, each) and ("kept" in each.move or each.move["player"] in entered)
    ]


async def undo(table: Table, seen: Sitting, steps: int, corrections: Sequence[Move] | None = None) -> None:
    """`corrections` are kept in place of those that would outlive it."""
    before = as_seen(table.sitting, seen.version)  # A mirrored console has not seen the cards.
    play, steps = before.play, steps + before.asides - seen.asides
    await table.undo(before.version, reach(play, steps))
    if corrections is None:
        corrections = [play.history[-back].move for back in outliving(play, steps)]
    await _keep(table, corrections)
    await _keep_asides(table, play)


def to_redo(sitting: Sitting) -> tuple[int, Played]:
    """How many steps the next redo restores, and the one that the host knows them by."""
    play, undone = sitting.play, sitting.undone
    steps = (
        at for at, each in enumerate(undone) if "for" not in each.move and not _comes_between(play, each)
    )
    main = next(steps, 0)
    if undone[0].move.get("for") != play.game.vocabulary.kind(undone[main].move):
        main = 0
    corrections = takewhile(partial(_comes_between, play), undone[main + 1 :])
    return main + 1 + len([*corrections]), undone[main]


async def redo(table: Table, seen: Sitting) -> None:
    """The steps come back as they were played, and then every correction of them is made again."""
    before, (count, _) = as_seen(table.sitting, seen.version), to_redo(seen)
    version, kept = before.version, before.kept
    if kept:
        await table.undo(version, kept)
    for made in range(count):
        await table.redo(replace(version, length=version.length + bool(kept) + made))
    play, restored = before.play, before.undone[:count]
    later = [each for each in before.undone[count:] if each.move.get("player") in _entered(restored)]
    due = _each_players_last(play, (*restored, *later, *play.history[len(play.history) - kept :]))
    await _keep(table, [move for move in due if move not in _each_players_last(play, restored)])
    await _keep_asides(table, play)


def _corrects(play: Play, played: Played) -> bool:
    return bool(played.move["do"] == play.game.vocabulary.correction)


def _is_aside(play: Play, played: Played) -> bool:
    return bool(played.move["do"] == play.game.vocabulary.aside)


def _comes_between(play: Play, played: Played) -> bool:
    """Whether it may fall among the steps of one duel, and be no part of it."""
    return _corrects(play, played) or _is_aside(play, played)


def _entered(steps: Iterable[Played]) -> set[object]:
    """Whose hidden cards those steps are about."""
    return {each.move.get("player") for each in steps if each.step.secret}


def _each_players_last(play: Play, steps: Iterable[Played]) -> list[Move]:
    """Of the corrections among those steps."""
    return _one_each([each.move for each in steps if _corrects(play, each)])


def _one_each(corrections: Sequence[Move]) -> list[Move]:
    latest = {move["player"]: move for move in corrections}
    return [
        {field: value for field, value in move.items() if field not in ("at", "kept")}
        for move in corrections
        if move is latest[move["player"]]
    ]


async def _keep(table: Table, corrections: Sequence[Move]) -> None:
    for move in _one_each(corrections):
        if (sitting := table.sitting) and move["player"] in sitting.play.result.players:
            await table.move(sitting.version, {**move, "kept": True})


async def _keep_asides(table: Table, before: Play) -> None:
    def asides(play: Play) -> list[Move]:
        return _one_each([each.move for each in play.history if _is_aside(play, each)])

    for move in asides(before):
        if (sitting := table.sitting) and move not in asides(sitting.play):
            with suppress(Refusal):
                await table.move(sitting.version, {**move, "kept": True})
