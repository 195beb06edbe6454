"""The buttons that put an exhibit on the big screen. Given a width, each is an entry of the menu."""

from collections.abc import Callable
from functools import partial

import flet as ft

from games.text import tr
from moderator.archive import evening
from moderator.archive.timeline import timeline as timeline_of
from moderator.console.context import ScreenContext
from moderator.console.kit.buttons import button, entry
from moderator.console.session import Action
from moderator.edition import blocking
from moderator.saved import saving
from moderator.views.exhibits import Exhibit


def briefing(ctx: ScreenContext, width: float | None = None) -> ft.Control:
    def start() -> None:
        ctx.table.stage.brief()
        ctx.close()

    return _button(ctx, tr("Briefing"), ft.Icons.SLIDESHOW, start, width)


def short_briefing(ctx: ScreenContext) -> ft.Control:
    start = partial(ctx.table.stage.brief, ctx.seen.play.game.in_short)
    return button(ctx, tr("Short briefing"), start, icon=ft.Icons.SLIDESHOW)


def timeline(ctx: ScreenContext, game_id: str, width: float | None = None) -> ft.Control:
    def make() -> Exhibit:
        if ctx.sitting and ctx.sitting.id == game_id:
            return timeline_of(ctx.seen.play)
        return timeline_of(saving.load_game(ctx.table.folder, game_id, ctx.table.settings.people).play)

    return _button(ctx, tr("Timeline"), ft.Icons.TIMELINE, partial(_put_up, ctx, make), width)


def standings(ctx: ScreenContext, width: float | None = None) -> ft.Control:
    def make() -> Exhibit:
        return evening.standings(ctx.table.folder, ctx.table.now(), ctx.table.settings.people)

    return _button(ctx, tr("Standings"), ft.Icons.EMOJI_EVENTS, partial(_put_up, ctx, make), width)


def hall_of_fame(ctx: ScreenContext, width: float | None = None) -> ft.Control:
    async def show() -> None:
        hall = await blocking.in_steps(evening.hall_of_fame(ctx.table.folder, ctx.table.settings.people))
        await _put_up(ctx, lambda: hall)

    return _button(ctx, tr("Hall of fame"), ft.Icons.ACCOUNT_BALANCE, show, width)


async def _put_up(ctx: ScreenContext, make: Callable[[], Exhibit]) -> None:
    await ctx.table.put_up(make)
    ctx.close()


def _button(
    ctx: ScreenContext, label: str, icon: ft.IconData, action: Action, width: float | None
) -> ft.Control:
    if width:
        return entry(ctx, label, icon, action, width=width)
    return button(ctx, label, action, icon=icon)
