"""From the first name of a duel to its verdict, with those who queue or declare meanwhile."""

from collections.abc import Sequence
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


async def pick(scene: Scene, name: str) -> None:
    """A tap on a name. While a pair is at the table, other names are for the queue."""
    scene = scene.latest
    focus, picked = replace(scene.focus, early=bool(scene.untold("duel"))), scene.picked
    if name in picked:
        if name in scene.duel_begun:
            await _take_back(scene)
        leave_line(scene, [name], declaring=picked == (name,))
        scene.set_focus(replace(focus, picked=tuple(each for each in picked if each != name), queueing=""))
    elif len(picked) < 2:
        leave_line(scene, [name])
        scene.set_focus(replace(focus, picked=(*picked, name)))
    elif any(name in pair for pair in scene.queue):
        leave_line(scene, [name])
    elif focus.queueing and focus.queueing != name:
        pairs = (*scene.line_up.pairs, (focus.queueing, name))
        scene.ctx.table.stage.set_line_up(replace(scene.line_up, pairs=pairs))
        scene.set_focus(replace(focus, queueing=""))
    else:
        full = tr("The queue holds {most_pairs} pairs. Settle this duel first.", most_pairs=MOST_QUEUED)
        require(name == focus.queueing or len(scene.queue) < MOST_QUEUED, full)
        scene.set_focus(replace(focus, queueing="" if name == focus.queueing else name))


def leave_line(scene: Scene, names: Sequence[str], declaring: bool = False) -> None:
    """Takes their pairs out of the queue, and with `declaring` the declaration that waits."""
    pairs = tuple(pair for pair in scene.line_up.pairs if not set(pair) & set(names))
    scene.ctx.table.stage.set_line_up(LineUp(pairs, "" if declaring else scene.line_up.declarer))


def ask_for_cards(scene: Scene) -> None:
    picked = scene.picked
    scene.set_focus(replace(scene.focus, picked=picked, wanted=tuple(scene.unknown(picked)), for_duel=True))


async def settle(scene: Scene, verdict: Move, seen: Sitting | None = None) -> None:
    """Makes the duel's move. `seen` is the game with its last card, if the screen does not show that yet."""
    ctx, pair = scene.ctx, scene.picked
    # First, or the voice would hurry for the very pair that it is telling of.
    scene.set_focus(replace(scene.latest.focus, picked=pair))
    leave_line(scene, pair)
    await _go_on(scene, await ctx.table.move((seen or ctx.seen).version, {**verdict, "players": list(pair)}))


async def cancel(scene: Scene) -> None:
    if scene.focus.stray and not scene.focus.picked:
        scene.clear_selection()
        return
    leave_line(scene, scene.picked)
    await _take_back(scene)
    if now := scene.ctx.session.mirror.sitting():
        await _go_on(scene, now)


async def _go_on(scene: Scene, now: Sitting) -> None:
    """After a duel comes the declaration that has waited for it, unless its maker has fallen."""
    declarer, queueing, stage = scene.line_up.declarer, scene.latest.focus.queueing, scene.ctx.table.stage
    leave_line(scene, (), declaring=True)
    if declarer and declarer not in now.play.result.out:
        scene.turn_to(Focus(picked=(declarer,)))  # If it cannot be saved, it is one tap away.
        await scene.ctx.table.move(now.version, {"do": "declare", "player": declarer})
        stage.set_line_up(LineUp())
        scene.set_focus(Focus())
    elif queueing and not stage.line_up.pairs:
        scene.turn_to(Focus(picked=(queueing,), early=True))
    else:
        scene.turn_to(Focus(queueing=queueing))


async def declare(scene: Scene, name: str) -> None:
    await scene.ctx.move({"do": "declare", "player": name})
    scene.ctx.table.stage.set_line_up(LineUp())
    scene.set_focus(Focus())


def declare_afterwards(scene: Scene, name: str) -> None:
    """Takes a declaration in the middle of a duel, or with no name drops the one that waits."""
    if name and (objection := scene.ctx.objection({"do": "declare", "player": name})):
        raise Refusal(objection)
    scene.set_focus(replace(scene.latest.focus, picked=scene.latest.picked, queueing=""))
    scene.ctx.table.stage.set_line_up(replace(scene.line_up, declarer=name))


async def _take_back(scene: Scene) -> None:
    """Undoes the cards that were entered for the duel, which may have been entered for the wrong name."""
    ctx = scene.ctx
    if steps := undoing.lead_up(ctx.seen.play, "duel"):
        await undoing.undo(ctx.table, ctx.seen, steps)
    # A duel that a record has called is out of an undo's reach.
    if (now := ctx.session.mirror.sitting()) and now.play.state_as(State).facing:
        await ctx.table.move(now.version, {"do": "withdraw"})
