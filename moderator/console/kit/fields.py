"""Fields to type in."""

from collections.abc import Callable

import flet as ft

from moderator.console.context import ScreenContext
from moderator.console.draft import Draft
from moderator.console.kit.focus import FocusedField
from moderator.console.session import Action
from moderator.language import said
from moderator.look import palette


def use_draft(initial: str = "") -> Draft:
    return ft.use_memo(lambda: Draft(initial), [])


def field(
    ctx: ScreenContext,
    label: str,
    draft: Draft,
    submit: Action,
    *,
    lines: int = 1,
    width: float | None = None,
    expand: bool = False,
    focus: bool = False,
    numeric: bool = False,
    whole: Callable[[str], bool] = lambda pasted: False,
) -> ft.TextField:
    """Text that is pasted into the empty field, and is `whole`, is submitted with no further tap."""

    async def typed(event: ft.Event[ft.TextField]) -> None:
        was_empty, draft.text = not draft.text, str(event.data)
        draft.shown_in(event.control)  # Two tabs may share a draft.
        if was_empty and whole(draft.text):
            await ctx.session.attempt(submit)

    control = (FocusedField if focus else ft.TextField)(
        key=label,
        value=draft.on_screen,
        label=said(label),
        on_change=typed,
        on_submit=ctx.on_tap(submit),
        multiline=lines > 1,
        shift_enter=lines > 1,
        min_lines=1,
        max_lines=lines,
        width=width,
        expand=expand or None,  # Even False breaks a wrapping row.
        autofocus=focus,
        autocorrect=False,
        keyboard_type=ft.KeyboardType.NUMBER if numeric else ft.KeyboardType.TEXT,
        text_size=18,
        filled=True,
        fill_color=palette.PANEL,
        border=ft.OutlineInputBorder(border_radius=12),
    )
    return draft.shown_in(control)
