"""From the first name of a duel to its verdict, with those who queue or declare meanwhile."""

from dataclasses import replace

from games.grand_emperor.state import State
from games.protocol import Move
from games.refusal import Refusal, require
from games.text import tr
from moderator.console.screens import undoing
from moderator.console.screens.games.grand_emperor.focus import Focus
from moderator.console.screens.games.grand_emperor.scene import Scene
from moderator.sitting.sitting import Sitting
from moderator.views.public_state import LineUp

MOST_QUEUED = 3

Pairs = tuple[tuple[str, ...], ...]


async def pick(scene: Scene, name: str) -> None:
    """A tap on a name. While a pair is at the table, other names are for the queue."""
    scene = scene.latest
    focus, picked = replace(scene.focus, early=bool(scene.untold("duel"))), scene.picked
    if name in picked:
        if name in scene.duel_begun:
            await _take_back(scene)
        declarer = "" if picked == (scene.line_up.declarer,) else scene.line_up.declarer
        _line_up(scene, _without(scene, name), declarer)
        scene.set_focus(replace(focus, picked=tuple(each for each in picked if each != name), queueing=""))
    elif len(picked) < 2:
        _line_up(scene, _without(scene, name), at_table=(*picked, name))
        scene.set_focus(replace(focus, picked=(*picked, name)))
    elif any(name in pair for pair in scene.queue):
        _line_up(scene, _without(scene, name), at_table=picked)
    elif focus.queueing and focus.queueing != name:
        _line_up(scene, (*scene.line_up.pairs, (focus.queueing, name)), at_table=picked)
        scene.set_focus(replace(focus, queueing=""))
    else:
        full = tr("The queue holds {most_pairs} pairs. Settle this duel first.", most_pairs=MOST_QUEUED)
        require(name == focus.queueing or len(scene.queue) < MOST_QUEUED, full)
        scene.set_focus(replace(focus, queueing="" if name == focus.queueing else name))


def _without(scene: Scene, *names: str) -> Pairs:
    return tuple(pair for pair in scene.line_up.pairs if not set(pair) & set(names))


def _line_up(scene: Scene, pairs: Pairs, declarer: str | None = None, at_table: tuple[str, ...] = ()) -> None:
    """With no `declarer` given, the one who waits stays. The pair at the table is noted only if any do."""
    line_up = LineUp(pairs, scene.line_up.declarer if declarer is None else declarer, at_table)
    scene.ctx.table.stage.set_line_up(line_up if line_up.waiting else LineUp())


def ask_for_cards(scene: Scene) -> None:
    wanted, queueing = tuple(scene.unknown(scene.picked)), scene.focus.queueing
    scene.set_focus(Focus(picked=scene.picked, queueing=queueing, wanted=wanted, for_duel=True))


async def settle(scene: Scene, verdict: Move, seen: Sitting | None = None) -> None:
    """Makes the duel's move. `seen` is the game with its last card, if the screen does not show that yet."""
    ctx, pair = scene.ctx, scene.picked
    # First, or the voice would hurry for the very pair that it is telling of.
    scene.set_focus(replace(scene.latest.focus, picked=pair))
    _line_up(scene, _without(scene, *pair), at_table=pair)
    await _go_on(scene, await ctx.table.move((seen or ctx.seen).version, {**verdict, "players": list(pair)}))


async def cancel(scene: Scene) -> None:
    _line_up(scene, _without(scene, *scene.picked))
    await _take_back(scene)
    if now := scene.ctx.session.mirror.sitting():
        await _go_on(scene, now)


async def _go_on(scene: Scene, now: Sitting) -> None:
    """After a duel comes the declaration that has waited for it, unless its maker has fallen.

    The line-up stays as it is either way, or the big screen would tell the duel's result too soon.
    """
    line_up, queueing = scene.line_up, scene.latest.focus.queueing
    if line_up.declarer and line_up.declarer not in now.play.result.out:
        scene.clear_selection()  # If the declaration cannot be saved, it is then one tap away.
        await scene.ctx.table.move(now.version, {"do": "declare", "player": line_up.declarer})
        scene.set_focus(Focus())
    elif queueing and not line_up.pairs:
        scene.turn_to(Focus(picked=(queueing,), early=True))
    else:
        scene.turn_to(Focus(queueing=queueing))


async def declare(scene: Scene, name: str) -> None:
    await scene.ctx.move({"do": "declare", "player": name})
    scene.set_focus(Focus())


def declare_afterwards(scene: Scene, name: str) -> None:
    """Takes a declaration in the middle of a duel, or with no name drops the one that waits."""
    if name and (objection := scene.ctx.objection({"do": "declare", "player": name})):
        raise Refusal(objection)
    picked = scene.latest.picked
    scene.set_focus(replace(scene.latest.focus, picked=picked, queueing=""))
    _line_up(scene, scene.line_up.pairs, name, picked)


async def _take_back(scene: Scene) -> None:
    """Undoes the cards that were entered for the duel, which may have been entered for the wrong name."""
    ctx = scene.ctx
    if steps := undoing.lead_up(ctx.seen.play, "duel"):
        await undoing.undo(ctx.table, ctx.seen, steps)
    # A duel that a record has called is out of an undo's reach.
    if (now := ctx.session.mirror.sitting()) and now.play.state_as(State).facing:
        await ctx.table.move(now.version, {"do": "withdraw"})
