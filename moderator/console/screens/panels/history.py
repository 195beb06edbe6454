"""Undo and redo, naming what each will change."""

from functools import partial

import flet as ft

from games.text import joined, plural, tr
from moderator.console.context import ScreenContext, component
from moderator.console.kit.buttons import Look, button, entry
from moderator.console.kit.layout import panel
from moderator.console.kit.widgets import note, text
from moderator.console.screens import undoing
from moderator.console.screens.games import card_check
from moderator.language import said
from moderator.sitting import corrections
from moderator.sitting.entries import Undone

PAGE = 30


@component
def History(ctx: ScreenContext) -> ft.Control:
    chosen, choose = ft.use_state(1)
    listed, set_listed = ft.use_state(PAGE)
    sitting = ctx.sitting
    if sitting is None:
        return panel(ctx, tr("Undo"), [text(tr("No game is on."))])
    latest_first = list(undoing.hosts_steps(sitting.play))
    chosen = min(chosen, len(latest_first))
    steps = chosen and latest_first[chosen - 1]
    reach = steps and undoing.reach(sitting.play, steps)
    outliving = undoing.outliving(sitting.play, steps) if steps else []

    async def undo() -> None:
        await undoing.undo(ctx.table, sitting, steps)
        ctx.close()

    async def redo() -> None:
        await undoing.redo(ctx.table, sitting)
        if len(sitting.undone) == undoing.to_redo(sitting)[0]:
            ctx.close()

    def row(place: int, back: int) -> ft.Control:
        summary = sitting.play.history[-back].step.summary.text
        going = back <= reach and back not in outliving
        icon = ft.Icons.UNDO if going else ft.Icons.HISTORY
        look: Look = "chosen" if going else "plain"
        words = said(summary)
        step = entry(ctx, words[0].upper() + words[1:], icon, partial(choose, place), look)
        step.key = f"{place} {summary}"
        return step

    body: list[ft.Control] = []
    if sitting.undone:
        label = tr("Redo {step}", step=undoing.to_redo(sitting)[1].step.summary.text)
        body.append(entry(ctx, label, ft.Icons.REDO, redo, moves=True))
    if not steps:
        return panel(ctx, tr("Undo"), [*body, text(tr("There is nothing to undo."))])
    body.append(note(tr("The latest step is first. Tap an earlier one to go further back.")))
    body += [row(place, back) for place, back in enumerate(latest_first[:listed], start=1)]
    if len(latest_first) > listed:
        body.append(button(ctx, tr("Earlier steps"), lambda: set_listed(listed + PAGE)))

    after = sitting.after(Undone(time=0, steps=reach))
    heard = corrections.correction(sitting.play, after.play, ctx.table.stage.queue.revealed_steps)
    hint = (
        tr("The room will hear: “{announcement}”", announcement=heard[0].text)
        if heard
        else tr("The room never knew of this, and will hear nothing.")
    )
    if reach > steps:
        hint = joined(hint, tr("The cards that were entered for it will be asked for again."))
    cards = card_check(ctx)
    check = [button(ctx, tr("Check a card"), partial(ctx.open, cards))] if cards else []
    label = tr("Undo this step") if chosen == 1 else plural("Undo {n} step", "Undo {n} steps", chosen)
    return panel(
        ctx, tr("Undo"), body, hint, [*check, button(ctx, label, undo, "primary", icon=ft.Icons.UNDO)]
    )
