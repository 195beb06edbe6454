"""The shape of every screen: what to look at, and under it, what to do next."""

from collections.abc import Sequence

import flet as ft

from games.text import tr
from moderator.console.context import Panel, ScreenContext
from moderator.console.kit.buttons import button, play_button
from moderator.console.kit.waiting import Hint, with_reason_for_waiting
from moderator.console.kit.widgets import GAP, centred_column, heading, opacity_for, text
from moderator.console.session import Action
from moderator.look import palette, text_width

ASIDE_GAP = 16
_ANCHORED = "anchored"


def anchored(ctx: ScreenContext, aside: ft.Control, width: float, height: float) -> ft.Control:
    """An `aside` that is not made anew when the tablet turns. It lies over a gap of this size."""
    left = None if ctx.landscape else 0
    centred = ft.Container(aside, alignment=ft.Alignment.TOP_CENTER)
    gap = ft.Container(width=width, height=height)
    return ft.Container(centred, key=_ANCHORED, top=GAP, left=left, right=0, data=gap)


def screen(
    ctx: ScreenContext,
    body: Sequence[ft.Control],
    hint: str = "",
    actions: Sequence[ft.Control] = (),
    *,
    advice: bool = False,
    aside: ft.Control | None = None,
) -> ft.Control:
    """A body that scrolls, a hint and a row of buttons, the last of which falls under the right thumb.

    With `advice`, the hint is something to do now. An `aside` stands beside the body, or above it.
    """
    exhibit_player, holds = ctx.table.stage.exhibit_player, ctx.table.holds
    if ctx.session.panel is None and (exhibit := exhibit_player.exhibit):
        if exhibit_player.number == ctx.session.left_up:
            close = button(ctx, tr("Close the {name}", name=exhibit.called), exhibit_player.take_down)
            actions = [close, *actions]
    elif ctx.session.panel is None and holds.halted:
        actions = [*actions, play_button(ctx, tr("Let the app move"), lambda: holds.go_on(ctx.seen.version))]
    hint, advice = with_reason_for_waiting(ctx, Hint(hint, advice))
    scrolling = ft.Column(
        # A field's label sticks out above it, and would be cut off at the top.
        [ft.Container(), *body],
        expand=True,
        scroll=ft.ScrollMode.AUTO,
        spacing=12,
        horizontal_alignment=ft.CrossAxisAlignment.STRETCH,
        key="body",
    )
    over = [aside] if aside and aside.key == _ANCHORED else []
    if over:
        aside = over[0].data
    held = ft.Container(
        aside, key="aside", alignment=ft.Alignment.TOP_CENTER, padding=ft.Padding.only(top=GAP)
    )
    asides = [held] if aside else []
    above, beside = ([], asides) if ctx.landscape else (asides, [])
    # One shape either way, so that turning the tablet loses neither the place nor what is being typed.
    column = ft.Column([*above, scrolling], expand=True, horizontal_alignment=ft.CrossAxisAlignment.STRETCH)
    row = ft.Row([column, *beside], spacing=ASIDE_GAP, vertical_alignment=ft.CrossAxisAlignment.STRETCH)
    middle = ft.Stack([row, *over], expand=True, fit=ft.StackFit.EXPAND)
    return ft.Column(
        [middle, _hint(ctx, hint, advice), action_row(actions)],
        expand=True,
        spacing=GAP,
        horizontal_alignment=ft.CrossAxisAlignment.STRETCH,
    )


def action_row(actions: Sequence[ft.Control]) -> ft.Control:
    return ft.Row(list(actions), wrap=True, spacing=GAP, run_spacing=GAP, alignment=ft.MainAxisAlignment.END)


def last_across(ctx: ScreenContext, actions: Sequence[ft.Control]) -> list[ft.Control]:
    """Gives the last button a row to itself, where a phone cannot hold them all in one."""
    *others, last = actions
    return [*others, ft.Container(last, width=ctx.width) if ctx.phone and len(others) > 2 else last]


def _hint(ctx: ScreenContext, hint: str, advice: bool) -> ft.Control:
    refusal = ctx.session.message or ctx.table.holds.hitch
    icon, colour = (ft.Icons.PAN_TOOL_ALT, palette.GOLD) if advice else (ft.Icons.INFO_OUTLINE, palette.MUTED)
    if refusal:
        icon, colour = ft.Icons.BLOCK, palette.ALARM
    loud = bool(refusal) or advice
    size = (16 if ctx.phone else 21) if loud else (15 if ctx.phone else 17)
    words = text(refusal or hint, size, colour, expand=True)
    words.style = ft.TextStyle(height=1.3, letter_spacing=0)
    parts: list[ft.Control] = [ft.Container(ft.Icon(icon, color=colour), height=36), words]
    row = ft.Row(parts if refusal or hint else [])
    return ft.Semantics(
        live_region=True,
        container=True,
        opacity=opacity_for(refusal or hint),
        content=ft.Container(
            row,
            padding=ft.Padding.symmetric(horizontal=12, vertical=6),
            bgcolor=palette.PANEL if refusal or hint else None,
            border=ft.Border.all(1, colour) if loud else None,
            border_radius=12,
        ),
    )


def panel(
    ctx: ScreenContext,
    title: str,
    body: Sequence[ft.Control],
    hint: str = "",
    actions: Sequence[ft.Control] = (),
    *,
    back: Panel | None = None,
) -> ft.Control:
    return screen(
        ctx, [heading(title, _title_size(ctx, title)), *body], hint, [back_button(ctx, back), *actions]
    )


def _title_size(ctx: ScreenContext, title: str) -> int:
    return 18 if ctx.phone and text_width.width(title) > 22 else 24


def back_button(ctx: ScreenContext, to: Panel | None = None) -> ft.Control:
    return button(ctx, tr("Back"), lambda: ctx.return_to(to), icon=ft.Icons.ARROW_BACK)


def centred_message(ctx: ScreenContext, emblem: ft.Control, title: str, words: str) -> ft.Control:
    """The body of a screen that has one thing to say."""
    size = _title_size(ctx, title) + (4 if ctx.phone else 8)
    column = centred_column(
        emblem, heading(title, size, centred=True), text(words, 17 if ctx.phone else 20, centred=True)
    )
    column.width = min(ctx.width, 720)
    return ft.Container(column, alignment=ft.Alignment.CENTER, padding=ft.Padding.only(top=ctx.height / 14))


def warning(
    ctx: ScreenContext, title: str, words: str, actions: Sequence[ft.Control], *, back: Panel | None = None
) -> ft.Control:
    emblem = ft.Icon(ft.Icons.WARNING_AMBER_ROUNDED, size=88, color=palette.GOLD)
    return screen(
        ctx, [centred_message(ctx, emblem, title, words)], actions=[back_button(ctx, back), *actions]
    )


def confirm(
    ctx: ScreenContext,
    question: str,
    consequence: str,
    label: str,
    action: Action,
    *,
    back: Panel | None = None,
) -> None:
    """Asks before `action`, which keeps the game as it was seen when the question was put."""

    def ask(now: ScreenContext) -> ft.Control:
        def agreed() -> object:
            now.close()
            return action()

        return warning(now, question, consequence, [button(now, label, agreed, "danger")], back=back)

    ctx.open(ask, holding=True)
