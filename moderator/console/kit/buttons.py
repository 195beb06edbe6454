"""Everything that is tapped."""

from typing import Literal, NamedTuple

import flet as ft

from moderator.console.context import ScreenContext, component
from moderator.console.kit.fitting import fitted, least_height
from moderator.console.kit.widgets import FINGER, GAP, TARGET, cell_width, picture, plain_text
from moderator.console.session import Action
from moderator.console.taps import Target
from moderator.language import current, said
from moderator.look import palette

Look = Literal["primary", "plain", "chosen", "quiet", "danger", "greyed", "fallen"]
# Ground, text and edge.
_LOOKS: dict[Look, tuple[str, str, str]] = {
    "primary": (palette.GOLD, palette.INK, palette.GOLD),
    "plain": (palette.RAISED, palette.IVORY, palette.EDGE),
    "chosen": (palette.IVORY, palette.INK, palette.GOLD),
    "quiet": (palette.GROUND, palette.IVORY, palette.GROUND),
    "danger": (palette.CRIMSON, palette.IVORY, palette.CRIMSON),
    "greyed": (palette.PANEL, palette.MUTED, palette.RAISED),
    "fallen": (palette.GROUND, palette.MUTED, palette.PANEL),
}
_LEADING = ("primary", "danger")
_TWO_LINES = 22
"""Letters. A longer label, such as one with a name in it, may make its button taller."""


def style(
    look: Look, padding: float, *, ripple: bool = True, focus_ring: bool = True, tint: str = ""
) -> ft.ButtonStyle:
    """A `tint` takes the place of the gold in a gold button, and edges any other."""
    ground, ink, edge = _LOOKS[look]
    ground = tint if tint and look == "primary" else ground
    side = ft.BorderSide(2, tint) if tint else ft.BorderSide(1, edge)
    focus = ft.BorderSide(4, palette.EDGE) if look == "chosen" else ft.BorderSide(3, palette.IVORY)
    return ft.ButtonStyle(
        bgcolor=ground,
        color=ink,
        icon_color=ink,
        icon_size=24,
        elevation=0,
        padding=ft.Padding.symmetric(horizontal=padding),
        shape=ft.RoundedRectangleBorder(radius=12),
        side={ft.ControlState.FOCUSED: focus if focus_ring else side, ft.ControlState.DEFAULT: side},
        visual_density=ft.VisualDensity.STANDARD,
        animation_duration=0,
        overlay_color=None if ripple else ft.Colors.TRANSPARENT,
    )


def pressable(
    ctx: ScreenContext,
    content: ft.Control,
    action: Action,
    look: Look = "plain",
    *,
    key: str,
    width: float | None,
    height: float | None,
    padding: float = 16,
    ripple: bool = True,
    focus_ring: bool = True,
    steady: bool = False,
    moves: bool = False,
    tint: str = "",
) -> ft.Button:
    """A button with any content.

    Flet sends a late tap to whatever control has the same `key`, so the key must say what the tap meant.
    A tap on one that `moves` counts only for the game as it was seen. For `steady`, see `Target`.
    """
    tapped = ctx.on_tap(action, target=Target(key, steady))

    async def held(event: ft.Event[ft.Button]) -> None:
        """Flutter sends no click for a finger that stays down for half a second."""
        if event.control.action:
            ctx.session.tap_too_long()
        else:
            await tapped()

    return ft.Button(
        content,
        on_click=tapped,
        on_long_press=held,
        style=style(look, padding, ripple=ripple, focus_ring=focus_ring, tint=tint),
        key=f"{key} {ctx.sitting.version}" if moves and ctx.sitting else key,
        width=width,
        height=height,
    )


def button(
    ctx: ScreenContext,
    label: str,
    action: Action,
    look: Look = "plain",
    *,
    icon: ft.IconData | None = None,
    width: float | None = None,
    steady: bool = False,
    moves: bool = False,
) -> ft.Button:
    """A button with a label. A gold or a red one is taken to be one that `moves`."""
    moves = moves or look in _LEADING
    size = (15 if ctx.phone else 17) + (2 if look == "primary" else 0)
    if ctx.phone and look != "chosen" and width is None:
        icon = None  # So that three buttons fit in a row.
    words = plain_text(
        label,
        size=size,
        weight=ft.FontWeight.W_600,
        text_align=ft.TextAlign.CENTER,
        expand=True,
        expand_loose=True,
    )
    content = ft.Row([ft.Icon(icon), words] if icon else [words], tight=True, spacing=GAP)
    height: float | None = TARGET
    if len(said(label)) > _TWO_LINES:
        content, height = ft.Row([ft.Container(height=TARGET), content], tight=True, spacing=0), None
        content.controls[1].expand = content.controls[1].expand_loose = True
    # A short word would make the next thing to do the smallest button in its row.
    padding = (10 if ctx.phone else 18) * (2 if look in _LEADING and len(said(label)) < 9 and not icon else 1)
    return pressable(
        ctx,
        content,
        action,
        look,
        key=label,
        width=width,
        height=height,
        padding=padding,
        steady=steady,
        moves=moves,
    )


