"""Undo and redo, naming what each will change."""

from functools import partial

import flet as ft

from games.announcement import counted
from moderator.console.buttons import Look, button, entry
from moderator.console.desk import Desk, component
from moderator.console.layout import panel
from moderator.console.widgets import note, text
from moderator.table import corrections
from moderator.table.entries import Undone

PAGE = 30


@component
def History(desk: Desk) -> ft.Control:
    chosen, choose = ft.use_state(1)
    listed, set_listed = ft.use_state(PAGE)
    sitting = desk.sitting
    if sitting is None:
        return panel(desk, "Undo", [text("No game is on.")])
    latest_first = [played.step.summary.text for played in reversed(sitting.play.history)]
    steps = min(chosen, len(latest_first))

    async def undo() -> None:
        await desk.table.undo(sitting.stamp, steps)
        desk.close()

    async def redo() -> None:
        await desk.table.redo(sitting.stamp)
        if len(sitting.undone) == 1:
            desk.session.vacate("move")  # Coup's offers lie under it.
            desk.close()

    def row(back: int, summary: str) -> ft.Control:
        icon = ft.Icons.UNDO if back <= steps else ft.Icons.HISTORY
        look: Look = "chosen" if back <= steps else "plain"
        step = entry(desk, summary[0].upper() + summary[1:], icon, partial(choose, back), look)
        step.key = f"{back} {summary}"
        return step

    body: list[ft.Control] = []
    if sitting.undone:
        body.append(
            entry(desk, f"Redo {sitting.undone[0].step.summary.text}", ft.Icons.REDO, redo, spot="redo")
        )
    if not steps:
        return panel(desk, "Undo", [*body, text("There is nothing to undo.")])
    body.append(note("The latest step is first. Tap an earlier one to go further back."))
    body += [row(back, summary) for back, summary in enumerate(latest_first[:listed], start=1)]
    if len(latest_first) > listed:
        body.append(button(desk, "Earlier steps", lambda: set_listed(listed + PAGE)))

    heard = corrections.correction(sitting.play, sitting.after(Undone(time=0, steps=steps)).play)
    hint = (
        f"The room will hear: “{heard[0].text}”"
        if heard
        else "The room never knew of this, and will hear nothing."
    )
    label = "Undo this step" if steps == 1 else f"Undo {counted(steps, 'step')}"
    return panel(desk, "Undo", body, hint, [button(desk, label, undo, "primary", icon=ft.Icons.UNDO)])
