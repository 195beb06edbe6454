"""The shape of every screen: what to look at, and under it, what to do next."""

from collections.abc import Sequence

import flet as ft

from moderator import palette
from moderator.console.buttons import button
from moderator.console.desk import Desk, Panel
from moderator.console.session import Action
from moderator.console.widgets import GAP, heading, text


def screen(
    desk: Desk,
    body: Sequence[ft.Control],
    hint: str = "",
    actions: Sequence[ft.Control] = (),
    *,
    advice: bool = False,
    aside: ft.Control | None = None,
) -> ft.Control:
    """The last of `actions` falls under the right thumb. With `advice`, the hint is something to do now."""
    podium = desk.table.podium
    if desk.session.panel is None and podium.exhibit:
        if podium.number == desk.session.left_up:
            actions = [button(desk, f"Close the {podium.exhibit.name}", podium.take_down), *actions]
    elif desk.session.panel is None and desk.table.halted:
        hint, advice = "The next move is the app's own. It waits, in case you have more to undo.", True
        actions = [*actions, _go_on(desk)]
    scrolling = ft.Column(
        # A field's label sticks out above it, and would be cut off at the top.
        [ft.Container(), *body],
        expand=True,
        scroll=ft.ScrollMode.AUTO,
        spacing=12,
        horizontal_alignment=ft.CrossAxisAlignment.STRETCH,
        key="body",
    )
    beside = [ft.Container(aside, key="aside", alignment=ft.Alignment.TOP_CENTER)] if aside else []
    middle = (
        ft.Row(
            [scrolling, *beside], expand=True, spacing=16, vertical_alignment=ft.CrossAxisAlignment.STRETCH
        )
        if desk.landscape
        else ft.Column([*beside, scrolling], expand=True, horizontal_alignment=ft.CrossAxisAlignment.STRETCH)
    )
    buttons = ft.Row(
        list(actions), wrap=True, spacing=GAP, run_spacing=GAP, alignment=ft.MainAxisAlignment.END
    )
    return ft.Column(
        [middle, _hint(desk, hint, advice), buttons],
        expand=True,
        spacing=GAP,
        horizontal_alignment=ft.CrossAxisAlignment.STRETCH,
    )


def _go_on(desk: Desk) -> ft.Control:
    return button(
        desk, "Let it go on", lambda: desk.table.go_on(desk.seen.stamp), "primary", icon=ft.Icons.PLAY_ARROW
    )


def _hint(desk: Desk, hint: str, advice: bool) -> ft.Control:
    refusal = desk.session.message or desk.table.hitch
    icon, colour = (
        (ft.Icons.BLOCK, palette.ALARM)
        if refusal
        else (ft.Icons.PAN_TOOL_ALT, palette.GOLD)
        if advice
        else (ft.Icons.INFO_OUTLINE, palette.MUTED)
    )
    loud = bool(refusal) or advice
    words = text(
        refusal or hint,
        (16 if desk.phone else 21) if loud else (15 if desk.phone else 17),
        colour,
        expand=True,
    )
    row = ft.Row([ft.Icon(icon, color=colour), words, ft.Container(height=36)] if refusal or hint else [])
    return ft.Semantics(
        live_region=True,
        container=True,
        content=ft.Container(
            row,
            padding=ft.Padding.symmetric(horizontal=12, vertical=6),
            bgcolor=palette.PANEL if refusal or hint else None,
            border=ft.Border.all(1, colour) if loud else None,
            border_radius=12,
        ),
    )


def panel(
    desk: Desk,
    title: str,
    body: Sequence[ft.Control],
    hint: str = "",
    actions: Sequence[ft.Control] = (),
    *,
    back: Panel | None = None,
) -> ft.Control:
    leave = button(desk, "Back", (lambda: desk.open(back)) if back else desk.close, icon=ft.Icons.ARROW_BACK)
    return screen(desk, [heading(title), *body], hint, [leave, *actions])


def confirm(
    desk: Desk, question: str, consequence: str, label: str, action: Action, *, back: Panel | None = None
) -> None:
    """Asks before `action`, which keeps the game as it was seen when the question was put."""

    def ask(now: Desk) -> ft.Control:
        def agreed() -> object:
            now.close()
            return action()

        return panel(
            now, question, [text(consequence, 19)], actions=[button(now, label, agreed, "danger")], back=back
        )

    desk.open(ask, holding=True)
