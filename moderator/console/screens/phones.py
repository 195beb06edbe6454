"""The guests' phones: who waits, who is seated, and how to join."""

from functools import partial

import flet as ft

from games.text import fill, joined, plural, tr
from moderator.console.context import ScreenContext
from moderator.console.kit.buttons import button, icon_button, tile
from moderator.console.kit.layout import panel
from moderator.console.kit.name_list import few
from moderator.console.kit.widgets import box, cell_width, flow, heading, note, picture, text
from moderator.console.screens.door import at_the_door
from moderator.console.screens.phone import decide, details
from moderator.guests import roster
from moderator.look import drawing, palette
from moderator.phones.queue import Request


def waiting_bell(ctx: ScreenContext) -> list[ft.Control]:
    """For the top bar, while anybody waits."""
    services = ctx.services
    waiting = len(services.phone_seats.waiting)
    knocking = len(services.edition.devices.knocking) if services.edition.devices else 0
    if not (waiting or knocking) or ctx.session.panel is phones:
        return []
    label = (
        plural("{n} device waiting", "{n} devices waiting", waiting + knocking)
        if knocking
        else plural("{n} phone waiting", "{n} phones waiting", waiting)
    )
    show, icon = partial(ctx.open, phones), ft.Icons.NOTIFICATIONS_ACTIVE
    bell = (
        icon_button(ctx, icon, label, show, "chosen")
        if ctx.width < (900 if ctx.sitting else 600)
        else button(ctx, label, show, "chosen", icon=icon)
    )
    bell.key = "waiting"  # The same button as the number grows, or a tap would be lost.
    return [bell]


def phones_note(ctx: ScreenContext) -> ft.Control:
    """Before the app deals: who has no phone."""
    if not ctx.edition.devices:
        return text(tr("Pass this tablet round, so that each player can peek."), colour=palette.GOLD)
    phone_seats = ctx.services.phone_seats
    players = roster.players(ctx.settings.guests)
    without = [name for name in players if not phone_seats.phone_of(name)]
    gone = [name for name in players if name not in without and not phone_seats.is_there(name)]
    words = (
        tr(
            "No phone yet: {guests}. They can scan the big screen's code, or peek at this screen.",
            guests=few(without),
        )
        if without
        else tr("Every player has a phone.")
    )
    if gone:
        words = joined(words, tr("Closed or out of reach: {guests}.", guests=few(gone)))
    link = button(ctx, tr("Phones"), partial(ctx.open, phones), icon=ft.Icons.SMARTPHONE)
    if ctx.phone:
        return ft.Column([text(words, 15, palette.GOLD), link])
    return ft.Row([text(words, colour=palette.GOLD, expand=True), link])


def phones(ctx: ScreenContext) -> ft.Control:
    phone_seats = ctx.services.phone_seats
    doubts = {request: phone_seats.doubt(request) for request in phone_seats.waiting}
    clear = [request for request, doubt in doubts.items() if doubt is None]
    width = cell_width(ctx.width, 170 if ctx.phone else 230)
    body: list[ft.Control] = []
    if doubts:
        tiles = [_request(ctx, request, doubt, width) for request, doubt in doubts.items()]
        body += [heading(tr("Waiting"), 18), flow(tiles)]
    body += at_the_door(ctx)
    seated = [
        tile(
            ctx,
            name,
            partial(ctx.open, partial(details, phone=phone, name=name, listing=phones)),
            "plain" if phone_seats.is_there(name) else "greyed",
            width=width,
            icon=ft.Icons.SMARTPHONE if phone_seats.is_there(name) else ft.Icons.MOBILE_OFF,
            below="" if phone_seats.is_there(name) else tr("Closed or away"),
        )
        for name in phone_seats.names
        if (phone := phone_seats.phone_of(name))
    ]
    if seated:
        body += [heading(tr("Seated: {number}", number=len(seated)), 18), flow(seated)]
    if devices := ctx.edition.devices:
        body.append(_invitation(ctx, devices.join_url))

    actions: list[ft.Control] = []
    if len(doubts) > 1:
        actions.append(button(ctx, tr("Turn all away"), partial(phone_seats.turn_away, list(doubts))))
    if clear:
        label = (
            tr("Admit {name}", name=clear[0].name)
            if len(clear) == 1
            else tr("Admit all {number}", number=len(clear))
        )
        admit = button(ctx, label, partial(phone_seats.admit, clear), "primary", icon=ft.Icons.CHECK)
        # A tap admits only those who were on the screen.
        admit.key = f"admit-{[request.number for request in clear]}"
        actions.append(admit)
    return panel(ctx, tr("Phones"), body, _hint(ctx, len(clear), len(doubts), len(seated)), actions)


def _hint(ctx: ScreenContext, clear: int, waiting: int, seated: int) -> str:
    if clear < waiting:
        return tr("A name with a warning is left out of Admit: tap it to decide.")
    if waiting and ctx.sitting:
        return tr("A game is on, and a phone sees its seat's cards. Ask each guest for the number on theirs.")
    return tr("Tap a name to re-seat or remove that phone.") if seated else ""


def _invitation(ctx: ScreenContext, url: str) -> ft.Control:
    words = ft.Column(
        [
            heading(tr("To join"), 20),
            text(tr("Scan this on the laptop's Wi-Fi, or open")),
            text(url.partition("?")[0], 15 if ctx.phone else 22, palette.GOLD),
            note(tr("If it will not open, turn off the phone's mobile data. Nobody needs a phone to play.")),
        ],
        expand=True,
    )
    code = picture(drawing.qr_code(url), 120 if ctx.phone else 180, tr("The code to join by"))
    return box(ft.Row([code, words], spacing=16))


def _request(ctx: ScreenContext, request: Request, doubt: str | None, width: float) -> ft.Control:
    new = request.name not in ctx.services.phone_seats.names
    return tile(
        ctx,
        request.name,
        partial(ctx.open, partial(decide, request=request, listing=phones)),
        "danger" if doubt else "chosen",
        width=width,
        icon=ft.Icons.WARNING_AMBER if doubt else None,
        below=fill(tr("Number {number}, new name") if new else tr("Number {number}"), number=request.number),
        key=f"request-{request.number}",
    )
