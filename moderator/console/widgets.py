"""The console's look: text, buttons, tiles and fields."""

import math
import textwrap
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

import flet as ft

from moderator import palette
from moderator.console.desk import Desk
from moderator.console.session import Action
from moderator.fonts import DISPLAY

GAP = 8
TARGET = 56
_LEADING = 1.15

Look = Literal["primary", "plain", "chosen", "quiet", "danger", "greyed"]
# Ground, text and edge.
_LOOKS: dict[Look, tuple[str, str, str]] = {
    "primary": (palette.GOLD, palette.INK, palette.GOLD),
    "plain": (palette.RAISED, palette.IVORY, palette.EDGE),
    "chosen": (palette.IVORY, palette.INK, palette.GOLD),
    "quiet": (palette.GROUND, palette.IVORY, palette.GROUND),
    "danger": (palette.CRIMSON, palette.IVORY, palette.CRIMSON),
    "greyed": (palette.PANEL, palette.MUTED, palette.RAISED),
}


def text(
    words: str, size: float = 17, colour: str = palette.IVORY, *, centred: bool = False, expand: bool = False
) -> ft.Text:
    return ft.Text(
        words,
        size=size,
        color=colour,
        expand=expand or None,
        text_align=ft.TextAlign.CENTER if centred else ft.TextAlign.START,
    )


def note(words: str) -> ft.Text:
    return text(words, 15, palette.MUTED)


def heading(words: str, size: float = 24, *, centred: bool = False) -> ft.Text:
    align = ft.TextAlign.CENTER if centred else ft.TextAlign.START
    return ft.Text(words, size=size, color=palette.GOLD, font_family=DISPLAY, text_align=align)


def picture(svg: str, size: float, label: str | None = None) -> ft.Image:
    return ft.Image(
        src=svg.encode(),
        height=size,
        fit=ft.BoxFit.CONTAIN,
        semantics_label=label,
        exclude_from_semantics=label is None,
    )


def box(*controls: ft.Control, width: float | None = None, edge: str = palette.RAISED) -> ft.Container:
    column = ft.Column(
        list(controls), spacing=GAP, tight=True, horizontal_alignment=ft.CrossAxisAlignment.STRETCH
    )
    return ft.Container(
        column,
        width=width,
        padding=14,
        bgcolor=palette.PANEL,
        border_radius=14,
        border=ft.Border.all(1, edge),
    )


def flow(controls: Sequence[ft.Control]) -> ft.Row:
    """A row that wraps."""
    return ft.Row(
        list(controls),
        wrap=True,
        spacing=GAP,
        run_spacing=GAP,
        vertical_alignment=ft.CrossAxisAlignment.START,
    )


