"""Handing the tablet to a guest with no phone, to peek or to choose. There is no way but through the lock."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from functools import partial
from typing import Any

import flet as ft

from games.dealing import DEALER, call_up
from games.text import tr
from moderator.console.context import Panel, ScreenContext, component
from moderator.console.kit.buttons import button, tile
from moderator.console.kit.call_up import CallUp
from moderator.console.kit.fields import use_draft
from moderator.console.kit.layout import panel
from moderator.console.kit.name_list import few
from moderator.console.kit.widgets import flow, text
from moderator.console.peek.pin_pad import PinPad
from moderator.console.session import Action
from moderator.look.drawing import Face
from moderator.party.loan import PIN_LENGTH
from moderator.sitting.stale import Stale

Held = Mapping[str, Sequence[Face]]
"""The hidden cards of each player who is still in."""

_TV_WOULD_SHOW = tr("The TV would show the cards. Disconnect it, and tap “Stop mirroring” in the menu.")


def lend_button(ctx: ScreenContext, hands: Callable[[Any], Held]) -> ft.Control:
    """`hands` is given the game's state."""
    who = partial(WhoPeeks, hands=hands, game_id=ctx.seen.id)

    def ask() -> None:
        ctx.session.mirror.require_privacy(_TV_WOULD_SHOW)
        ctx.open(who)

    return button(ctx, tr("Let a guest peek"), ask, icon=ft.Icons.VISIBILITY)


def cannot_peek(ctx: ScreenContext, players: Sequence[str]) -> str:
    """A warning if any of these players has no phone, and so could not see their cards beside a TV."""
    if all(map(ctx.services.phone_seats.phone_of, players)):
        return ""
    return tr("While a TV shows this screen, a player with no phone cannot see or choose the app's cards.")


def obstacle_to_dealing(ctx: ScreenContext, players: Sequence[str]) -> str:
    """Why the app must not deal to these players now, or nothing."""
    return cannot_peek(ctx, players) if ctx.session.mirror.on else ""


def how_the_app_deals(ctx: ScreenContext) -> str:
    if ctx.session.mirror.on:
        return tr("While a TV shows this screen, the app can deal only to phones.")
    if ctx.edition.devices:
        return DEALER.about("app")
    return tr("With no pack to hand, the app deals, and each guest peeks at this screen.")


def how_to_choose(ctx: ScreenContext, chooser: str) -> str:
    """Tells the host how that player can make a choice among their hidden cards."""
    services = ctx.services
    if ctx.session.mirror.on:
        return tr("They choose on their phone.") if services.phone_seats.is_there(chooser) else _TV_WOULD_SHOW
    if services.edition.devices:
        return tr("They choose on their phone, or you tap their name and hand the tablet over, locked.")
    return tr("Tap their name and hand the tablet over, locked.")


def yet_to_peek(ctx: ScreenContext, held: Held) -> list[str]:
    """Those who have not seen their cards, starting with those who have no phone open."""
    services = ctx.services
    play = (ctx.table.sitting or ctx.seen).play  # A deal is known by its cards, which `seen` may lack.
    unseen = (name for name in held if not services.loan.has_shown(play, name))
    return sorted(unseen, key=services.phone_seats.is_there)


def reminder(ctx: ScreenContext, held: Held) -> str:
    """Names those who have not seen their cards, for as long as there are any."""
    unseen, services = yet_to_peek(ctx, held), ctx.services
    if not unseen:
        return ""
    if not services.edition.devices or any(map(services.phone_seats.phone_of, unseen)):
        return tr("Yet to peek: {players}.", players=few(unseen))
    return tr("With no phone, and yet to peek: {players}.", players=few(unseen))


def lend_to_choose(
    ctx: ScreenContext, guest: str, cards: Sequence[Face], chooser: Panel
) -> Awaitable[None] | None:
    """Locks the console on the choice that the guest has now, as `chooser` draws it."""
    ctx.session.mirror.require_privacy(_TV_WOULD_SHOW)
    loan = ctx.services.loan

    async def lend() -> None:
        ctx.close()
        # The phones play on while a PIN is chosen.
        if not (now := ctx.table.sitting) or (now.id, now.play.heard) != (ctx.seen.id, ctx.seen.play.heard):
            raise Stale
        await loan.hand_over(ctx.seen.play, guest, cards, chooser)

    if loan.pin:
        return asyncio.ensure_future(lend())
    ctx.open(partial(_ChoosePin, then=lend))
    return None


@component
def _ChoosePin(ctx: ScreenContext, then: Action) -> ft.Control:
    pin = use_draft()

    def keep() -> object:
        if len(pin.text) != PIN_LENGTH:
            return None
        ctx.services.loan.pin = pin.text
        return then()

    hint = tr("Pick four digits that you will not forget. They bring the console back from a guest.")
    done = [button(ctx, tr("Use this PIN"), keep, "primary")] if len(pin.text) == PIN_LENGTH else []
    return panel(ctx, tr("Choose a PIN"), [PinPad(ctx, pin, hidden=False)], hint, done)


@component
def WhoPeeks(ctx: ScreenContext, hands: Callable[[Any], Held], game_id: str) -> ft.Control:
    loan, phone_seats = ctx.services.loan, ctx.services.phone_seats
    if not ctx.sitting or ctx.sitting.id != game_id:
        return panel(ctx, tr("Who peeks?"), [text(tr("That game is no longer on."))])

    if not loan.pin:
        return _ChoosePin(ctx, lambda: None)

    held = hands(ctx.sitting.play.state)
    unseen = yet_to_peek(ctx, held)

    def standing(name: str) -> str:
        if name not in unseen:
            return tr("Has peeked")
        if phone_seats.is_there(name):
            return tr("Has a phone")
        return tr("Closed or away") if phone_seats.phone_of(name) else ""

    tiles = [
        tile(
            ctx,
            name,
            partial(loan.hand_over, ctx.sitting.play, name, cards),
            "plain" if name in unseen else "greyed",
            icon=None if name in unseen else ft.Icons.CHECK,
            below=standing(name),
        )
        for name, cards in held.items()
    ]
    hint = tr("Tap a name, and hand the tablet over. It shows nothing else until you type your PIN.")
    play = ctx.sitting.play
    at_the_deal = all(played.move["do"] == play.game.vocabulary.deal for played in play.history)
    calling = [
        CallUp(ctx, call_up(name)) for name in unseen[:1] if at_the_deal and not phone_seats.is_there(name)
    ]
    return panel(ctx, tr("Who peeks?"), [flow(tiles), *calling], hint)
