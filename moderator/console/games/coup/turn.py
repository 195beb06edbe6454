"""A turn, one question at a time."""

from functools import partial
from typing import cast

import flet as ft

from games.announcement import listed
from games.cards import Card
from games.coup.actions import Action
from games.coup.characters import character_of
from games.coup.public import PublicView
from games.coup.state import Stage, State
from games.refusal import require
from moderator.console.buttons import button, icon_button
from moderator.console.desk import Desk, component
from moderator.console.games.coup import choices, dealt
from moderator.console.games.coup.rulings import ruling_button
from moderator.console.games.coup.seats import seats
from moderator.console.layout import screen
from moderator.console.leaving import who_leaves
from moderator.console.lending import lend_button, yet_to_peek
from moderator.console.scanner import camera_switch, scanner, width_beside_scanner
from moderator.console.widgets import heading
from moderator.table.sitting import Stamp


@component
def Turn(desk: Desk) -> ft.Control:
    # An aim lasts only as long as the position in which it was taken.
    aims, set_aims = ft.use_state(cast(dict[Stamp, Action], {}))
    # Choices that are asked for stay in view through another player's pass, and no longer.
    asked, set_asked = ft.use_state(cast(dict[tuple[int, int], str], {}))
    play, stamp = desk.seen.play, desk.seen.stamp
    state: State = play.state
    view: PublicView = play.public
    attempt, title, hint = state.attempt, view.situation, view.awaited
    room, camera, aim = desk.width, None, aims.get(stamp)
    buttons = [_leaving(desk), ruling_button(desk)]
    moment = desk.seen.undos, sum(bool(played.step.announcements) for played in play.history)
    if state.app_deals:
        buttons.append(lend_button(desk, dealt.hands))
    if state.app_deals and not attempt:
        unseen = yet_to_peek(desk, dealt.hands(state))
        hint = (
            f"With no phone, and yet to peek: {listed(unseen)}."
            if unseen
            else f"{state.turn} chooses on their phone, or you tap for them."
        )

    if state.dealing:
        hint, offers = "The app is dealing.", []
    elif state.app_deals and attempt:
        player = asked.get(moment)
        if player and player not in state.passed:
            hint = f"These are {player}'s choices." + ("" if attempt.open else f" Let only {player} see.")
            offers = dealt.offers(desk, state, player)
            buttons.append(button(desk, "Hide", lambda: set_asked({}), icon=ft.Icons.CLOSE))
        else:
            offers = dealt.awaited(desk, state, lambda name: set_asked({moment: name}))
            if attempt.open:
                buttons.append(
                    button(desk, "Nobody objects", partial(desk.move, {"do": "allow"}), spot="move")
                )
    elif aim:
        title, hint = f"{state.turn}'s {aim.noun}: against whom?", "Tap the target."
        offers = choices.targets(desk, view, aim)
        buttons.append(button(desk, "Cancel", lambda: set_aims({}), icon=ft.Icons.CLOSE))
    elif attempt is None:
        title = view.awaited if state.must_coup else title
        offers = choices.actions(desk, state, lambda action: set_aims({stamp: action}))
    elif player := attempt.showing:
        title, hint = _asking_for_a_card(view, attempt.stage, desk.settings.camera)
        room, camera = width_beside_scanner(desk), scanner(desk, partial(_scanned, desk, player))
        offers = choices.cards(desk, player, room)
        buttons.append(camera_switch(desk))
    else:
        offers = choices.objections(desk, state)
        label = "No block" if attempt.stage is Stage.PROVED else "Nobody objects"
        buttons.append(button(desk, label, partial(desk.move, {"do": "allow"}), "primary"))

    advice = play.history[-1].step.advice if play.history and not aim else ""
    size = (17 if desk.phone else 26) if len(title) < 56 else (14 if desk.phone else 19)
    # Upright, the viewfinder takes the seats' place, so that the cards stay in reach.
    table = [seats(view, room)] if desk.landscape or not camera else []
    body = [*table, heading(title, size), *offers]
    return screen(desk, body, advice or hint, buttons, advice=bool(advice), aside=camera)


def _asking_for_a_card(view: PublicView, stage: Stage, camera: bool) -> tuple[str, str]:
    how = "Hold it to the camera, or tap it." if camera else "Tap the card that is shown."
    if stage is Stage.CHALLENGED and view.claim:
        return f"{view.situation} {view.awaited}", f"{how} Any but the {view.claim.title()} is lost."
    return view.awaited, how


async def _scanned(desk: Desk, player: str, cards: tuple[Card, ...]) -> None:
    require(len(cards) == 1, "Several cards are in view. Show the camera only one.")
    await desk.move({"do": "reveal", "player": player, "card": character_of(cards[0]).name})


def _leaving(desk: Desk) -> ft.Control:
    ask = partial(desk.open, who_leaves)
    if desk.width < 800:
        return icon_button(desk, ft.Icons.LOGOUT, "Someone leaves", ask)
    return button(desk, "Someone leaves", ask, "quiet", icon=ft.Icons.LOGOUT)
