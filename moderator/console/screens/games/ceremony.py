"""How every game shows a name in the display face, and a result under its emblem."""

import flet as ft

from moderator.console.kit.widgets import centred_column, heading, picture
from moderator.look import drawing, palette
from moderator.look.text_width import display_ems

_SMALLEST = 15


def emblem(name: str, colour: str = palette.GOLD) -> str:
    """One of assets/drawings/emblems, which are drawn in black."""
    black = str(drawing.draw(f"emblems/{name}"))
    return black.replace("#000", colour).replace("<svg ", f'<svg fill="{colour}" ', 1)


def banner(words: str, width: float, largest: float, *, lines: float = 1, centred: bool = True) -> ft.Text:
    """A heading as large as fits in about that many lines, and breaks no word."""
    size = width / display_ems(words)
    # A little smaller is better than a word left over on a second line.
    if size < 0.75 * largest:
        size = min(size * lines, width / max(map(display_ems, words.split())), 0.85 * largest)
    return heading(words, int(max(_SMALLEST, min(largest, size))), centred=centred)


def centred_result(svg: str, title: str, *below: ft.Control, width: float, height: float) -> ft.Control:
    """Stands in the middle of `height`, and grows if it must."""
    grand = height >= 280
    column = centred_column(
        picture(svg, min(150, height * 0.3)),
        banner(title, width, min(48, width / 10) if grand else 26, lines=2 if grand else 1),
        *below,
        spacing=10 if grand else 4,
    )
    column.expand = True
    return ft.Row([ft.Container(height=height), column], spacing=0)
