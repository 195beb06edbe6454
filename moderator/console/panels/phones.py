"""The guests' phones: admit, remove or re-seat them."""

from collections.abc import Sequence
from functools import partial

import flet as ft

from games.announcement import counted, listed
from moderator import drawing, palette, roster
from moderator.console.buttons import button, icon_button, tile
from moderator.console.desk import Desk
from moderator.console.layout import confirm, panel
from moderator.console.widgets import box, cell_width, flow, heading, note, picture, text
from moderator.phones.queue import Request


def few(names: Sequence[str]) -> str:
    return listed(names if len(names) <= 4 else [*names[:3], f"{len(names) - 3} more"])


def waiting_bell(desk: Desk) -> list[ft.Control]:
    """For the top bar, while anybody waits."""
    waiting = len(desk.session.services.usher.waiting)
    if not waiting or desk.session.panel is phones:
        return []
    label, icon = f"{counted(waiting, 'phone')} waiting", ft.Icons.NOTIFICATIONS_ACTIVE
    show = partial(desk.open, phones)
    bell = (
        icon_button(desk, icon, label, show, "chosen")
        if desk.phone
        else button(desk, label, show, "chosen", icon=icon)
    )
    bell.key = "waiting"  # The same button as the number grows, or a tap would be lost.
    return [bell]


def phones_note(desk: Desk) -> ft.Control:
    """Before the app deals: who has no phone."""
    usher = desk.session.services.usher
    without = [name for name in roster.players(desk.settings.guests) if not usher.phone_of(name)]
    words = (
        f"No phone yet: {few(without)}. They can scan the big screen's code, or peek at this screen."
        if without
        else "Every player has a phone."
    )
    link = button(desk, "Phones", partial(desk.open, phones), icon=ft.Icons.SMARTPHONE)
    return ft.Row([text(words, colour=palette.GOLD, expand=True), link])


def phones(desk: Desk) -> ft.Control:
    usher = desk.session.services.usher
    doubts = {request: usher.doubt(request) for request in usher.waiting}
    clear = [request for request, doubt in doubts.items() if doubt is None]
    width = cell_width(desk.width, 190)
    body: list[ft.Control] = []
    if doubts:
        tiles = [_request(desk, request, doubt, width) for request, doubt in doubts.items()]
        body += [text("Waiting", 20), flow(tiles)]
    seated = [
        tile(
            desk,
            name,
            partial(desk.open, partial(_seated, phone=phone, name=name)),
            width=width,
            icon=ft.Icons.SMARTPHONE,
        )
        for name in usher.names
        if (phone := usher.phone_of(name))
    ]
    if seated:
        body += [text(f"Seated: {len(seated)}", 20), flow(seated)]
    body.append(_invitation(desk))

    actions: list[ft.Control] = []
    if len(doubts) > 1:
        # It slides into Admit's place, so it shares that spot.
        actions.append(button(desk, "Turn all away", partial(usher.turn_away, list(doubts)), spot="primary"))
    if clear:
        label = f"Admit {clear[0].name}" if len(clear) == 1 else f"Admit all {len(clear)}"
        admit = button(desk, label, partial(usher.admit, clear), "primary", icon=ft.Icons.CHECK)
        # A tap admits only those who were on the screen.
        admit.key = f"admit {[request.number for request in clear]}"
        actions.append(admit)
    return panel(desk, "Phones", body, _hint(desk, len(clear), len(doubts)), actions)


def _hint(desk: Desk, clear: int, waiting: int) -> str:
    if clear < waiting:
        return "A name with a warning is left out of Admit: tap it to decide."
    if waiting and desk.sitting:
        return "A game is on, and a phone sees its seat's cards. Ask each guest for the number on theirs."
    return "Tap a name to re-seat or remove that phone." if desk.session.services.usher.names else ""


def _invitation(desk: Desk) -> ft.Control:
    url = desk.session.services.devices.join_url
    words = ft.Column(
        [
            heading("To join", 20),
            text("Scan this on the laptop's Wi-Fi, or open"),
            text(url, 15 if desk.phone else 22),
            note("Nobody needs a phone to play."),
        ],
        expand=True,
    )
    code = picture(drawing.qr_code(url), 120 if desk.phone else 180, "The code to join by")
    return box(ft.Row([code, words], spacing=16))


def _request(desk: Desk, request: Request, doubt: str | None, width: float) -> ft.Control:
    new = request.name not in desk.session.services.usher.names
    shown = tile(
        desk,
        request.name,
        partial(desk.open, partial(_decide, request=request)),
        "danger" if doubt else "chosen",
        width=width,
        icon=ft.Icons.WARNING_AMBER if doubt else None,
        below=f"Number {request.number}{', new name' if new else ''}",
    )
    shown.key = f"request {request.number}"
    return shown


def _decide(desk: Desk, request: Request) -> ft.Control:
    usher = desk.session.services.usher
    if request not in usher.waiting:
        return phones(desk)

    async def admit() -> None:
        await usher.admit([request])
        desk.open(phones)

    def turn_away() -> None:
        usher.turn_away([request])
        desk.open(phones)

    doubt = usher.doubt(request)
    body = [
        *([text(doubt, 19, palette.ALARM)] if doubt else []),
        text(f"The phone that asks shows the number {request.number}. Check whose hand it is in.", 19),
        *_other_seats(desk, request.phone, request.name),
    ]
    actions = [button(desk, "Turn away", turn_away), button(desk, "Admit", admit, "primary")]
    return panel(desk, f"Is this {request.name}?", body, actions=actions)


def _seated(desk: Desk, phone: str, name: str) -> ft.Control:
    usher = desk.session.services.usher
    if usher.phone_of(name) != phone:
        return phones(desk)

    async def remove() -> None:
        await usher.remove(phone)
        desk.open(phones)

    return panel(
        desk,
        f"{name}'s phone",
        _other_seats(desk, phone, name),
        f"If the phone is removed, {name} stays in the game.",
        [button(desk, "Remove the phone", remove, "danger")],
    )


def _other_seats(desk: Desk, phone: str, name: str) -> list[ft.Control]:
    usher = desk.session.services.usher

    async def seat(other: str) -> None:
        await usher.seat({phone: other})
        desk.open(phones)

    def ask(other: str) -> None:
        ousted = f" The phone that {other} has now loses the seat." if usher.phone_of(other) else ""
        consequence = f"It will see {other}'s cards, and can make {other}'s moves.{ousted}"
        confirm(desk, f"Seat this phone as {other}?", consequence, "Seat it", partial(seat, other))

    width = cell_width(desk.width, 170)
    tiles = [tile(desk, other, partial(ask, other), width=width) for other in usher.names if other != name]
    return [note("To seat this phone as someone else, tap their name."), flow(tiles)] if tiles else []
