"""One guest's phone: admit it, remove it, or give it another seat."""

from functools import partial

import flet as ft

from games.text import fill, joined, tr
from moderator.console.context import Panel, ScreenContext
from moderator.console.kit.buttons import button, tile
from moderator.console.kit.layout import confirm, panel
from moderator.console.kit.widgets import flow, note, text
from moderator.look import palette
from moderator.phones.queue import Request


def decide(ctx: ScreenContext, request: Request, listing: Panel) -> ft.Control:
    phone_seats = ctx.services.phone_seats
    if request not in phone_seats.waiting:
        return listing(ctx)

    async def admit() -> None:
        await phone_seats.admit([request])
        ctx.open(listing)

    def turn_away() -> None:
        phone_seats.turn_away([request])
        ctx.open(listing)

    doubt = phone_seats.doubt(request)
    check = tr("The phone that asks shows the number {number}. Check whose hand it is in.")
    body = [
        *([text(doubt, 19, palette.ALARM)] if doubt else []),
        text(fill(check, number=request.number), 19),
        *_other_seats(ctx, request.phone, request.name, listing),
    ]
    if phone_seats.phone_of(request.name):
        there = (
            tr("The phone that has the seat is open now.")
            if phone_seats.is_there(request.name)
            else tr("The phone that has the seat is closed or out of reach.")
        )
        body.insert(1, text(there, 19))
        actions = [
            button(ctx, tr("Replace the phone"), admit, moves=True),
            button(ctx, tr("Ask for an initial"), turn_away, "primary"),
        ]
    else:
        actions = [button(ctx, tr("Turn away"), turn_away), button(ctx, tr("Admit"), admit, "primary")]
    return panel(ctx, tr("Is this {name}?", name=request.name), body, actions=actions, back=listing)


def details(ctx: ScreenContext, phone: str, name: str, listing: Panel) -> ft.Control:
    phone_seats = ctx.services.phone_seats
    if phone_seats.phone_of(name) != phone:
        return listing(ctx)

    async def remove() -> None:
        await phone_seats.remove(phone)
        ctx.open(listing)

    return panel(
        ctx,
        tr("{guest}'s phone", guest=name),
        _other_seats(ctx, phone, name, listing),
        tr("If the phone is removed, {name} stays in the game.", name=name),
        [button(ctx, tr("Remove the phone"), remove, "danger")],
        back=listing,
    )


def _other_seats(ctx: ScreenContext, phone: str, name: str, listing: Panel) -> list[ft.Control]:
    phone_seats = ctx.services.phone_seats

    async def seat(other: str) -> None:
        await phone_seats.seat({phone: other})
        ctx.open(listing)

    def ask(other: str) -> None:
        ousted = tr("The phone that has the seat now will lose it.") if phone_seats.phone_of(other) else ""
        consequence = joined(tr("It will see that player's cards, and can make their moves."), ousted)
        confirm(
            ctx,
            tr("Seat this phone as {guest}?", guest=other),
            consequence,
            tr("Seat it"),
            partial(seat, other),
            back=ctx.session.panel,
        )

    tiles = [tile(ctx, other, partial(ask, other)) for other in phone_seats.names if other != name]
    return [note(tr("To seat this phone as someone else, tap their name.")), flow(tiles)] if tiles else []
