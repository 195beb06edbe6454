"""The console's frame, and which screen fills it."""

from collections.abc import Awaitable, Callable

import flet as ft

from games.registry import game_called
from games.text import tr
from moderator.console.context import MARGIN, Panel, ScreenContext, component
from moderator.console.kit.buttons import icon_button, tool
from moderator.console.kit.widgets import heading, picture
from moderator.console.peek.locked import Lent
from moderator.console.screens.any_tv import any_tv, must_ask
from moderator.console.screens.beat_controls import still_being_told
from moderator.console.screens.exhibit import remote
from moderator.console.screens.games import console_for
from moderator.console.screens.lobby.deal import Deal
from moderator.console.screens.lobby.players import Players
from moderator.console.screens.panels.history import History
from moderator.console.screens.panels.menu import menu
from moderator.console.screens.panels.mirroring import tv_button
from moderator.console.screens.phones import waiting_bell
from moderator.console.services import Services
from moderator.console.session import Session
from moderator.console.session_patches import report_lost_taps
from moderator.console.status_strip import status_strip
from moderator.look import drawing, palette
from moderator.look.fonts import CATALOGUES

_LETTERS = ft.TextStyle(font_family_fallback=[CATALOGUES])
_BODY = ft.TextStyle(font_family_fallback=[CATALOGUES], color=palette.IVORY)
"""A style of the theme's that names no colour is drawn in black."""
THEME = ft.Theme(
    text_theme=ft.TextTheme(
        **dict.fromkeys(("body_large", "body_medium", "body_small"), _BODY), label_large=_LETTERS
    ),
    color_scheme=ft.ColorScheme(
        primary=palette.GOLD,
        on_primary=palette.INK,
        surface=palette.GROUND,
        on_surface=palette.IVORY,
        on_surface_variant=palette.MUTED,
        outline=palette.EDGE,
        error=palette.ALARM,
    ),
)


def console(services: Services) -> Callable[[ft.Page], Awaitable[None]]:
    """The entry point that Flet calls for each tab."""

    async def main(page: ft.Page) -> None:
        page.fonts = dict(services.edition.fonts)
        page.theme_mode, page.dark_theme, page.bgcolor = ft.ThemeMode.DARK, THEME, palette.GROUND
        page.padding = ft.Padding.symmetric(horizontal=MARGIN, vertical=6)
        page.horizontal_alignment = ft.CrossAxisAlignment.CENTER
        session = Session(page, services)
        report_lost_taps(page, session.tap_lost)
        services.tablet.consoles.add(session.address)

        def returned(event: ft.AppLifecycleStateChangeEvent) -> None:
            if event.state is ft.AppLifecycleState.RESUME:
                session.keep_awake()
                session.redraw()  # It may be another evening.

        page.on_keyboard_event = lambda event: session.key_pressed(event.key)
        page.on_resize = session.redraw
        page.on_connect, page.on_disconnect, page.on_close = (
            session.connect,
            session.disconnect,
            session.close,
        )
        page.on_app_lifecycle_state_change = returned
        page.render(Frame, session)
        session.connect()

    return main


@component
def Frame(session: Session) -> ft.Control:
    _, set_drawings = ft.use_state(0)
    session.draw = lambda: set_drawings(lambda drawings: drawings + 1)
    session.taps.begin_drawing()
    ctx = ScreenContext.of(session)
    if session.services.loan.guest:
        return ft.Container(Lent(ctx), key="lent", width=ctx.width, expand=True)
    if ctx.sitting and must_ask(ctx):
        return ft.Container(any_tv(ctx), key="any-tv", width=ctx.width, expand=True)
    if session.mirror.would_spoil_result:
        return ft.Container(still_being_told(ctx), key="being-told", width=ctx.width, expand=True)
    name, body = _body(ctx)
    # The key gives each screen its own state, where Flet would hand one's on to the next.
    filling = ft.Container(body, key=name, expand=True)
    return ft.Column([_top_bar(ctx), status_strip(ctx), filling], width=ctx.width, expand=True, spacing=0)


@component
def _Guarded(panel: Panel, ctx: ScreenContext) -> ft.Control:
    """Draws a panel apart from the frame, so that if it fails the top bar is still there."""
    return panel(ctx)


def _body(ctx: ScreenContext) -> tuple[str, ft.Control]:
    if panel := ctx.session.panel:
        return f"panel-{id(panel)}", _Guarded(panel, ctx)
    exhibit_player = ctx.table.stage.exhibit_player
    if exhibit_player.exhibit and exhibit_player.number != ctx.session.left_up:
        return f"exhibit-{exhibit_player.number}", remote(ctx, exhibit_player.exhibit)
    if ctx.sitting:
        # By the version, so that a rename drops whatever the screen holds by name.
        return ctx.sitting.version.game_id, console_for(ctx.sitting.play.game).screen(ctx)
    return ("deal", Deal(ctx)) if ctx.session.dealing else ("players", Players(ctx))


def _top_bar(ctx: ScreenContext) -> ft.Control:
    sitting, muted = ctx.sitting, ctx.settings.muted
    clock = console_for(sitting.play.game).clock if sitting and not sitting.play.result.over else None
    title = sitting.play.game.title if sitting else game_called(ctx.settings.game).title
    banner = clock(ctx) if clock else _title(ctx, title)
    opener = icon_button(ctx, ft.Icons.MENU, tr("Menu"), lambda: ctx.open(menu), steady=True)
    opener.autofocus = ctx.session.tabbed  # After a loan, no control is left for the focus to fall back on.
    controls: list[ft.Control] = [
        opener,
        ft.Container(banner, expand=True, key="banner"),
        *waiting_bell(ctx),
    ]
    if not ctx.phone:
        icon, label = (ft.Icons.VOLUME_OFF, tr("Unmute")) if muted else (ft.Icons.VOLUME_UP, tr("Mute"))
        controls.append(icon_button(ctx, icon, label, lambda: ctx.set(muted=not muted)))
    if sitting:
        controls += [
            tool(ctx, tr("Repeat"), ft.Icons.CAMPAIGN, ctx.table.stage.repeat, steady=False),
            # Steady, as it must stop a computer whose moves keep changing the screen.
            tool(ctx, tr("Undo"), ft.Icons.UNDO, lambda: ctx.open(History, holding=True), steady=True),
        ]
    else:
        controls += tv_button(ctx)
    return ft.Row(controls, spacing=4, height=56)


def _title(ctx: ScreenContext, title: str) -> ft.Control:
    words = heading(title, 17 if ctx.phone else 24)
    words.expand, words.max_lines, words.overflow = True, 1, ft.TextOverflow.ELLIPSIS
    return ft.Row([picture(drawing.crown(), 26), words])