def play_button(ctx: ScreenContext, label: str, action: Action) -> ft.Button:
    """The gold button that starts or resumes something."""
    return button(ctx, label, action, "primary", icon=ft.Icons.PLAY_ARROW)


def entry(
    ctx: ScreenContext,
    label: str,
    icon: ft.IconData,
    action: Action,
    look: Look = "plain",
    *,
    width: float | None = None,
    moves: bool = False,
) -> ft.Button:
    """A line of a list or a menu, as tall as its words need."""
    words = plain_text(label, size=15 if ctx.phone else 17, weight=ft.FontWeight.W_600)
    parts: list[ft.Control] = [
        ft.Container(ft.Icon(icon, color=palette.GOLD if look == "plain" else None), height=TARGET),
        ft.Container(words, padding=ft.Padding.symmetric(vertical=6), expand=True),
    ]
    content = ft.Row(parts, spacing=10 if ctx.phone else 14)
    return pressable(ctx, content, action, look, key=label, width=width, height=None, padding=12, moves=moves)


def choice(ctx: ScreenContext, label: str, action: Action, chosen: bool) -> ft.Button:
    """One of several, of which the chosen one is ticked."""
    return button(
        ctx, label, action, "chosen" if chosen else "plain", icon=ft.Icons.CHECK if chosen else None
    )


def icon_button(
    ctx: ScreenContext,
    icon: ft.IconData,
    label: str,
    action: Action,
    look: Look = "quiet",
    *,
    steady: bool = False,
) -> ft.Button:
    content = ft.Icon(icon, semantics_label=said(label), size=26)
    return pressable(
        ctx, content, action, look, key=label, width=FINGER, height=FINGER, padding=0, steady=steady
    )


def tool(ctx: ScreenContext, label: str, icon: ft.IconData, action: Action, *, steady: bool) -> ft.Button:
    """A button of the top bar. On a phone it is only its icon."""
    if ctx.phone:
        return icon_button(ctx, icon, label, action, steady=steady)
    return button(ctx, label, action, "quiet", icon=icon, steady=steady, moves=not steady)


def tile(
    ctx: ScreenContext,
    name: str,
    action: Action,
    look: Look = "plain",
    *,
    width: float | None = None,
    height: float = 64,
    icon: ft.IconData | None = None,
    below: str = "",
    key: str | None = None,
) -> ft.Control:
    """A player's name to tap. Long names shrink to fit whole. With no `width`, a `flow` fills the screen."""
    ctx.session.taps.drawn(Target(name, steady=True))  # Even when it need not be drawn again.
    face = Face(name, look, width or cell_width(ctx.width, 170), height, icon, below)
    return _Tile(ctx, face, action, key=key or name)  # type: ignore[call-arg]


def tile_height(name: str, width: float, *, below: bool = True) -> float:
    """The least height in which a tile shows that name whole."""
    return max(FINGER, least_height(name, width - 20) + 8 + (18 if below else 0))


class Face(NamedTuple):
    """All that a tile shows."""

    name: str
    look: Look
    width: float
    height: float
    icon: ft.IconData | None = None
    below: str = ""
    tint: str = ""
    mark: ft.IconData | str | None = None
    """A small sign or drawing before the words below."""


def drawn_tile(ctx: ScreenContext, face: Face, action: Action) -> ft.Control:
    name, look, width, height, icon, below, tint, mark = face
    # The whole name matters more than the icon, or than a row of even height.
    high = max(height, tile_height(name, width, below=bool(below)))
    sign = icon if tile_height(name, width - 28, below=bool(below)) <= high else None
    words = fitted(name, width - 20 - (28 if sign else 0), high - 8 - (18 if below else 0))
    small = [_small_print(below, mark, None if look == "primary" else tint or None)] if below else []
    column = ft.Column([words, *small], spacing=0, tight=True, expand=True)
    content = ft.Row([ft.Icon(sign, size=22), column] if sign else [column], spacing=6)
    return pressable(
        ctx, content, action, look, key=name, width=width, height=high, padding=10, steady=True, tint=tint
    )


def _small_print(words: str, mark: ft.IconData | str | None, colour: str | None) -> ft.Control:
    line = plain_text(words, size=13, color=colour, max_lines=1, overflow=ft.TextOverflow.ELLIPSIS)
    if mark is None:
        return line
    line.expand = True
    sign = picture(mark, 18) if isinstance(mark, str) else ft.Icon(mark, size=14, color=colour)
    return ft.Row([sign, line], spacing=3)


@component
def _Tile(ctx: ScreenContext, face: Face, action: Action) -> ft.Control:
    """A tile that is drawn again only when its face changes, as tiles are most of a redraw's cost."""
    latest = ft.use_memo(list[Action], [])
    latest[:] = [action]
    return ft.use_memo(lambda: drawn_tile(ctx, face, lambda: latest[0]()), [face, current().code])
