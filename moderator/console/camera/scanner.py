"""The camera, as a game's screen uses it."""

from collections.abc import Awaitable, Callable

import flet as ft

from games.cards import Card
from games.text import tr
from moderator.console.camera.live import Lens, Status, asking
from moderator.console.camera.loop import OnCards
from moderator.console.camera.viewfinder import WIDTH, Viewfinder, strip_height
from moderator.console.context import ScreenContext
from moderator.console.kit.buttons import button
from moderator.console.kit.layout import ASIDE_GAP, anchored
from moderator.console.taps import Target


def viewfinder(
    ctx: ScreenContext,
    on_cards: OnCards,
    epoch: object,
    on_status: Callable[[Status], None] = lambda status: None,
) -> ft.Control:
    """For a screen's `aside`: beside its body, or in a strip above it."""

    async def turn(lens: Lens) -> None:
        await ctx.session.tap(lambda: ctx.set(lens=lens), target=Target("other-camera"))

    shown = Viewfinder(
        on_cards,
        ctx.settings.lens,
        turn,
        epoch,
        on_status=on_status,
        strip=None if ctx.landscape else ctx.width,
        absences=ctx.session.absences,
        last_tap=ctx.session.taps.tapped_at,
        reader=ctx.edition.card_reader,
        covered=ctx.session.mirror.on,
        too_long=ctx.session.tap_too_long,
    )
    return anchored(ctx, shown, WIDTH, strip_height(ctx.width))


def picture_is_safe(ctx: ScreenContext) -> bool:
    """Whether the camera's picture may be shown plainly. In a game, it could show a TV somebody's card."""
    return not (ctx.session.mirror.on and ctx.sitting)


def width_beside_viewfinder(ctx: ScreenContext) -> float:
    return ctx.width - WIDTH - ASIDE_GAP if ctx.landscape else ctx.width


def scanner(
    ctx: ScreenContext, on_cards: Callable[[tuple[Card, ...]], Awaitable[object]]
) -> ft.Control | None:
    """The viewfinder, if the camera is turned on. That is remembered, so a reload brings it back."""

    async def seen(cards: tuple[Card, ...]) -> None:
        if new := ctx.session.mirror.unread(cards):
            await ctx.session.attempt(lambda: on_cards(new))

    return viewfinder(ctx, seen, ctx.seen.undos) if ctx.settings.camera else None


def width_beside_scanner(ctx: ScreenContext) -> float:
    return width_beside_viewfinder(ctx) if ctx.settings.camera else ctx.width


def camera_switch(ctx: ScreenContext) -> ft.Control:
    on = ctx.settings.camera
    label, icon = (
        (tr("Camera off"), ft.Icons.NO_PHOTOGRAPHY) if on else (tr("Use the camera"), ft.Icons.PHOTO_CAMERA)
    )
    switch = button(ctx, label, lambda: ctx.set(camera=not on), icon=icon)
    switch.action = None if on else asking()
    return switch
