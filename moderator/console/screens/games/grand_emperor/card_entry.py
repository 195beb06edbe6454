"""Asking for one player's card, by camera or by hand."""

from dataclasses import replace
from functools import partial

import flet as ft

from games.text import fill, tr
from moderator.console.camera.scanner import camera_switch, scanner, width_beside_scanner
from moderator.console.kit.buttons import button, icon_button
from moderator.console.kit.call_up import CallUp
from moderator.console.kit.card_pad import CardPad
from moderator.console.kit.layout import screen
from moderator.console.kit.widgets import plain_text, text
from moderator.console.screens.games.ceremony import banner
from moderator.console.screens.games.grand_emperor.scene import Scene
from moderator.look import palette


def card_entry(scene: Scene, player: str) -> ft.Control:
    ctx, focus, state = scene.ctx, scene.focus, scene.state
    queue = [name for name in focus.wanted or state.players if name in state.survivors]
    earlier = queue[: queue.index(player)] if player in queue else []
    entered = scene.just_made("card")
    # A tick for a card that was entered before this round of asking would be taken for this card's.
    just_in = [entered["player"]] if entered and entered["player"] in earlier and not focus.again else []
    width = width_beside_scanner(ctx)

    if scene.missing and len(queue) > 1:
        duel, count = (
            tr("For the duel: card {number} of {total}"),
            tr("For the count: card {number} of {total}"),
        )
        wording = duel if focus.then else count if state.electing else tr("Card {number} of {total}")
        why = fill(wording, number=len(earlier) + 1, total=len(queue))
    else:
        duel, count = tr("For the duel: card of"), tr("For the count: card of")
        why = duel if focus.then else count if state.electing else tr("Card of")
    # Of one height for every name, so that the keys stay put from one card to the next.
    whose = ft.Column(
        [
            text(why, 17, palette.MUTED, centred=True),
            banner(player, width, 26 if ctx.phone else 44),
        ],
        height=68 if ctx.phone else 88,
        spacing=0,
        alignment=ft.MainAxisAlignment.CENTER,
        horizontal_alignment=ft.CrossAxisAlignment.CENTER,
    )
    # Keyed, so that a suit tapped for one player is never kept for the next.
    pad = ft.Container(CardPad(ctx, width, partial(scene.enter, player)), key=player)

    how = (
        tr("Hold the card's face to the camera, or tap {player}'s suit and then the rank.", player=player)
        if scene.scanning
        else tr("Shield the tablet, and tap {player}'s suit and then the rank.", player=player)
    )
    warning = scene.advice if entered else ""
    calling = [CallUp(ctx, player)] if scene.dealing and not (focus.again or focus.then) else []
    return screen(
        ctx,
        [whose, pad, *map(_tick, just_in), *calling],
        warning or how,
        [*(mend_buttons(scene) or [camera_switch(ctx)]), *_ways_on(scene, player, earlier)],
        advice=bool(warning),
        aside=scanner(ctx, scene.scanned),
    )


def mend_buttons(scene: Scene) -> list[ft.Control]:
    """The way from a refused card to correcting the entry that stands in its way."""
    if not (clash := scene.clash):
        return []
    label, width = tr("Correct {holder}'s card", holder=clash.holder), 150 if scene.ctx.phone else 280
    return [button(scene.ctx, label, partial(scene.mend, clash), "primary", width=width)]


def _ways_on(scene: Scene, player: str, earlier: list[str]) -> list[ft.Control]:
    ctx, focus = scene.ctx, scene.focus
    buttons: list[ft.Control] = []
    if scene.missing and earlier:
        back, arrow = partial(scene.set_focus, replace(focus, again=earlier[-1])), ft.Icons.ARROW_BACK
        buttons.append(
            icon_button(ctx, arrow, tr("Go back"), back)
            if ctx.phone
            else button(ctx, tr("Go back"), back, icon=arrow)
        )
    if scene.missing and not focus.then:
        skip = partial(scene.set_focus, replace(focus, again=None, skipped=(*focus.skipped, player)))
        buttons.append(button(ctx, tr("Skip"), skip, icon=ft.Icons.SKIP_NEXT))
        if scene.dealing:
            rest = button(ctx, tr("Skip the rest"), scene.clear_selection, icon=ft.Icons.FAST_FORWARD)
            return [*buttons, rest]
    if focus.then:
        return [*buttons, button(ctx, tr("Cancel"), scene.cancel)]
    return [
        *buttons,
        button(ctx, tr("Another name") if scene.state.electing else tr("Done"), scene.clear_selection),
    ]


def _tick(name: str) -> ft.Control:
    """The same for every card."""
    words = plain_text(
        tr("{name}'s card is in", name=name), size=18, color=palette.GOLD, expand=True, expand_loose=True
    )
    return ft.Row(
        [ft.Icon(ft.Icons.CHECK_CIRCLE, color=palette.GOLD, size=28), words],
        alignment=ft.MainAxisAlignment.CENTER,
    )
