"""The whole page while a guest has the tablet."""

import asyncio
import math
import time
from functools import partial

import flet as ft

from games.announcement import announce, line
from games.refusal import require
from games.text import plural, tr
from moderator.console.context import ScreenContext, component, use_task
from moderator.console.kit.buttons import button
from moderator.console.kit.fields import use_draft
from moderator.console.kit.layout import action_row
from moderator.console.kit.widgets import heading, picture, text
from moderator.console.peek.card import Peek
from moderator.console.peek.pin_pad import PinPad
from moderator.look import drawing, palette
from moderator.party.loan import ALARM_SECONDS

_FORCED_SHOWN_FOR = 3600


@component
def Lent(ctx: ScreenContext) -> ft.Control:
    loan = ctx.services.loan
    if loan.chooser and ctx.sitting and loan.may_choose(ctx.sitting.play):
        name, body = "choosing", _choosing(ctx, loan.chooser(ctx))
    elif loan.cards and not loan.chooser:
        name, body = "looking", _looking(ctx)
    else:
        name, body = "returning", _HandingBack(ctx)
    return ft.Container(body, key=name, alignment=ft.Alignment.CENTER, expand=True)


def forced_warning(ctx: ScreenContext) -> str:
    """For an hour after the console was opened without the PIN."""
    forced = ctx.services.loan.forced
    if not forced or abs(ctx.table.now() - forced.time) > _FORCED_SHOWN_FOR:
        return ""
    when = time.strftime("%H:%M", time.localtime(forced.time))
    return tr("Opened without the PIN at {when}, while lent to {guest}", when=when, guest=forced.guest)


def _page(ctx: ScreenContext, title: str, *body: ft.Control) -> ft.Control:
    return ft.Column(
        [heading(title, 22 if ctx.phone else 32, centred=True), *body],
        spacing=16 if ctx.height > 700 else 6,
        alignment=ft.MainAxisAlignment.CENTER,
        # A column that scrolls is not centred.
        scroll=ft.ScrollMode.AUTO if ctx.height < 700 else None,
        horizontal_alignment=ft.CrossAxisAlignment.CENTER,
    )


def _message(ctx: ScreenContext, otherwise: str = "") -> ft.Control:
    message = ctx.session.message
    words = text(message or otherwise, 17, palette.ALARM if message else palette.GOLD, centred=True)
    return ft.Row([ft.Container(height=28), ft.Container(words, expand=True)], spacing=0)


def _for_one_guest(ctx: ScreenContext, body: ft.Control, *ways_out: ft.Control) -> ft.Control:
    """However much there is to see, the way to hand it back stays in view."""
    title = tr("For {guest} alone", guest=ctx.services.loan.guest)
    return ft.Column(
        [
            heading(title, 18 if ctx.phone else 26 if ctx.landscape else 22, centred=True),
            ft.Container(body, expand=True, alignment=ft.Alignment.CENTER),
            _message(ctx),
            ft.Row(list(ways_out), wrap=True, alignment=ft.MainAxisAlignment.CENTER),
        ],
        spacing=4,
        horizontal_alignment=ft.CrossAxisAlignment.CENTER,
    )


def own_cards(ctx: ScreenContext, height: float) -> ft.Control:
    loan = ctx.services.loan

    def shown() -> None:
        ctx.session.message = ""
        loan.count_look()

    return Peek(ctx, loan.cards, min(height, ctx.width * 1.25 / len(loan.cards)), shown)


def _looking(ctx: ScreenContext) -> ft.Control:
    loan = ctx.services.loan

    def done() -> None:
        require(loan.looked, tr("First hold a finger on the card, until it shows."))
        loan.put_away()

    return _for_one_guest(
        ctx,
        own_cards(ctx, ctx.height * 0.5),
        button(ctx, tr("Hand it back"), loan.put_away, "quiet"),
        button(ctx, tr("I have seen it"), done, "primary" if loan.looked else "greyed", icon=ft.Icons.CHECK),
    )


def _choosing(ctx: ScreenContext, moves: ft.Control) -> ft.Control:
    back = button(ctx, tr("Hand it back without choosing"), ctx.services.loan.put_away)
    return _for_one_guest(ctx, ft.Column([moves], tight=True, scroll=ft.ScrollMode.AUTO), back)


@component
def _HandingBack(ctx: ScreenContext) -> ft.Control:
    loan = ctx.services.loan
    pin = use_draft()
    forgotten, set_forgotten = ft.use_state(False)
    left = loan.alarm_left

    async def count_down() -> None:
        while loan.alarm_left:
            await asyncio.sleep(1)
            ctx.session.redraw()

    async def end_rest() -> None:
        if loan.rest_left:
            await asyncio.sleep(loan.rest_left)
            ctx.session.message = ""
            ctx.session.redraw()

    use_task(count_down, [left is None])
    use_task(end_rest, [bool(loan.rest_left)])

    def try_pin() -> None:
        typed, alarmed = pin.text, loan.alarm_left is not None
        pin.clear()
        loan.take_back(typed)
        if alarmed:  # A correction cuts the alarm off, and takes its caption down.
            ctx.table.stage.say(announce("correction", tr("All is well: the Moderator has the tablet back.")))

    async def raise_alarm() -> None:
        if ctx.table.settings.muted:
            await ctx.set(muted=False)
        ctx.table.stage.beat_player.hold(False)
        asking = line(
            "The console was lent to {guest}, and is about to be opened without its PIN.", guest=guest
        )
        ctx.table.stage.say(announce("lock", asking, tr("Moderator, please take the tablet back.")))
        loan.raise_alarm()
        set_forgotten(False)

    def force() -> None:
        loan.force(ctx.table.now())
        ctx.table.stage.say(announce("lock", tr("The console has been opened without its PIN.")))

    guest = loan.guest or ""
    if forgotten:
        words = tr(
            "The room is told aloud, and {alarm_seconds} seconds later the console can be opened. "
            "For an hour it then shows that this was done. The game is safe.",
            alarm_seconds=ALARM_SECONDS,
        )
        back = button(ctx, tr("Back"), partial(set_forgotten, False), icon=ft.Icons.ARROW_BACK)
        tell = button(ctx, tr("Tell the room"), raise_alarm, "danger")
        ways = ft.Container(action_row([back, tell]), width=min(ctx.width, 560))
        about = ft.Container(text(words, 19, centred=True), width=min(ctx.width, 560))
        return _page(ctx, tr("Open it without the PIN?"), about, _message(ctx), ways)
    if left is None:
        way_out: ft.Control = button(ctx, tr("The PIN is forgotten"), partial(set_forgotten, True), "quiet")
    elif left:
        way_out = text(
            plural("It can be opened in {n} second.", "It can be opened in {n} seconds.", math.ceil(left)),
            17,
            palette.GOLD,
        )
    else:
        way_out = button(ctx, tr("Open without the PIN"), force, "danger")
    return _page(
        ctx,
        tr("Hand this back to the Moderator"),
        *([picture(drawing.crown(), 56)] if ctx.height > 700 else []),
        PinPad(ctx, pin, hidden=True, on_whole=try_pin),
        _message(ctx, tr("Nothing is left to choose.") if loan.chooser else ""),
        ft.Container(way_out, height=56, alignment=ft.Alignment.CENTER),
    )
