"""What a screen shows and nobody taps: text, pictures, boxes and rows of cells."""

import math
from collections.abc import Sequence

import flet as ft

from moderator import palette
from moderator.fonts import DISPLAY

GAP = 8
TARGET = 56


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
