"""Open play: pick one name to declare, or two to duel."""

from functools import partial

import flet as ft

from games.grand_emperor.state import State, is_barbarian
from games.refusal import require
from moderator import drawing
from moderator.console.buttons import button, tile
from moderator.console.games.grand_emperor.attendance import Latecomer
from moderator.console.games.grand_emperor.scene import Focus, Scene
from moderator.console.layout import screen
from moderator.console.leaving import confirm_leaving
from moderator.console.lending import lend_button, yet_to_peek
from moderator.console.panels.phones import few
from moderator.console.peek import Peek
from moderator.console.scanner import camera_switch, scanner, width_beside_scanner
from moderator.console.widgets import cell_height, cell_width, flow, heading, note
from moderator.drawing import Face


def court(scene: Scene) -> ft.Control:
    desk, state = scene.desk, scene.state
    scanning = desk.settings.camera and not state.app_deals
    room = width_beside_scanner(desk) if scanning else desk.width
    width = cell_width(room, 110 if desk.phone else 150 if scanning else 170)
    height = cell_height(
        len(state.players),
        width,
        room,
        desk.height - (310 if desk.landscape or not scanning else 660),
    )
    tiles = [_seat(scene, name, width, height) for name in state.players]
    census = note(f"{len(state.survivors)} in, {len(state.players) - len(state.survivors)} out")
    hint, actions = _next(scene)
    advice = "" if scene.picked or scene.focus.stray else scene.advice
    return screen(
        desk,
        [flow(tiles), census],
        advice or hint,
        actions,
        advice=bool(advice or scene.focus.stray),
        aside=scanner(desk, scene.scanned) if scanning else None,
    )


def _seat(scene: Scene, name: str, width: float, height: float) -> ft.Control:
    """The fallen keep their places, so that no name moves under the host's finger."""
    desk, state = scene.desk, scene.state
    if name not in state.survivors:
        fate = "Left" if name in state.left else "Out"
        return tile(
            desk,
            name,
            partial(state.survivor, name),
            "greyed",
            width=width,
            height=height,
            icon=ft.Icons.CLOSE,
            below=fate,
        )
    picked = name in scene.picked
    return tile(
        desk,
        name,
        partial(scene.pick, name),
        "chosen" if picked else "plain",
        width=width,
        height=height,
        icon=ft.Icons.CHECK if picked else None,
    )


def _next(scene: Scene) -> tuple[str, list[ft.Control]]:
    desk, picked = scene.desk, scene.picked
    cancel = button(desk, "Cancel", scene.relax)
    if scene.focus.stray:
        return "Whose card is that? Tap their name.", [cancel]
    if len(picked) == 2:
        duel = partial(scene.make, {"do": "duel", "players": list(picked)}, picked)
        return f"{picked[0]} against {picked[1]}. Do both agree?", [
            cancel,
            button(desk, "Duel", duel, "primary", icon=ft.Icons.BOLT, width=220),
        ]
    if picked:
        (name,) = picked
        declare = {"do": "declare", "player": name}
        return f"Tap {name}'s opponent for a duel.", [
            button(desk, "Leaves", partial(confirm_leaving, desk, name), icon=ft.Icons.LOGOUT),
            button(desk, "Card", partial(_card, scene, name), icon=ft.Icons.STYLE),
            button(
                desk,
                "Declares for the throne",
                partial(scene.make, declare),
                "greyed" if desk.objection(declare) else "primary",
            ),
        ]
    return _at_rest(scene)


def _at_rest(scene: Scene) -> tuple[str, list[ft.Control]]:
    desk, state, clock = scene.desk, scene.state, scene.desk.seen.clock
    actions = [
        lend_button(desk, _hands) if state.app_deals else camera_switch(desk),
        button(desk, "Latecomer", partial(desk.open, Latecomer), icon=ft.Icons.PERSON_ADD, spot="primary"),
    ]
    if unknown := scene.unknown(state.players):
        actions.append(
            button(
                desk,
                "Enter cards",
                partial(scene.turn_to, Focus(wanted=tuple(unknown))),
                icon=ft.Icons.STYLE,
                spot="primary",
            )
        )
    if not clock.running:
        label = "Resume the clock" if clock.started else "Start the clock"
        actions.append(
            button(
                desk,
                label,
                lambda: desk.table.run_clock(desk.seen.stamp, True),
                "primary",
                icon=ft.Icons.PLAY_ARROW,
            )
        )
        return "The clock is paused." if clock.started else _before_the_clock(scene), actions
    duel = (
        "For a duel, show both cards or tap both names."
        if desk.settings.camera and not state.app_deals
        else "For a duel, tap both names."
    )
    if len(state.survivors) == 1:
        duel = "One survivor is left, who must still declare."
    throne = (
        " If someone declares for the throne, tap their name."
        if desk.seen.at(desk.table.now()) >= state.wait
        else ""
    )
    return duel + throne, actions


def _before_the_clock(scene: Scene) -> str:
    if not scene.state.app_deals:
        return "When everyone has their card, start the clock."
    if unseen := yet_to_peek(scene.desk, _hands(scene.state)):
        return f"With no phone, and yet to peek: {few(unseen)}."
    return "When everyone has looked at their card, start the clock."


def _hands(state: State) -> dict[str, list[Face]]:
    return {name: [_face(state, name)] for name in state.survivors if name in state.cards}


def _face(state: State, name: str) -> Face:
    card = state.cards[name]
    return Face(
        drawing.card_face(card), f"{card.title}: a {'barbarian' if is_barbarian(card) else 'courtier'}"
    )


def _card(scene: Scene, name: str) -> None:
    if name in scene.state.cards:
        scene.turn_to(Focus(peeking=name))
    else:
        require(not scene.state.app_deals, f"The app has not drawn {name}'s card yet.")
        scene.turn_to(Focus(again=name))


def peek(scene: Scene, name: str) -> ft.Control:
    desk = scene.desk
    again = button(desk, "Enter it again", partial(scene.turn_to, Focus(again=name)))
    return screen(
        desk,
        [heading(f"{name}'s card", centred=True), Peek(desk, [_face(scene.state, name)])],
        "Make sure that nobody is looking over your shoulder.",
        [*([] if scene.state.app_deals else [again]), button(desk, "Done", scene.relax, "primary")],
    )
