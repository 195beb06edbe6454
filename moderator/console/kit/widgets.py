"""What a screen shows and nobody taps: text, pictures, boxes and rows of cells."""

from collections.abc import Sequence
from typing import Any

import flet as ft

from moderator.language import said
from moderator.look import palette
from moderator.look.direction import kept_in_order
from moderator.look.fonts import DISPLAY

GAP = 8
TARGET = 56
FINGER = 48
"""The least that a target may be, where there is no room for more."""


def plain_text(words: str, **style: Any) -> ft.Text:
    """Every word on the console passes through here, and comes out in the party's language."""
    return ft.Text(kept_in_order(said(words)), opacity=opacity_for(words), **style)


def opacity_for(words: str) -> float:
    """Takes a control with no words out of the accessibility tree, and keeps its room on the screen.

    Flutter would leave it there, and never again describe one that it had once found empty.
    """
    return 1.0 if words else 0.0


def text(
    words: str, size: float = 17, colour: str = palette.IVORY, *, centred: bool = False, expand: bool = False
) -> ft.Text:
    return plain_text(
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
    # The display face is bold already. This is for the scripts that it lacks.
    bold = ft.FontWeight.BOLD
    return plain_text(
        words, size=size, color=palette.GOLD, font_family=DISPLAY, weight=bold, text_align=align
    )


def picture(svg: str, size: float, label: str | None = None) -> ft.Image:
    return ft.Image(
        src=svg.encode(),
        height=size,
        fit=ft.BoxFit.CONTAIN,
        semantics_label=label and said(label),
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


def grid(cells: Sequence[ft.Control], width: float, least: float) -> ft.Column:
    """Rows that fill `width`, each as tall as its tallest cell."""
    across = _across(width, least)
    rows: list[ft.Control] = [
        ft.Row(
            [ft.Container(cell, width=cell_width(width, least)) for cell in cells[first : first + across]],
            spacing=GAP,
            intrinsic_height=True,
            vertical_alignment=ft.CrossAxisAlignment.STRETCH,
        )
        for first in range(0, len(cells), across)
    ]
    return ft.Column(rows, spacing=GAP)


def _across(width: float, cell: float) -> int:
    return max(1, int((width + GAP) // (cell + GAP)))


def centred_column(*lines: ft.Control, spacing: float = 10) -> ft.Column:
    """One under another, and no taller than they are."""
    return ft.Column(
        list(lines), spacing=spacing, tight=True, horizontal_alignment=ft.CrossAxisAlignment.CENTER
    )


def cell_width(width: float, least: float) -> float:
    """How wide to make the cells of a `flow`, so that its rows fill `width`."""
    return (width + GAP) // _across(width, least) - GAP
