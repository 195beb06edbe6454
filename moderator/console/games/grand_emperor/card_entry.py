"""Asking for one player's card, by camera or by hand."""

from dataclasses import replace
from functools import partial

import flet as ft

from moderator import palette
from moderator.console.buttons import button
from moderator.console.card_pad import CardPad
from moderator.console.games.grand_emperor.scene import Scene
from moderator.console.layout import screen
from moderator.console.scanner import camera_switch, scanner, width_beside_scanner
from moderator.console.widgets import heading, text


def card_entry(scene: Scene, player: str) -> ft.Control:
    desk, focus, state = scene.desk, scene.focus, scene.state
    queue = [name for name in focus.wanted or state.players if name in state.survivors]
    earlier = queue[: queue.index(player)] if player in queue else []
    in_turn = bool(scene.missing)

    why = f"For the {focus.then['do']}: card" if focus.then else "Card"
    progress = f" {len(earlier) + 1} of {len(queue)}" if in_turn else " of"
    pad = CardPad(desk, width_beside_scanner(desk), partial(scene.enter, player))
    body = [
        text(why + progress, 18, palette.MUTED, centred=True),
        heading(
            player,
            (26 if desk.phone else 44) if len(player) < 22 else (18 if desk.phone else 26),
            centred=True,
        ),
        # Keyed, so that a suit tapped for one player is never kept for the next.
        ft.Container(pad, key=player),
        _tick(scene),
    ]

    actions = [camera_switch(desk)]
    if in_turn and earlier:
        actions.append(
            button(
                desk,
                "Go back",
                lambda: scene.set_focus(replace(focus, again=earlier[-1])),
                icon=ft.Icons.ARROW_BACK,
            )
        )
    if in_turn and not focus.then:
        skipped = replace(focus, again=None, skipped=(*focus.skipped, player))
        actions.append(
            button(desk, "Skip", lambda: scene.set_focus(skipped), icon=ft.Icons.SKIP_NEXT, spot="skip")
        )
    if scene.dealing and in_turn and not focus.then:
        actions.append(button(desk, "Skip the rest", scene.relax, icon=ft.Icons.FAST_FORWARD, spot="primary"))
    else:
        actions.append(button(desk, "Cancel" if focus.then else "Done", scene.relax, spot="primary"))

    how = (
        "Hold the card's face to the camera, or tap" if desk.settings.camera else "Shield the tablet, and tap"
    )
    warning = scene.advice if _just_entered(scene) else ""
    return screen(
        desk,
        body,
        warning or f"{how} {player}'s suit and then the rank.",
        actions,
        advice=bool(warning),
        aside=scanner(desk, scene.scanned),
    )


def _just_entered(scene: Scene) -> str | None:
    history = scene.desk.seen.play.history
    return history[-1].move["player"] if history and history[-1].move["do"] == "card" else None


def _tick(scene: Scene) -> ft.Control:
    """The same for every card."""
    name = _just_entered(scene)
    if name is None:
        return ft.Container()
    words = ft.Text(f"{name}'s card is in", size=20, color=palette.GOLD, expand=True, expand_loose=True)
    return ft.Row(
        [ft.Icon(ft.Icons.CHECK_CIRCLE, color=palette.GOLD, size=32), words],
        alignment=ft.MainAxisAlignment.CENTER,
    )
