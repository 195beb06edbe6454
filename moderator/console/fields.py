"""Fields to type in."""

from collections.abc import Callable
from dataclasses import dataclass

import flet as ft

from moderator.console.desk import Desk
from moderator.console.session import Action


@dataclass
class Draft:
    """Text being typed. It is not state: redrawing on each key would race the typing on a slow link."""

    text: str = ""
    edition: int = 0

    def replace(self, text: str) -> None:
        self.text, self.edition = text, self.edition + 1


def use_draft(initial: str = "") -> Draft:
    return ft.use_memo(lambda: Draft(initial), [])


def field(
    desk: Desk,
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
        was_empty, draft.text = not draft.text, event.control.value
        if was_empty and whole(draft.text):
            await desk.session.attempt(submit)

    return ft.TextField(
        key=f"{label} {draft.edition}",
        value=draft.text,
        label=label,
        on_change=typed,
        on_submit=desk.on_tap(submit),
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
    )