def cell_width(width: float, least: float) -> float:
    """How wide to make the cells of a `flow`, so that its rows fill `width`."""
    columns = max(1, (width + GAP) // (least + GAP))
    return (width + GAP) // columns - GAP


def cell_height(cells: int, width: float, room: float, height: float) -> float:
    """How tall cells of that `width` can be, within reason, for them all to fit in `room` by `height`."""
    rows = math.ceil(cells / max(1, (room + GAP) // (width + GAP)))
    return max(TARGET, min(104, height // max(1, rows) - GAP))


def pressable(
    desk: Desk,
    content: ft.Control,
    action: Action,
    look: Look = "plain",
    *,
    key: str,
    width: float | None = None,
    height: float = TARGET,
    padding: float = 16,
    spot: str | None = None,
    ripple: bool = True,
    ring: bool = True,
) -> ft.Button:
    """Flet sends a late tap to whatever control has the same key, so the key must say what the tap meant."""
    ground, ink, edge = _LOOKS[look]
    focus = ft.BorderSide(4, palette.EDGE) if look == "chosen" else ft.BorderSide(3, palette.IVORY)
    style = ft.ButtonStyle(
        bgcolor=ground,
        color=ink,
        icon_color=ink,
        icon_size=24,
        elevation=0,
        padding=ft.Padding.symmetric(horizontal=padding),
        shape=ft.RoundedRectangleBorder(radius=12),
        side={
            ft.ControlState.FOCUSED: focus if ring else ft.BorderSide(1, edge),
            ft.ControlState.DEFAULT: ft.BorderSide(1, edge),
        },
        visual_density=ft.VisualDensity.STANDARD,
        animation_duration=0,
        overlay_color=None if ripple else ft.Colors.TRANSPARENT,
    )
    return ft.Button(
        content, on_click=desk.on_tap(action, spot), style=style, key=key, width=width, height=height
    )


def button(
    desk: Desk,
    label: str,
    action: Action,
    look: Look = "plain",
    *,
    icon: ft.IconData | None = None,
    width: float | None = None,
    spot: str | None = None,
) -> ft.Button:
    """With a `spot`, a double tap counts once, and a tap only counts for the game as it was seen."""
    spot = spot or ("primary" if look in ("primary", "danger") else None)
    size = (15 if desk.phone else 17) + (2 if look == "primary" else 0)
    if desk.phone and look != "chosen" and width is None:
        icon = None  # So that three buttons fit in a row.
    words = ft.Text(
        label,
        size=size,
        weight=ft.FontWeight.W_600,
        max_lines=2,
        overflow=ft.TextOverflow.ELLIPSIS,
        text_align=ft.TextAlign.CENTER,
        expand=True,
        expand_loose=True,
    )
    content = ft.Row([ft.Icon(icon), words] if icon else [words], tight=True, spacing=GAP)
    key = f"{label} {desk.sitting.stamp}" if spot and desk.sitting else label
    return pressable(
        desk, content, action, look, key=key, width=width, spot=spot, padding=10 if desk.phone else 18
    )


def choice(desk: Desk, label: str, action: Action, chosen: bool) -> ft.Button:
    """One of several, of which the chosen one is ticked."""
    return button(
        desk, label, action, "chosen" if chosen else "plain", icon=ft.Icons.CHECK if chosen else None
    )


def icon_button(
    desk: Desk,
    icon: ft.IconData,
    label: str,
    action: Action,
    look: Look = "quiet",
    *,
    spot: str | None = None,
) -> ft.Button:
    content = ft.Icon(icon, semantics_label=label, size=26)
    return pressable(desk, content, action, look, key=label, width=48, height=48, padding=0, spot=spot)


def tile(
    desk: Desk,
    name: str,
    action: Action,
    look: Look = "plain",
    *,
    width: float,
    height: float = 64,
    icon: ft.IconData | None = None,
    below: str = "",
) -> ft.Button:
    """A player's name to tap. Long names shrink to fit whole."""
    room = width - 20 - (28 if icon else 0)
    words = fitted(name, room, height - 8 - (18 if below else 0))
    small = [ft.Text(below, size=13, max_lines=1, overflow=ft.TextOverflow.ELLIPSIS)] if below else []
    column = ft.Column([words, *small], spacing=0, tight=True, expand=True)
    content = ft.Row([ft.Icon(icon, size=22), column] if icon else [column], spacing=6)
    return pressable(desk, content, action, look, key=name, width=width, height=height, padding=10)


def fitted(name: str, width: float, height: float, largest: int = 24, colour: str | None = None) -> ft.Text:
    """A name as large as fits whole. It is an estimate, as Flet cannot measure text."""

    def length(words: str) -> float:
        return sum(map(_breadth, words))

    def lines(size: int) -> int:
        return max(1, int(height / (size * _LEADING)))

    def fits(size: int) -> bool:
        room = width / size
        letters = max(1, int(room * len(name) / length(name)))
        # Flutter gives a long word a line of its own before it breaks it.
        rows = sum(
            math.ceil(length(row) / room) for row in textwrap.wrap(name, letters, break_long_words=False)
        )
        # Small type is worse than a broken word.
        unbroken = size <= 13 or max(map(length, name.split())) <= room
        return unbroken and rows <= (1 if size > 18 else lines(size))

    size = next((size for size in (24, 21, 18, 15, 13, 12) if size <= largest and fits(size)), 11)
    return ft.Text(
        name,
        size=size,
        color=colour,
        weight=ft.FontWeight.W_600,
        max_lines=lines(size),
        overflow=ft.TextOverflow.ELLIPSIS,
        style=ft.TextStyle(height=_LEADING),
    )


def _breadth(letter: str) -> float:
    if letter in "MWmw" or unicodedata.east_asian_width(letter) == "W":
        return 1
    return 0.58 if letter.isascii() and not letter.isupper() else 0.72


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
